package dev.plinth.core.diagnostic;

import static java.util.stream.Collectors.joining;

import dev.plinth.core.api.Internal;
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
        String tint = problem.isError() ? "1;31" : "1;33";
        StringBuilder text = new StringBuilder()
                .append(
                        problem.code().equals(Code.REFUSED.toString())
                                        && problem.span().source().text().isEmpty()
                                ? ""
                                : paint("1", problem.span() + ": "))
                .append(paint(tint, problem.severity() + "[" + problem.code() + "]"))
                .append(paint("1", ": " + problem.message()))
                .append('\n');
        String number = Integer.toString(problem.span().line());
        String gutter = " ".repeat(number.length() + 2);
        Excerpt excerpt = Excerpt.of(problem.span());
        if (!excerpt.line().isBlank()) {
            text.append(paint("34", " " + number + " | "))
                    .append(excerpt.line().stripTrailing())
                    .append('\n');
            text.append(paint("34", gutter + "| "))
                    .append(" ".repeat(excerpt.caret()))
                    .append(paint(tint, "^".repeat(excerpt.width())))
                    .append('\n');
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

    /** Such as "2 errors, 1 warning"; empty where there are none. */
    public static String tally(List<Diagnostic> problems) {
        long errors = problems.stream().filter(Diagnostic::isError).count();
        return Stream.of(count(errors, "error"), count(problems.size() - errors, "warning"))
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
