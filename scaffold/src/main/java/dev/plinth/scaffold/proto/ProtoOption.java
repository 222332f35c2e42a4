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
    /** The values of enums, which are written without quotes. */
    public enum Word {
        IGNORE_IF_ZERO_VALUE,
        ONCE_SET,
        REMOVED
    }

    public static ProtoOption rule(String path, Object value) {
        return new ProtoOption("(buf.validate.field)." + path, value);
    }

    public static ProtoOption plinth(String path, Object value) {
        return new ProtoOption("(plinth.v1.field)." + path, value);
    }

    List<String> lines() {
        return lines(name + " = ", value);
    }

    /** As a field of the declaration's options, in Protobuf's text format. */
    String textFormat() {
        int end = name.indexOf(')');
        Object nested = value;
        List<String> steps = List.of(name.substring(end + 1).split("\\.", -1));
        for (int i = steps.size() - 1; i > 0; i--) {
            nested = Map.of(steps.get(i), nested);
        }
        return String.join("\n", lines("[" + name.substring(1, end) + "]: ", nested));
    }

    private static List<String> lines(String start, @Nullable Object value) {
        List<String> inner = new ArrayList<>();
        if (value instanceof Map<?, ?> message) {
            message.forEach((key, item) -> inner.addAll(lines(key + ": ", item)));
            if (inner.size() == 1
                    && !(message.values().iterator().next() instanceof List)
                    && !inner.get(0).endsWith("}")) {
                return List.of(start + "{" + inner.get(0) + "}");
            }
            return inner.isEmpty() ? List.of(start + "{}") : ProtoText.block(start + "{", inner, "}");
        }
        if (value instanceof List<?> items) {
            return ProtoText.list(
                    start, items.stream().map(item -> lines("", item)).toList());
        }
        return List.of(start + (value instanceof String text ? ProtoText.quoted(text) : Data.scalarText(value)));
    }
}
