package dev.plinth.core.rules;

import com.google.protobuf.Descriptors.Descriptor;
import com.google.protobuf.Descriptors.EnumValueDescriptor;
import com.google.protobuf.Descriptors.FieldDescriptor;
import com.google.protobuf.Struct;
import dev.plinth.core.schema.Draft;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Reads a message's field as CEL sees it. */
final class Selection implements Expression {
    private final Expression target;
    private final String name;
    private volatile @Nullable FieldDescriptor known;

    Selection(Expression target, String name) {
        this.target = target;
        this.name = name;
    }

    @Override
    public Object evaluate(Object[] slots) {
        Draft message = (Draft) target.evaluate(slots);
        return valueOf(message, fieldOf(message));
    }

    /** For {@code has}. */
    boolean isSet(Object[] slots) {
        Draft message = (Draft) target.evaluate(slots);
        return message.get(fieldOf(message)) != null;
    }

    static Object valueOf(Draft message, FieldDescriptor field) {
        Object value = message.get(field);
        if (value instanceof String || value instanceof Draft || value instanceof Boolean) {
            return value;
        }
        if (value == null) {
            return absent(field);
        }
        if (!field.isRepeated()) {
            return single(field, value);
        }
        if (value instanceof Map<?, ?> entries) {
            Map<Object, Object> map = new LinkedHashMap<>();
            Descriptor pair = field.getMessageType();
            entries.forEach((key, item) -> map.put(single(pair.getField(0), key), single(pair.getField(1), item)));
            return map;
        }
        List<Object> list = new ArrayList<>();
        ((List<?>) value).forEach(item -> list.add(single(field, item)));
        return list;
    }

    private static Object absent(FieldDescriptor field) {
        if (field.isRepeated()) {
            return field.isMapField() ? Map.of() : List.of();
        }
        if (field.getJavaType() != FieldDescriptor.JavaType.MESSAGE) {
            return single(field, field.getDefaultValue());
        }
        return field.getMessageType().equals(Struct.getDescriptor()) ? Map.of() : new Draft(field.getMessageType());
    }

    /** A value that no operation here accepts, such as a fraction, is passed on as it is. */
    private static Object single(FieldDescriptor field, Object value) {
        return switch (field.getType()) {
            case INT32, SINT32, SFIXED32 -> (Object) ((Integer) value).longValue();
            case UINT32, FIXED32 -> (Object) Integer.toUnsignedLong((Integer) value);
            case UINT64, FIXED64 -> (Long) value < 0 ? Optional.of(value) : value;
            case ENUM -> (Object) (long) ((EnumValueDescriptor) value).getNumber();
            case MESSAGE -> value instanceof Struct struct ? struct.getFieldsMap() : value;
            default -> value;
        };
    }

    private FieldDescriptor fieldOf(Draft message) {
        FieldDescriptor field = known;
        if (field == null || !field.getContainingType().equals(message.type())) {
            field = message.type().findFieldByName(name);
            // CEL looks through the well-known types.
            if (field == null || message.type().getFullName().startsWith("google.")) {
                throw new Undecided();
            }
            known = field;
        }
        return field;
    }
}
