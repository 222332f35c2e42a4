package dev.plinth.cli;

import dev.plinth.core.diagnostic.Code;
import dev.plinth.core.diagnostic.Diagnostic;
import dev.plinth.core.diagnostic.Diagnostics;
import dev.plinth.core.diagnostic.Refusal;
import dev.plinth.core.diagnostic.Severity;
import dev.plinth.core.diagnostic.TextReport;
import dev.plinth.core.diagnostic.UnknownText;
import dev.plinth.core.source.Span;
import dev.plinth.core.syntax.Json;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** A command whose problems have positions, and which can print in every format. */
abstract class ReportingCommand extends PlinthCommand {
    /** What a command found: as text, and as the members of its JSON object. */
    record Result(String text, Map<String, @Nullable Object> members, boolean succeeded) {
        static final Result FAILED = new Result("", Map.of(), false);

        Result(String text, String key, Object data) {
            this(text, Json.object(key, data), true);
        }
    }

    final Diagnostics problems = new Diagnostics();
    private final Set<Diagnostic> shown = new HashSet<>();

    @Option(
            names = "--format",
            paramLabel = "FORMAT",
            description =
                    "${COMPLETION-CANDIDATES}. sarif and github print only the problems, for CI; markdown is a pull-request comment, for diff and preview.")
    Format format = Format.TEXT;

    @Option(names = "--strict", description = "Fail on warnings too.")
    private boolean strict;

    abstract Result run() throws IOException, InterruptedException;

    /** Whether the problems are the command's result, and so go to standard output. */
    boolean problemsAreResults() {
        return false;
    }

    /** The heading of its Markdown report; nothing where it has none. */
    Optional<String> markdownTitle() {
        return Optional.empty();
    }

    final boolean failed() {
        return problems.hasErrors()
                || (strict && problems.sorted().stream().anyMatch(problem -> problem.severity() == Severity.WARNING));
    }

    @Override
    public final Integer call() throws InterruptedException {
        if (format == Format.MARKDOWN && markdownTitle().isEmpty()) {
            throw wrongUsage("--format markdown is for diff and preview.");
        }
        Result result;
        try {
            result = run();
        } catch (Refusal | IOException | UncheckedIOException e) {
            problems.error(Code.REFUSED, Span.ofFile("plinth"), "", String.valueOf(e.getMessage()), "");
            result = Result.FAILED;
        }
        List<Diagnostic> found = problems.sorted();
        // A resource's name may hold a stand-in.
        String text = UnknownText.mask(result.text());
        PrintWriter out = host().out();
        switch (format) {
            case JSON -> {
                Map<String, @Nullable Object> object = Json.object(
                        "diagnostics", found.stream().map(CiReports::json).toList());
                object.putAll(result.members());
                out.print(UnknownText.mask(Json.pretty(object)));
            }
            case SARIF -> out.print(Json.pretty(CiReports.sarif(found, Plinth.Version.number())));
            case GITHUB -> found.forEach(problem -> out.println(CiReports.github(problem)));
            case MARKDOWN -> out.print(Markdown.comment(markdownTitle().orElseThrow(), found, text));
            case TEXT -> {
                printProblems(found);
                out.print(text);
            }
        }
        return failed() || !result.succeeded() ? 1 : 0;
    }

    /** Shows the warnings so far, for a command that is about to ask or to take long. */
    final void showWarnings() {
        if (format == Format.TEXT) {
            printProblems(problems.sorted());
        }
    }

    private void printProblems(List<Diagnostic> all) {
        List<Diagnostic> found = all.stream().filter(shown::add).toList();
        if (!found.isEmpty()) {
            PrintWriter stream = problemsAreResults() ? host().out() : host().err();
            stream.println(new TextReport(host().colours(problemsAreResults() ? 1 : 2)).render(found));
            stream.println(TextReport.tally(found)
                    + (failed() && !problems.hasErrors() ? ", which --strict does not allow." : "."));
        }
    }
}
