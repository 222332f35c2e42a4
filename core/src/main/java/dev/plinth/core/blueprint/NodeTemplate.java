package dev.plinth.core.blueprint;

import dev.plinth.core.diagnostic.Diagnostics;
import dev.plinth.core.expression.Expressions;
import dev.plinth.core.expression.Mistake;
import dev.plinth.core.schema.FieldPath;
import dev.plinth.core.source.Span;
import dev.plinth.core.syntax.Node;
import dev.plinth.core.syntax.ScalarMistakes;
import java.util.ArrayList;
import java.util.Collection;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Nodes of a blueprint with expressions among them. */
final class NodeTemplate {
    private static final Pattern UNEXPANDED = Pattern.compile("\\$\\{ *+(inputs\\.|names\\.|item[.}]|name *+})");

    /** Each expression is a scalar with no value here, which the binder passes over. */
    private final Node nodes;

    private final IdentityHashMap<Node, TemplateValue> values = new IdentityHashMap<>();

    /** Compiles the expression at a path. */
    interface Compiler {
        TemplateValue compile(Node.Scalar text, FieldPath path) throws Mistake;
    }

    NodeTemplate(Node written, FieldPath path, Compiler compiler, Diagnostics problems) {
        this.nodes = Expressions.replace(written, path, problems, (text, here) -> {
            Node aside = Expressions.unevaluated(text);
            try {
                values.put(aside, compiler.compile(text, here));
            } catch (Mistake e) {
                problems.add(e.in(text, here));
            }
            return aside;
        });
        warnOfUnexpanded(nodes, path, problems);
    }

    Node nodes() {
        return nodes;
    }

    Collection<TemplateValue> values() {
        return values.values();
    }

    /** Nothing if all of it is left out. */
    Optional<Node> make(Bindings bindings, ChildPositions positions, Diagnostics problems) {
        return make(nodes, bindings, positions, new ArrayList<>(), problems);
    }

    /** {@code causes} gathers the inputs that went into it. */
    private Optional<Node> make(
            Node node, Bindings bindings, ChildPositions positions, List<Span> causes, Diagnostics problems) {
        if (node instanceof Node.Sequence list) {
            List<Node> items = new ArrayList<>();
            list.items()
                    .forEach(item ->
                            make(item, bindings, positions, causes, problems).ifPresent(items::add));
            return Optional.of(new Node.Sequence(positions.of(node.span()), items));
        }
        if (node instanceof Node.Mapping object) {
            List<Node.Entry> entries = new ArrayList<>();
            for (Node.Entry entry : object.entries()) {
                int before = causes.size();
                Optional<Node> value = make(entry.value(), bindings, positions, causes, problems);
                // A problem with a list or an object is shown at its key. It is one input's only if no other went into
                // it.
                List<Span> own = causes.subList(before, causes.size());
                Span key = positions.of(
                        entry.key().span(),
                        own.stream().allMatch(cause -> cause.equals(own.get(0))) ? List.copyOf(own) : List.of());
                value.ifPresent(made -> entries.add(new Node.Entry(entry.key().at(key), made, entry.merged())));
            }
            return Optional.of(new Node.Mapping(positions.of(node.span()), entries));
        }
        TemplateValue value = values.get(node);
        if (value == null) {
            return Optional.of(node.at(positions.of(node.span())));
        }
        List<Span> own = value.causes(bindings);
        causes.addAll(own);
        return value.make(bindings, own, positions, problems);
    }

    private static void warnOfUnexpanded(Node node, FieldPath path, Diagnostics problems) {
        if (node instanceof Node.Mapping object) {
            object.entries().forEach(entry -> warnOfUnexpanded(entry.value(), path.key(entry.name()), problems));
        } else if (node instanceof Node.Sequence list) {
            IntStream.range(0, list.items().size())
                    .forEach(i -> warnOfUnexpanded(list.items().get(i), path.item(i), problems));
        } else if (node instanceof Node.Scalar text
                && text.style() != Node.Style.VERBATIM
                && UNEXPANDED.matcher(text.text()).find()) {
            problems.add(ScalarMistakes.notExpanded(text, path));
        }
    }
}
