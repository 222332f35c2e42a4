package dev.plinth.core.config;

import com.google.protobuf.Descriptors.Descriptor;
import dev.plinth.core.bind.Keys;
import dev.plinth.core.diagnostic.Diagnostic;
import dev.plinth.core.diagnostic.Diagnostics;
import dev.plinth.core.schema.FieldPath;
import dev.plinth.core.schema.Property;
import dev.plinth.core.schema.Shape;
import dev.plinth.core.syntax.Node;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * Takes out the keys that a message does not have, with a warning for each, or an error if it may choose a cluster or an account. They go before the binder sees them, so that a
 * required field whose name is mistyped is still an error.
 */
record UnknownKeys(Diagnostics problems) {
    /** {@code also} are further names that the top of the object may have, and that a typo may be meant for. */
    Node remove(Node node, Descriptor type, FieldPath path, List<String> also) {
        return object(node, Shape.of(type), path, also, new Keys(List.of(), Map.of(path.toString(), type)));
    }

    private Node object(Node node, Shape shape, FieldPath path, List<String> also, Keys keys) {
        if (!(node instanceof Node.Mapping object)) {
            return node;
        }
        List<Node.Entry> kept = new ArrayList<>();
        for (Node.Entry entry : object.entries()) {
            Property property = shape.find(entry.name()).orElse(null);
            if (property != null) {
                kept.add(entry.with(field(entry.value(), property, path.key(entry.name()), keys)));
                continue;
            }
            if (keys.namesSecret(entry.name()) || !(entry.value() instanceof Node.Scalar)) {
                entry.value().hide();
            }
            // Config is usually written in snake_case.
            List<String> names = Stream.concat(
                            shape.properties().stream()
                                    .map(known -> known.field().getName()),
                            also.stream())
                    .toList();
            Diagnostic stray = keys.stray(entry, path, names).problem();
            problems.add(Kargo.choosesTarget(entry.name(), names) ? stray : stray.asWarning());
        }
        return new Node.Mapping(object.span(), kept);
    }

    private Node field(Node value, Property property, FieldPath path, Keys keys) {
        Shape shape = property.object().orElse(null);
        if (shape == null) {
            return value;
        }
        if ((property.isList() && value instanceof Node.Sequence)
                || (property.isMap() && value instanceof Node.Mapping)) {
            return path.mapInside(value, (inner, here) -> object(inner, shape, here, List.of(), keys));
        }
        return property.field().isRepeated() ? value : object(value, shape, path, List.of(), keys);
    }
}
