package dev.plinth.core.schema;

import com.google.protobuf.Descriptors.Descriptor;
import com.google.protobuf.Descriptors.EnumValueDescriptor;
import com.google.protobuf.Descriptors.FieldDescriptor;
import com.google.protobuf.DynamicMessage;
import com.google.protobuf.ListValue;
import com.google.protobuf.Message;
import com.google.protobuf.Struct;
import com.google.protobuf.Value;
import dev.plinth.core.api.Internal;
import dev.plinth.core.diagnostic.Excerpt;
import dev.plinth.core.syntax.Data;
import dev.plinth.v1.Secret;
import dev.plinth.v1.StringOrRef;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads a message the way that the user wrote it. */
public final class Values {
    /** A value that is set: a field's own, or one item of its list or map. */
    public record Found(FieldPath path, Property property, Object value) {
        public boolean isLiteralSecret() {
            return (value instanceof Secret secret && secret.hasValue()) || property.embedsSecret(value);
        }
    }

    private Values() {}

    /** Every value at any depth. Secrets, references and free-form values count as one each. */
    public static List<Found> in(Message message, FieldPath path) {
        List<Found> found = new ArrayList<>();
        for (Property property : Shape.of(message.getDescriptorForType()).properties()) {
            if (!property.isSetIn(message)) {
                continue;
            }
            for (Found value : elements(property, message, path.field(property))) {
                found.add(value);
                if (property.object().isPresent()) {
                    found.addAll(in((Message) value.value(), value.path()));
                }
            }
        }
        return found;
    }

    /** As plain data with lowerCamelCase keys. A literal secret becomes {@code [secret]}. */
    public static Map<String, @Nullable Object> toData(Message message) {
        Map<String, @Nullable Object> data = new LinkedHashMap<>();
        for (Property property : Shape.of(message.getDescriptorForType()).properties()) {
            // A zero that overrides a default must be written, or reading it back would give the default.
            if (property.isSetIn(message) || property.options().hasDefault()) {
                data.put(property.name(), toData(property, message));
            }
        }
        return data;
    }

    /** One field as plain data, set or not. */
    public static @Nullable Object toData(Property property, Message message) {
        return toData(property, message, Values::anyToData);
    }

    /** Likewise, where {@code messages} says what each message in the field becomes. */
    public static @Nullable Object toData(
            Property property, Message message, Function<Message, @Nullable Object> messages) {
        Function<Object, @Nullable Object> one =
                item -> item instanceof Message inner ? messages.apply(inner) : single(property.element(), item);
        Object value = property.valueIn(message);
        if (property.isMap()) {
            Map<String, @Nullable Object> map = new LinkedHashMap<>();
            entries(property, value).forEach((key, item) -> map.put(key, one.apply(item)));
            return map;
        }
        return value instanceof List<?> list ? list.stream().map(one).toList() : one.apply(value);
    }

    /** One field's own value, or the items of its list or map. */
    @Internal
    public static List<Found> elements(Property property, Message message, FieldPath path) {
        Object value = property.valueIn(message);
        List<Found> elements = new ArrayList<>();
        if (property.isMap()) {
            entries(property, value)
                    .forEach((key, item) -> elements.add(new Found(path.key(key), property, generated(item))));
        } else if (value instanceof List<?> list) {
            list.forEach(item -> elements.add(new Found(path.item(elements.size()), property, generated(item))));
        } else {
            elements.add(new Found(path, property, generated(value)));
        }
        return elements;
    }

    /** The messages in a blueprint's spec have no classes, but those that mean something to Plinth are known by theirs. */
    private static Object generated(Object value) {
        return value instanceof DynamicMessage dynamic
                ? Stream.<Message>of(
                                Secret.getDefaultInstance(),
                                StringOrRef.getDefaultInstance(),
                                Struct.getDefaultInstance(),
                                Value.getDefaultInstance())
                        .filter(known -> known.getDescriptorForType().equals(dynamic.getDescriptorForType()))
                        .map(known -> Draft.parse(dynamic.toByteString(), known))
                        .findFirst()
                        .orElse(dynamic)
                : value;
    }

    private static Map<String, Object> entries(Property map, Object value) {
        FieldDescriptor key = map.field().getMessageType().findFieldByNumber(1);
        Map<String, Object> entries = new LinkedHashMap<>();
        for (Object item : (List<?>) value) {
            Message entry = (Message) item;
            entries.put(String.valueOf(single(key, entry.getField(key))), entry.getField(map.element()));
        }
        return entries;
    }

    private static @Nullable Object single(FieldDescriptor field, Object value) {
        return switch (field.getType()) {
            case ENUM -> ((EnumValueDescriptor) value).getName();
            case UINT32, FIXED32 -> Integer.toUnsignedLong((Integer) value);
            case UINT64, FIXED64 -> new BigInteger(Long.toUnsignedString((Long) value));
            case INT32, SINT32, SFIXED32 -> ((Integer) value).longValue();
            default -> value;
        };
    }

    /** Like {@link #toData(Message)}, but also for a secret, a time, a wrapper or a free-form value. */
    public static @Nullable Object anyToData(Message any) {
        Message message = (Message) generated(any);
        Descriptor type = message.getDescriptorForType();
        if (Types.isScalar(type)) {
            return Types.isWrapper(type)
                    ? single(type.getField(0), message.getField(type.getField(0)))
                    : TimeType.of(type).orElseThrow().text(message);
        }
        if (message instanceof Struct struct) {
            return Data.of(struct);
        }
        if (message instanceof Value value) {
            return Data.of(value);
        }
        if (message instanceof ListValue list) {
            return Data.of(Value.newBuilder().setListValue(list).build());
        }
        Map<String, @Nullable Object> data = toData(message);
        return Types.isSecret(type) && data.containsKey("value") ? Excerpt.MASK : data;
    }
}
