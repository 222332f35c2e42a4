package dev.plinth.core.schema;

import dev.plinth.core.api.Internal;
import dev.plinth.core.syntax.Data;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What a value is, or what a field takes, as far as a reference or an expression must agree with it.
 *
 * @param items the sort of a list's items, or of an object's values
 */
@Internal
public record ValueType(Sort sort, Sort items) {
    public static final ValueType TEXT = new ValueType(Sort.TEXT);
    public static final ValueType ANY = new ValueType(Sort.ANY);

    /** {@code ANY} is for what only a deployment will tell, and {@code FIELDS} for an object with a schema. */
    public enum Sort {
        TEXT("text"),
        WHOLE("a whole number"),
        NUMBER("a number"),
        FLAG("true or false"),
        LIST("a list"),
        OBJECT("an object"),
        FIELDS("an object"),
        ANY("any value");

        private final String words;

        Sort(String words) {
            this.words = words;
        }

        /** As in a manifest, a number or a boolean may be written where text is wanted. */
        private boolean fits(Sort wanted) {
            return this == ANY
                    || wanted == ANY
                    || this == wanted
                    || (this == WHOLE && wanted == NUMBER)
                    || (wanted == TEXT && (this == WHOLE || this == NUMBER || this == FLAG));
        }
    }

    public ValueType(Sort sort) {
        this(sort, Sort.ANY);
    }

    public static ValueType of(Property field) {
        return field.field().isRepeated()
                ? new ValueType(
                        field.isMap() ? Sort.OBJECT : Sort.LIST,
                        ofElement(field).sort())
                : ofElement(field);
    }

    /** Of one item, where the field is a list or a map. */
    public static ValueType ofElement(Property field) {
        return new ValueType(
                switch (Types.unwrapped(field.element()).getJavaType()) {
                    case STRING, BYTE_STRING, ENUM -> Sort.TEXT;
                    case INT, LONG -> Sort.WHOLE;
                    case FLOAT, DOUBLE -> Sort.NUMBER;
                    case BOOLEAN -> Sort.FLAG;
                    case MESSAGE ->
                        switch (field.element().getMessageType().getFullName()) {
                            case "plinth.v1.Secret", "plinth.v1.StringOrRef" -> Sort.TEXT;
                            case "google.protobuf.Struct" -> Sort.OBJECT;
                            case "google.protobuf.ListValue" -> Sort.LIST;
                            case "google.protobuf.Value" -> Sort.ANY;
                            default -> field.holdsScalars() ? Sort.TEXT : Sort.FIELDS;
                        };
                });
    }

    /** Of plain data. Among mixed items, a list or an object decides, since it fits the fewest fields. */
    public static ValueType ofData(@Nullable Object data) {
        Collection<?> inside = data instanceof Map<?, ?> map ? map.values() : Data.listAt(data);
        return new ValueType(
                sortOf(data),
                inside.stream()
                        .map(ValueType::sortOf)
                        .filter(sort -> sort != Sort.ANY)
                        .max(Comparator.naturalOrder())
                        .orElse(Sort.ANY));
    }

    public boolean fits(ValueType wanted) {
        return sort.fits(wanted.sort) && items.fits(wanted.items);
    }

    public boolean isSingle() {
        return sort != Sort.LIST && sort != Sort.OBJECT && sort != Sort.FIELDS;
    }

    /** Such as "a list with text in it". */
    @Override
    public String toString() {
        return sort.words + (items == Sort.ANY ? "" : " with " + items.words + " in it");
    }

    private static Sort sortOf(@Nullable Object data) {
        if (data instanceof Number) {
            return data instanceof Double ? Sort.NUMBER : Sort.WHOLE;
        }
        if (data instanceof Map || data instanceof List) {
            return data instanceof Map ? Sort.OBJECT : Sort.LIST;
        }
        if (data == null) {
            return Sort.ANY;
        }
        return data instanceof Boolean ? Sort.FLAG : Sort.TEXT;
    }
}
