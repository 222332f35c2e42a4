package dev.plinth.scaffold.build;

import java.util.Locale;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Passes on the lines of Maven that an author needs: errors, warnings, what tests print, and their count. */
final class MavenLines implements Consumer<String> {
    private static final Pattern NOISE = Pattern.compile(
            "\\[INFO].*|\\[WARNING] Tests run: .* -- in .*|.*overwritten by user properties.*|\\s+at .*|\\s+\\.\\.\\. [0-9]+ more|Caused by: .*|\\s*|\\[ERROR] *"
                    + "(|-> \\[Help 1]|\\[Help 1].*|To see the full stack trace.*|Re-run Maven.*|For more information about.*|(Please refer to|See) .*(dump|surefire-reports).*|COMPILATION ERROR.*)");
    private static final Pattern COUNT =
            Pattern.compile("\\[\\w+] (Tests run: [0-9]+, Failures: [0-9]+, Errors: [0-9]+, Skipped: [0-9]+)");
    private static final Pattern JAVAC = Pattern.compile("^\\[(ERROR|WARNING)] (.+\\.java):\\[([0-9]+),([0-9]+)] ");

    private final Consumer<String> out;
    private boolean repeating;
    private boolean inFailure;

    MavenLines(Consumer<String> out) {
        this.out = out;
    }

    @Override
    public void accept(String coloured) {
        String line = coloured.replaceAll("\u001B\\[[0-9;]*m", "");
        // From here on Maven says again what the compiler or the tests have said.
        repeating |= line.matches(
                "\\[ERROR] Failed to execute goal .*(Compilation failure|maven-surefire-plugin.*: *$|There are test failures).*");
        // Each failed test is told again at the end, more shortly.
        inFailure =
                line.matches(".*<<< (FAILURE|ERROR)!.*") || (inFailure && !line.matches("\\[[A-Z]+].*|Recorded .*"));
        Matcher count = COUNT.matcher(line);
        if (count.matches()) {
            out.accept(count.group(1));
        } else if (!repeating && !inFailure && !NOISE.matcher(line).matches()) {
            out.accept(JAVAC.matcher(line)
                    .replaceFirst(at -> Matcher.quoteReplacement(at.group(2) + ":" + at.group(3) + ":" + at.group(4)
                            + ": " + at.group(1).toLowerCase(Locale.ROOT) + ": ")));
        }
    }
}
