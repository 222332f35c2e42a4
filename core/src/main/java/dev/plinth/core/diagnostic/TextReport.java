package dev.plinth.core.diagnostic;

import static java.util.stream.Collectors.joining;

import com.google.common.base.Strings;
import dev.plinth.core.api.Internal;
import dev.plinth.core.source.Expansion;
import dev.plinth.core.source.Span;
import java.util.List;
import java.util.stream.Stream;

/** Prints problems as a compiler does. */
@Internal
public final class TextReport {
    private final boolean colour;

    public TextReport(boolean colour) {
        this.colour = colour;
    }

    public static String plain(List<Diagnostic> problems) {
        return new TextReport(false).render(problems);
    }

    public String render(List<Diagnostic> problems) {
        return problems.stream().map(this::render).collect(joining("\n"));
    }

    public String render(Diagnostic problem) {
        String tint = switch (problem.severity()) {
            case ERROR -> "1;31";
            case WARNING -> "1;33";
            case NOTE -> "1;36";
        };
        StringBuilder text = new StringBuilder()
                .append(
                        problem.code().equals(Code.REFUSED.toString())
                                        && problem.span().source().text().isEmpty()
                                ? ""
                                : paint("1", problem.span() + ": "))
                .append(paint(tint, problem.severity() + "[" + problem.code() + "]"))
                .append(paint("1", ": " + problem.message()))
                .append('\n');
        Span shown = problem.span().shown();
        List<Expansion.Step> trail = problem.span().trail();
        int digits = Stream.concat(Stream.of(shown), trail.stream().map(Expansion.Step::written))
                .mapToInt(span -> Integer.toString(span.line()).length())
                .max()
                .orElseThrow();
        String gutter = " ".repeat(digits + 2);
        text.append(quote(shown, gutter, tint));
        for (Expansion.Step step : trail) {
            text.append(paint("34", gutter + "= "))
                    .append("in " + step.child() + ", by " + step.written() + "\n")
                    .append(quote(step.written(), gutter, tint));
        }
        if (!problem.path().isEmpty()) {
            text.append(paint("34", gutter + "= "))
                    .append("field: ")
                    .append(problem.path())
                    .append('\n');
        }
        if (!problem.hint().isEmpty()) {
            text.append(paint("34", gutter + "= "))
                    .append("hint: ")
                    .append(problem.hint())
                    .append('\n');
        }
        return text.toString();
    }

    private String quote(Span span, String gutter, String tint) {
        Excerpt excerpt = Excerpt.of(span);
        return excerpt.line().isBlank()
                ? ""
                : paint("34", Strings.padStart(span.line() + " | ", gutter.length() + 2, ' '))
                        + excerpt.line().stripTrailing() + "\n"
                        + paint("34", gutter + "| ") + " ".repeat(excerpt.caret())
                        + paint(tint, "^".repeat(excerpt.width())) + "\n";
    }

    /** Such as "2 errors, 1 warning"; empty where there are none. */
    public static String tally(List<Diagnostic> problems) {
        return Stream.of(Severity.values())
                .map(severity -> count(
                        problems.stream()
                                .filter(problem -> problem.severity() == severity)
                                .count(),
                        severity.toString()))
                .filter(part -> !part.startsWith("0 "))
                .collect(joining(", "));
    }

    public static String count(long number, String noun) {
        return number + " " + noun + (number == 1 ? "" : "s");
    }

    private String paint(String style, String text) {
        return colour ? "\u001B[" + style + "m" + text + "\u001B[0m" : text;
    }
}
