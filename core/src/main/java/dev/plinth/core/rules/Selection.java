package dev.plinth.core.rules;

import com.google.protobuf.Descriptors.Descriptor;
import com.google.protobuf.Descriptors.EnumValueDescriptor;
import com.google.protobuf.Descriptors.FieldDescriptor;
import com.google.protobuf.Message;
import com.google.protobuf.Struct;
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
        Message message = (Message) target.evaluate(slots);
        return valueOf(message, fieldOf(message));
    }

    /** For {@code has}. */
    boolean isSet(Object[] slots) {
        Message message = (Message) target.evaluate(slots);
        return isSet(message, fieldOf(message));
    }

    static boolean isSet(Message message, FieldDescriptor field) {
        return field.isRepeated() ? message.getRepeatedFieldCount(field) > 0 : message.hasField(field);
    }

    static Object valueOf(Message message, FieldDescriptor field) {
        if (!field.isRepeated()) {
            return single(field, message.getField(field));
        }
        if (message.getRepeatedFieldCount(field) == 0) {
            return field.isMapField() ? Map.of() : List.of();
        }
        List<?> items = (List<?>) message.getField(field);
        if (!field.isMapField()) {
            List<Object> list = new ArrayList<>(items.size());
            items.forEach(item -> list.add(single(field, item)));
            return list;
        }
        List<FieldDescriptor> pair = field.getMessageType().getFields();
        Map<Object, Object> map = new LinkedHashMap<>();
        items.forEach(item -> map.put(valueOf((Message) item, pair.get(0)), valueOf((Message) item, pair.get(1))));
        return map;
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

    private FieldDescriptor fieldOf(Message message) {
        FieldDescriptor field = known;
        Descriptor type = message.getDescriptorForType();
        if (field == null || !field.getContainingType().equals(type)) {
            field = type.findFieldByName(name);
            // CEL looks through the well-known types.
            if (field == null || type.getFullName().startsWith("google.")) {
                throw new Undecided();
            }
            known = field;
        }
        return field;
    }
}
