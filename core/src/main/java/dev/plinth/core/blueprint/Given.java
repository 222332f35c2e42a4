package dev.plinth.core.blueprint;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toSet;

import dev.plinth.core.diagnostic.Code;
import dev.plinth.core.expression.CelValues;
import dev.plinth.core.expression.Expression;
import dev.plinth.core.expression.LazyData;
import dev.plinth.core.expression.Mistake;
import dev.plinth.core.expression.Vocabulary;
import dev.plinth.core.schema.FieldPath;
import dev.plinth.core.schema.Property;
import dev.plinth.core.schema.Shape;
import dev.plinth.core.source.Limits;
import dev.plinth.core.source.Span;
import dev.plinth.core.syntax.Data;
import dev.plinth.core.syntax.Node;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.StringJoiner;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * A value that a blueprint's expressions read, or one that they give.
 *
 * @param value plain text, a number, a boolean or null, or one of the records here
 * @param place where the instance has it; absent for a default, and for what was worked out
 */
record Given(@Nullable Object value, Optional<FieldPath.Place> place) {
    /** An object. One with a {@code shape} has its fields under each of their spellings. */
    record Fields(Map<String, Given> byName, Optional<Shape> shape) {
        @Nullable
        Given get(String key) {
            return byName.get(
                    shape.flatMap(known -> known.find(key)).map(Property::name).orElse(key));
        }

        Set<String> keys() {
            return shape.map(known -> known.properties().stream()
                            .filter(field -> byName.containsKey(field.name()))
                            .flatMap(field -> field.spellings().stream())
                            .collect(toSet()))
                    .orElseGet(byName::keySet);
        }
    }

    record Items(List<Given> all) {}

    /** It can only be handed on, as the instance wrote it. */
    record Hidden(Node node) {}

    /** It reads an output. Not every {@code valueFrom} can be said in CEL. */
    record Waiting(Node node, Optional<String> cel) {}

    static Given of(@Nullable Object plain) {
        return new Given(plain, Optional.empty());
    }

    static Given ofFields(Map<String, Given> fields) {
        return of(new Fields(fields, Optional.empty()));
    }

    /** From a formula's result. Nothing for {@code omit()}. */
    static Optional<Given> ofCel(@Nullable Object result, int depth) throws Mistake {
        Object origin = result instanceof LazyData view ? view.origin() : result;
        if (origin instanceof Given given) {
            return Optional.of(given);
        }
        if (result instanceof Map<?, ?> map && depth <= Limits.NESTING) {
            Map<String, Given> fields = new LinkedHashMap<>();
            for (Map.Entry<?, ?> entry : map.entrySet()) {
                ofCel(entry.getValue(), depth + 1)
                        .ifPresent(field -> fields.put(String.valueOf(entry.getKey()), field));
            }
            return Optional.of(ofFields(fields));
        }
        if (result instanceof Collection<?> list && depth <= Limits.NESTING) {
            List<Given> items = new ArrayList<>();
            for (Object item : list) {
                ofCel(item, depth + 1).ifPresent(items::add);
            }
            return Optional.of(of(new Items(items)));
        }
        return Vocabulary.OMITTED.equals(result) ? Optional.empty() : Optional.of(of(CelValues.toData(result, depth)));
    }

    Object toCel() {
        if (value instanceof Fields fields) {
            return new LazyData.Fields(
                    this, fields.keys(), key -> requireNonNull(fields.get(key)).toCel());
        }
        if (value instanceof Items items) {
            return new LazyData.Items(
                    this, items.all.size(), index -> items.all.get(index).toCel());
        }
        if (value instanceof Waiting) {
            throw new LazyData.NotKnown();
        }
        return value instanceof Hidden ? this : CelValues.toCel(value);
    }

    /** For a formula that waits, and so becomes an ordinary expression. */
    String toCelText() throws Mistake {
        StringJoiner parts = new StringJoiner(", ");
        if (value instanceof Fields fields) {
            for (Map.Entry<String, Given> field : fields.byName.entrySet()) {
                parts.add(CelValues.literal(field.getKey()) + ": "
                        + field.getValue().toCelText());
            }
            return "{" + parts + "}";
        }
        if (value instanceof Items items) {
            for (Given item : items.all) {
                parts.add(item.toCelText());
            }
            return "[" + parts + "]";
        }
        if (value instanceof Hidden) {
            throw new Mistake(
                    0, 0, "a secret input cannot be part of a formula that reads an output", "Hand it on by itself.");
        }
        return value instanceof Waiting waiting ? waiting.cel.orElseThrow(Given::notInCel) : CelValues.literal(value);
    }

    /**
     * @param spans gives the position in the child of one in the instance
     * @param computed the position of what the instance does not have
     * @param freeForm whether a {@code valueFrom} would be a key like any other there
     */
    Node toNode(UnaryOperator<Span> spans, Span computed, boolean freeForm) throws Mistake {
        Span span = place.map(FieldPath.Place::span).map(spans).orElse(computed);
        if (value instanceof Fields fields) {
            List<Node.Entry> entries = new ArrayList<>();
            for (Map.Entry<String, Given> field : fields.byName.entrySet()) {
                Span key = field.getValue()
                        .place
                        .map(FieldPath.Place::key)
                        .map(spans)
                        .orElse(computed);
                entries.add(new Node.Entry(
                        new Node.Scalar(key, field.getKey(), Node.Style.VERBATIM),
                        field.getValue().toNode(spans, computed, freeForm),
                        false));
            }
            return new Node.Mapping(span, entries);
        }
        if (value instanceof Items items) {
            List<Node> nodes = new ArrayList<>();
            for (Given item : items.all) {
                nodes.add(item.toNode(spans, computed, freeForm));
            }
            return new Node.Sequence(span, nodes);
        }
        if (value instanceof Waiting waiting
                && freeForm
                && Expression.textOf(waiting.node).isEmpty()) {
            return Expression.nodeOf(new Node.Scalar(span, "${" + toCelText() + "}", Node.Style.VERBATIM));
        }
        Node whole =
                value instanceof Waiting waiting ? waiting.node : value instanceof Hidden hidden ? hidden.node : null;
        return whole == null ? Data.toNode(value, span) : place.isPresent() ? whole.moved(spans) : whole.at(computed);
    }

    private static Mistake notInCel() {
        return new Mistake(
                Code.REFERENCE,
                0,
                0,
                "the blueprint needs this reference in an expression, which reads only outputs of the same environment",
                "Refer to such an output, or write the text itself.");
    }
}
