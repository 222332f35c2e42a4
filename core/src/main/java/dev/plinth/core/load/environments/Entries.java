package dev.plinth.core.load.environments;

import dev.plinth.core.bind.Keys;
import dev.plinth.core.diagnostic.Code;
import dev.plinth.core.diagnostic.Diagnostics;
import dev.plinth.core.schema.FieldPath;
import dev.plinth.core.syntax.Node;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Reads the parts of an environment that no proto describes. */
record Entries(Diagnostics problems) {
    List<Node.Scalar> texts(Node.@Nullable Entry entry, FieldPath path) {
        if (entry == null || entry.value().isNull()) {
            return List.of();
        }
        if (entry.value() instanceof Node.Sequence list
                && list.items().stream().allMatch(item -> item instanceof Node.Scalar && !item.isNull())) {
            return list.items().stream().map(Node.Scalar.class::cast).toList();
        }
        problems.error(
                Code.WRONG_TYPE,
                entry.value().span(),
                path.key(entry.name()).toString(),
                entry.name() + " must be a list of names",
                "Write it as [a, b].");
        return List.of();
    }

    /** An object's entries, with those that repeat an earlier one's identity reported and left out. */
    List<Node.Entry> of(Node node, FieldPath path, UnaryOperator<String> identity) {
        if (!(node instanceof Node.Mapping object)) {
            if (!node.isNull()) {
                node.hide();
                problems.error(
                        Code.WRONG_TYPE,
                        node.span(),
                        path.toString(),
                        "this must be an object, but it is " + node.describe(),
                        "Write each entry as 'key: value'.");
            }
            return List.of();
        }
        Map<String, Node.Entry> entries = new LinkedHashMap<>();
        for (Node.Entry entry : object.entries()) {
            Node.Entry first = entries.putIfAbsent(identity.apply(entry.name()), entry);
            if (first != null && !entry.merged()) {
                entry.value().hide();
                problems.add(Keys.repeated(first, entry, path.key(entry.name())));
            }
        }
        return List.copyOf(entries.values());
    }
}
