package dev.plinth.core.bind;

import dev.plinth.core.diagnostic.Code;
import dev.plinth.core.diagnostic.Diagnostic;
import dev.plinth.core.diagnostic.Diagnostics;
import dev.plinth.core.schema.FieldPath;
import dev.plinth.core.source.Span;
import dev.plinth.core.syntax.Node;
import dev.plinth.core.syntax.ScalarMistakes;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** Reports the problems of one message, and remembers which values failed so that they draw no second complaint. */
final class BindingErrors {
    private final Diagnostics problems;
    private final Set<String> failed = new HashSet<>();
    private Predicate<FieldPath> excused = path -> false;

    BindingErrors(Diagnostics problems) {
        this.problems = problems;
    }

    void add(Diagnostic problem) {
        problems.add(problem);
    }

    void fail(Code code, Span span, FieldPath path, String message, String hint) {
        fail(Diagnostic.error(code, span, path.toString(), message, hint));
    }

    void fail(Diagnostic problem) {
        problems.add(problem);
        excuse(problem.path());
    }

    void wrongType(Node found, FieldPath path, String wanted, String hint) {
        String message = path.leaf() + " must be " + wanted + ", but this is " + found.describe();
        fail(Code.WRONG_TYPE, found.span(), path, message, hint);
    }

    /** Says that a value is missing only because of a problem that is reported already. */
    void excuse(String path) {
        failed.add(path);
    }

    void excuseAll(Predicate<FieldPath> paths) {
        excused = paths;
    }

    /** Whether this value, or one that holds it, failed. */
    boolean covers(FieldPath path) {
        if (excused.test(path)) {
            return true;
        }
        String text = path.toString();
        return IntStream.rangeClosed(0, text.length())
                .filter(end -> end == text.length() || text.charAt(end) == '.' || text.charAt(end) == '[')
                .anyMatch(end -> failed.contains(text.substring(0, end)));
    }

    /** Whether a value inside this one failed. */
    boolean anyInside(FieldPath path) {
        String text = path.toString();
        return failed.stream().anyMatch(other -> other.startsWith(text + ".") || other.startsWith(text + "["));
    }

    /** Reports a slip in a scalar, and says whether there was one. */
    boolean slipped(Node.Scalar scalar, FieldPath path) {
        Optional<Diagnostic> slip = ScalarMistakes.in(scalar, path);
        if (slip.isPresent()) {
            fail(slip.get());
        } else {
            ScalarMistakes.unexpanded(scalar, path).ifPresent(this::add);
        }
        return slip.isPresent();
    }

    /** The entries of an object whose keys are the user's own, with repeated and mistyped keys reported. */
    List<Node.Entry> freeEntries(Node.Mapping object, FieldPath path) {
        Map<String, Node.Entry> entries = new LinkedHashMap<>();
        for (Node.Entry entry : object.entries()) {
            FieldPath here = path.key(entry.name());
            Node.Entry first = entries.get(entry.name());
            if (first != null) {
                add(Keys.repeated(first, entry, here));
            } else if (!slipped(entry.key(), here)) {
                entries.put(entry.name(), entry);
            }
        }
        return List.copyOf(entries.values());
    }
}
