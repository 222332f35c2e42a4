package dev.plinth.scaffold.proto;

import dev.plinth.core.syntax.Data;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * An option of a field or a message.
 *
 * @param name as it stands before the equals sign, such as {@code (buf.validate.field).required}
 * @param value plain data: text, a number, a boolean, or a map for a message, which may hold lists
 */
public record ProtoOption(String name, Object value) {
    public static ProtoOption rule(String path, Object value) {
        return new ProtoOption("(buf.validate.field)." + path, value);
    }

    public static ProtoOption plinth(String path, Object value) {
        return new ProtoOption("(plinth.v1.field)." + path, value);
    }

    List<String> lines() {
        return lines(name + " = ", value);
    }

    private static List<String> lines(String start, @Nullable Object value) {
        List<String> inner = new ArrayList<>();
        if (value instanceof Map<?, ?> message) {
            message.forEach((key, item) -> inner.addAll(lines(key + ": ", item)));
            return inner.isEmpty() ? List.of(start + "{}") : ProtoText.block(start + "{", inner, "}");
        }
        if (value instanceof List<?> items) {
            return ProtoText.list(
                    start, items.stream().map(item -> lines("", item)).toList());
        }
        return List.of(start + (value instanceof String text ? ProtoText.quoted(text) : Data.scalarText(value)));
    }
}
