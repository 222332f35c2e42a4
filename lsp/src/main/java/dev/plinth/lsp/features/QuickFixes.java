package dev.plinth.lsp.features;

import static java.util.stream.Collectors.toMap;

import dev.plinth.core.diagnostic.Diagnostic;
import dev.plinth.core.diagnostic.Suggestions;
import dev.plinth.core.source.Span;
import dev.plinth.lsp.project.Checked;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.eclipse.lsp4j.CodeAction;
import org.eclipse.lsp4j.CodeActionKind;
import org.eclipse.lsp4j.Range;

/** Turns each "Did you mean" into an edit. Any kind's check can say that, so it is read from the hint. */
public record QuickFixes(Request request) {
    private static final Pattern SUGGESTION = Pattern.compile("Did you mean '([^']++)'\\?");

    /** A whole value first, and then the parts of a path or an expression. */
    private static final List<Pattern> WORDS = List.of(
            Pattern.compile("[^\\s'\"\\[\\]{},]++"),
            Pattern.compile("[\\w.-]++"),
            Pattern.compile("[\\w-]++"),
            Pattern.compile("\\w++"));

    public List<CodeAction> in(Range range) {
        return request.checked().problems().stream()
                .filter(problem -> {
                    Span span = problem.span().shown();
                    return span.line() - 1 <= range.getEnd().getLine()
                            && span.source().lineOf(span.end()) - 1
                                    >= range.getStart().getLine()
                            && Checked.fileOf(span).equals(request.file().real())
                            && span.source()
                                    .text()
                                    .equals(request.file().source().text());
                })
                .flatMap(problem -> fix(problem).stream())
                .collect(toMap(CodeAction::getEdit, action -> action, (first, second) -> first, LinkedHashMap::new))
                .values()
                .stream()
                .toList();
    }

    private Optional<CodeAction> fix(Diagnostic problem) {
        Matcher suggestion = SUGGESTION.matcher(problem.hint());
        if (!suggestion.find()) {
            return Optional.empty();
        }
        String meant = suggestion.group(1);
        return typedFor(meant, problem).map(typed -> {
            Edit edit = request.indexed()
                    .flatMap(file -> file.parsed().siteAt(typed.start()))
                    .map(site -> Edit.ofName(typed, meant, site))
                    .orElseGet(() -> new Edit(typed, meant));
            CodeAction action = new CodeAction("Change to '" + meant + "'");
            action.setKind(CodeActionKind.QuickFix);
            action.setIsPreferred(true);
            action.setDiagnostics(List.of(Problems.convert(problem, request.checked(), request.files())));
            action.setEdit(Edit.forEditor(List.of(edit), request.files()));
            return action;
        });
    }

    /** The word that looks like the suggestion: where the problem points, or else further on in that line. */
    private static Optional<Span> typedFor(String meant, Diagnostic problem) {
        Span span = problem.span().shown();
        Span rest = new Span(
                span.source(), span.start(), span.source().lineEnd(span.source().lineOf(span.end())));
        String lastPart = meant.substring(meant.lastIndexOf('.') + 1);
        return Stream.of(span, rest)
                .flatMap(part -> WORDS.stream()
                        .flatMap(word -> word.matcher(part.source().text())
                                .region(part.start(), part.end())
                                .results()))
                .filter(word -> !word.group().equals(meant) && !word.group().endsWith(":"))
                .filter(word -> word.group().equals(lastPart)
                        || Suggestions.nearest(word.group(), List.of(meant)).isPresent())
                .findFirst()
                .map(word -> new Span(span.source(), word.start(), word.end()));
    }
}
