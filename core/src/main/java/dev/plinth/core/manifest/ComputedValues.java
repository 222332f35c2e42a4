package dev.plinth.core.manifest;

import dev.plinth.core.api.Internal;
import dev.plinth.core.bind.DeferredField;
import dev.plinth.core.expression.Expression;
import dev.plinth.core.expression.Expressions;
import dev.plinth.core.schema.FieldPath;
import dev.plinth.core.syntax.Data;
import dev.plinth.core.syntax.Node;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The values of a spec that were not written out.
 *
 * @param expressions those of all its layers, also where a stronger layer overrides one
 * @param deferred the places where the spec holds only a stand-in
 */
@Internal
public record ComputedValues(List<Expression> expressions, List<DeferredValue> deferred) {
    public static final ComputedValues NONE = new ComputedValues(List.of(), List.of());

    public static ComputedValues of(Expressions expressions, List<DeferredField> fields) {
        return expressions.all().isEmpty() && fields.isEmpty()
                ? NONE
                : new ComputedValues(
                        List.copyOf(expressions.all()),
                        fields.stream()
                                .map(field -> new DeferredValue(field, expressions.of(field.node())))
                                .toList());
    }

    public List<Link> links() {
        return deferred.stream()
                .flatMap(value -> value.links().keySet().stream())
                .toList();
    }

    /** The value that this link is for. */
    public Optional<DeferredValue> of(Link link) {
        return deferred.stream()
                .filter(value -> link.path().startsWith(value.field().path() + ".")
                        && value.links().containsKey(link))
                .findFirst();
    }

    /** Whether the value at this path, one inside it or one around it is only a stand-in. */
    public boolean waitsAt(String path) {
        return deferred.stream()
                .map(value -> value.field().path().toString())
                .anyMatch(own -> FieldPath.isWithin(own, path) || FieldPath.isWithin(path, own));
    }

    /** The expressions that gave this node, or a part of it. */
    public List<Expression> behind(Node node) {
        if (node instanceof Node.Sequence list && !list.items().isEmpty()) {
            return list.items().stream()
                    .flatMap(item -> behind(item).stream())
                    .distinct()
                    .toList();
        }
        if (node instanceof Node.Mapping object && !object.entries().isEmpty()) {
            return object.entries().stream()
                    .flatMap(entry -> behind(entry.value()).stream())
                    .distinct()
                    .toList();
        }
        return expressions.stream()
                .filter(expression -> expression.text().span().equals(node.span()))
                .limit(1)
                .toList();
    }

    /** A manifest's data, with what each stand-in stands for in its place. */
    Map<String, @Nullable Object> showIn(Map<String, @Nullable Object> manifest) {
        Object shown = manifest;
        for (DeferredValue value : deferred) {
            shown = value.field().path().replaceIn(shown, value.toData());
        }
        return Data.mapAt(shown);
    }
}
