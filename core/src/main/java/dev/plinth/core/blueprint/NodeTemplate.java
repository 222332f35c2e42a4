package dev.plinth.core.blueprint;

import com.google.common.collect.Maps;
import com.google.common.collect.Sets;
import dev.plinth.core.diagnostic.Diagnostics;
import dev.plinth.core.expression.Expression;
import dev.plinth.core.expression.Expressions;
import dev.plinth.core.expression.Mistake;
import dev.plinth.core.schema.FieldPath;
import dev.plinth.core.schema.Property;
import dev.plinth.core.schema.Shape;
import dev.plinth.core.source.Span;
import dev.plinth.core.syntax.Node;
import dev.plinth.core.syntax.ScalarMistakes;
import java.util.ArrayList;
import java.util.Collection;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Nodes of a blueprint with expressions among them, and with objects that a {@code $when} may leave out. */
final class NodeTemplate {
    private static final String WHEN = "$when";
    private static final Pattern UNEXPANDED = Pattern.compile("\\$\\{ *+(inputs\\.|names\\.|item[.}]|name *+})");

    /** Each expression is a scalar with no value here, which the binder passes over. */
    private final Node nodes;

    private final IdentityHashMap<Node, TemplateValue> values = new IdentityHashMap<>();

    /** Of the nodes that had a {@code $when}. */
    private final IdentityHashMap<Node, BareFormula> conditions = new IdentityHashMap<>();

    /** {@code sections} has the shapes of a child's metadata and spec, and {@code tested} the inputs that are known to be there. */
    NodeTemplate(
            Node written,
            FieldPath path,
            Function<String, Optional<Shape>> sections,
            BlueprintNames names,
            Set<Property> tested,
            Diagnostics problems) {
        this.nodes = new Compiler(sections, names, problems).compile(written, path, tested);
    }

    private final class Compiler {
        private final Function<String, Optional<Shape>> sections;
        private final BlueprintNames names;
        private final Diagnostics problems;

        Compiler(Function<String, Optional<Shape>> sections, BlueprintNames names, Diagnostics problems) {
            this.sections = sections;
            this.names = names;
            this.problems = problems;
        }

        Node compile(Node node, FieldPath path, Set<Property> tested) {
            if (node instanceof Node.Sequence) {
                return path.mapInside(node, (item, here) -> compile(item, here, tested));
            }
            if (node instanceof Node.Scalar text) {
                if (text.style() != Node.Style.VERBATIM
                        && UNEXPANDED.matcher(text.text()).find()) {
                    problems.add(ScalarMistakes.notExpanded(text, path));
                }
                return text;
            }
            Node.Mapping object = (Node.Mapping) node;
            Optional<Node.Entry> when =
                    object.find(WHEN).filter(entry -> entry.key().style() != Node.Style.VERBATIM);
            if (when.isPresent()) {
                return conditional(
                        object.keeping(key -> !key.equals(WHEN)), when.get().value(), path, tested);
            }
            if (object.find(Expression.KEY).isPresent()) {
                return Expressions.replace(object, path, problems, (text, here) -> value(text, here, tested));
            }
            return path.mapInside(object, (inner, here) -> compile(inner, here, tested));
        }

        private Node conditional(Node.Mapping rest, Node when, FieldPath path, Set<Property> tested) {
            Optional<BareFormula> condition =
                    BareFormula.compile(when, path.key(WHEN), BareFormula.Result.FLAG, names, tested, problems);
            if (condition.isEmpty()) {
                return Expressions.unevaluated(when);
            }
            Node compiled =
                    compile(rest, path, Sets.union(tested, condition.get().tested()));
            conditions.put(compiled, condition.get());
            return compiled;
        }

        private Node value(Node.Scalar text, FieldPath path, Set<Property> tested) {
            Node aside = Expressions.unevaluated(text);
            try {
                values.put(aside, new TemplateValue(text, Slot.at(path, sections), names, tested));
            } catch (Mistake e) {
                problems.add(e.in(text, path));
            }
            return aside;
        }
    }

    Stream<BlueprintFormula> formulas() {
        return Stream.concat(
                values.values().stream().flatMap(TemplateValue::formulas),
                conditions.values().stream().map(BareFormula::formula));
    }

    /** The nodes with no conditional part, and then with each by itself, since two may rule each other out. */
    List<Node> alternatives() {
        return Stream.concat(Stream.of(nodes), conditions.keySet().stream())
                .map(kept -> around(kept, nodes))
                .toList();
    }

    /** The alternative that has this value. */
    Node around(TemplateValue value) {
        return around(
                Maps.filterValues(values, value::equals).keySet().iterator().next(), nodes);
    }

    /** With no value for the conditional parts that are not on the way to {@code kept}. */
    private Node around(Node kept, Node node) {
        if (conditions.containsKey(node) && !holds(node, kept)) {
            return Expressions.unevaluated(node);
        }
        return FieldPath.ROOT.mapInside(node, (inner, any) -> around(kept, inner));
    }

    @SuppressWarnings("ReferenceEquality") // An alias makes equal nodes at two places.
    private static boolean holds(Node outer, Node inner) {
        return outer == inner
                || (outer instanceof Node.Sequence list && list.items().stream().anyMatch(item -> holds(item, inner)))
                || (outer instanceof Node.Mapping object
                        && object.entries().stream().anyMatch(entry -> holds(entry.value(), inner)));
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
        BareFormula condition = conditions.get(node);
        if (condition != null && !condition.holds(bindings, () -> positions, problems)) {
            return Optional.empty();
        }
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
}
