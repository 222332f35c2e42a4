package dev.plinth.core.diagnostic;

import dev.plinth.core.api.Internal;
import dev.plinth.core.source.Expansion;
import dev.plinth.core.source.Limits;
import dev.plinth.core.source.Source;
import dev.plinth.core.source.Span;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;

/** Gathers problems, so that all are reported at once. */
public final class Diagnostics {
    private final Set<Diagnostic> found = new LinkedHashSet<>();
    private final Map<Source, Integer> perSource = new HashMap<>();
    private int errors;

    public synchronized void add(Diagnostic problem) {
        if (problem.isError()) {
            errors++;
        }
        int count = perSource.merge(problem.span().source(), 1, Integer::sum);
        if (count <= Limits.PROBLEMS_PER_FILE) {
            found.add(problem);
        } else {
            // Of the same severity as what it stands for, so that the verdict stays right.
            found.add(new Diagnostic(
                    problem.severity(),
                    Code.LIMIT.toString(),
                    problem.span().source().at(0),
                    "",
                    "only the first " + Limits.PROBLEMS_PER_FILE + " problems in this file are shown",
                    "Fix these and run again."));
        }
    }

    /** Takes over what a step gathered by itself, which has been held to the limit already. */
    public synchronized void addAll(Diagnostics other) {
        if (!other.found.isEmpty()) {
            found.addAll(other.sorted());
        }
        errors += other.errorCount();
    }

    /** For notes that a later stage has settled. */
    @Internal
    public synchronized void withdrawNotes(Predicate<Diagnostic> settled) {
        found.removeIf(problem -> problem.severity() == Severity.NOTE && settled.test(problem));
    }

    public void error(Code code, Span span, String path, String message, String hint) {
        add(Diagnostic.error(code, span, path, message, hint));
    }

    public void warning(Code code, Span span, String path, String message, String hint) {
        add(Diagnostic.warning(code, span, path, message, hint));
    }

    /** Only ever grows, so a step can tell whether it added an error. */
    public synchronized int errorCount() {
        return errors;
    }

    public boolean hasErrors() {
        return errorCount() > 0;
    }

    /** What the children of a loop repeat is given for the first. */
    public synchronized List<Diagnostic> sorted() {
        Set<Object> said = new HashSet<>();
        return found.stream()
                .sorted(Diagnostic.BY_POSITION)
                .filter(problem -> problem.span().source().expansion().isEmpty() || said.add(withoutChild(problem)))
                .toList();
    }

    private static Object withoutChild(Diagnostic problem) {
        return List.of(
                problem.at(problem.span().shown()),
                problem.span().trail().stream().map(Expansion.Step::written).toList());
    }
}
