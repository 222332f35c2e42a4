package dev.plinth.scaffold.crd;

import dev.plinth.core.syntax.Data;
import dev.plinth.core.syntax.GoYaml;
import dev.plinth.core.syntax.Node;
import java.math.BigDecimal;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A value in a CRD. One that is absent has the position of the object that lacks it.
 *
 * @param path the field of the custom object that it is about, such as {@code spec.rules[].name}
 */
record Part(Node node, String path) {
    Part at(String key) {
        Node value = new Node.Scalar(node.span(), "", Node.Style.PLAIN);
        if (node instanceof Node.Mapping object) {
            for (Node.Entry entry : object.entries()) {
                value = entry.name().equals(key) ? entry.value() : value;
            }
        }
        return new Part(value, path);
    }

    Map<String, Part> entries() {
        Map<String, Part> entries = new LinkedHashMap<>();
        if (node instanceof Node.Mapping object) {
            object.entries().forEach(entry -> entries.put(entry.name(), new Part(entry.value(), path)));
        }
        return entries;
    }

    List<Part> items() {
        return node instanceof Node.Sequence list
                ? list.items().stream().map(item -> new Part(item, path)).toList()
                : List.of();
    }

    List<String> texts() {
        return items().stream().map(Part::text).toList();
    }

    boolean exists() {
        return !node.isNull();
    }

    boolean isTrue() {
        return Boolean.TRUE.equals(data());
    }

    String text() {
        return node instanceof Node.Scalar scalar && exists() ? scalar.text() : "";
    }

    Optional<BigDecimal> number() {
        return GoYaml.decimal(text()).flatMap(Data::decimal);
    }

    @Nullable
    Object data() {
        return GoYaml.of(node);
    }
}
