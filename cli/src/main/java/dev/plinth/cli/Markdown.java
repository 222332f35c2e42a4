package dev.plinth.cli;

import static java.util.stream.Collectors.joining;

import dev.plinth.core.diagnostic.Code;
import dev.plinth.core.diagnostic.Diagnostic;
import dev.plinth.core.diagnostic.Severity;
import dev.plinth.core.diagnostic.TextReport;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;

/** A report as a pull-request comment. All that users wrote stays inside code blocks, where it is only text. */
final class Markdown {
    /** GitHub takes 65,536 characters. */
    private static final int LONGEST = 62_000;

    private static final int LONGEST_PROBLEMS = 15_000;

    private static final int LONGEST_CHANGES = 45_000;

    private Markdown() {}

    static String comment(String title, List<Diagnostic> problems, String changes) {
        long destructive = problems.stream()
                .filter(problem -> problem.code().equals(Code.DESTRUCTIVE_CHANGE.toString()))
                .count();
        StringBuilder text = new StringBuilder("## " + title + "\n");
        if (destructive > 0) {
            text.append(
                    "\n**The guard stops " + (destructive == 1 ? "one change" : destructive + " changes") + ".**\n");
        }
        List<Diagnostic> ofPolicies = problems.stream()
                .filter(problem -> isViolation(problem) || isExemption(problem))
                .toList();
        if (!ofPolicies.isEmpty()) {
            text.append("\n**"
                            + TextReport.count(
                                    ofPolicies.stream()
                                            .filter(Markdown::isViolation)
                                            .count(),
                                    "policy violation")
                            + ", "
                            + TextReport.count(
                                    ofPolicies.stream()
                                            .filter(Markdown::isExemption)
                                            .count(),
                                    "exemption") + ".**\n")
                    .append(block("text", inFull(ofPolicies), Integer.MAX_VALUE));
        }
        // What the guard says comes first, so that it is never cut.
        List<Diagnostic> others = problems.stream()
                .filter(problem -> !isViolation(problem) && !isExemption(problem))
                .sorted(Comparator.comparing(problem -> !problem.code().equals(Code.DESTRUCTIVE_CHANGE.toString())))
                .toList();
        if (!others.isEmpty()) {
            text.append("\n" + TextReport.tally(others) + ":\n")
                    .append(block("text", TextReport.plain(others), roomAfter(text, LONGEST_PROBLEMS)));
        }
        // A diff block colours a line by its first character.
        return text
                + (changes.isEmpty()
                        ? ""
                        : block(
                                "diff",
                                changes.replaceAll("(?m)^( +)([-+!]) ", "$2$1 "),
                                roomAfter(text, LONGEST_CHANGES)));
    }

    private static boolean isViolation(Diagnostic problem) {
        return problem.code().startsWith(Code.POLICY + ".") && problem.severity() != Severity.NOTE;
    }

    /** A rule's other notes say when it will be decided. */
    private static boolean isExemption(Diagnostic problem) {
        return problem.code().startsWith(Code.POLICY + ".")
                && problem.severity() == Severity.NOTE
                && problem.message().matches("(?s)[^ ]+ is exempt from .*");
    }

    /** None is left out. Many get one line each. */
    private static String inFull(List<Diagnostic> problems) {
        String whole = TextReport.plain(problems);
        return whole.length() <= LONGEST_PROBLEMS
                ? whole
                : problems.stream()
                        .map(problem -> problem.span() + ": " + problem.severity() + "[" + problem.code() + "]: "
                                + problem.message())
                        .collect(joining("\n"));
    }

    private static int roomAfter(CharSequence text, int most) {
        return Math.max(0, Math.min(most, LONGEST - text.length()));
    }

    private static String block(String language, String content, int longest) {
        boolean cut = content.length() > longest;
        String shown = (cut ? content.substring(0, longest) : content).stripTrailing();
        String fence = "`"
                .repeat(Pattern.compile("`+")
                        .matcher(shown)
                        .results()
                        .mapToInt(run -> run.group().length() + 1)
                        .reduce(3, Math::max));
        return "\n" + fence + language + "\n" + shown + "\n" + fence + "\n"
                + (cut ? "\n**This is cut short.** Run the command with `--format text` for all of it.\n" : "");
    }
}
