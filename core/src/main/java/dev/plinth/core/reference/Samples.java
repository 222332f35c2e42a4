package dev.plinth.core.reference;

import static java.util.Objects.requireNonNull;

import com.google.protobuf.Descriptors.Descriptor;
import com.google.protobuf.Descriptors.FieldDescriptor;
import dev.plinth.core.bind.OptionValues;
import dev.plinth.core.schema.Property;
import dev.plinth.core.schema.Shape;
import dev.plinth.core.schema.TimeType;
import dev.plinth.core.schema.Types;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Plausible values for fields, as plain data: the proto's example or default, or else one made up from the type. */
public final class Samples {
    private Samples() {}

    public static Object of(Property property) {
        return of(property, Set.of());
    }

    /** One item of a list, one value of a map, or else the value itself. */
    public static Object one(Property property) {
        Object sample = of(property);
        if (property.isMap() && sample instanceof Map<?, ?> map && !map.isEmpty()) {
            return requireNonNull(map.values().iterator().next());
        }
        return property.isList() && sample instanceof List<?> list && !list.isEmpty()
                ? requireNonNull(list.get(0))
                : madeUpOr(sample, property);
    }

    private static Object madeUpOr(Object sample, Property property) {
        return property.field().isRepeated() ? madeUp(property, Set.of()) : sample;
    }

    /** A key that suits a map. */
    public static String key(Property map) {
        return switch (map.field().getMessageType().findFieldByNumber(1).getJavaType()) {
            case BOOLEAN -> "true";
            case INT, LONG -> "1";
            default -> "key";
        };
    }

    private static Object of(Property property, Set<Shape> enclosing) {
        return OptionValues.sample(property).orElseGet(() -> {
            Object one = madeUp(property, enclosing);
            if (property.isMap()) {
                return Map.of(key(property), one);
            }
            return property.isList() ? List.of(one) : one;
        });
    }

    private static Object madeUp(Property property, Set<Shape> enclosing) {
        FieldDescriptor element = Types.unwrapped(property.element());
        return switch (element.getJavaType()) {
            case BOOLEAN -> true;
            case INT, LONG, FLOAT, DOUBLE -> 1L;
            case ENUM ->
                Types.currentChoices(element.getEnumType()).stream().findFirst().orElse("0");
            case STRING, BYTE_STRING ->
                property.rules().getString().getInList().stream().findFirst().orElse("example");
            case MESSAGE ->
                TimeType.of(element)
                        .<Object>map(TimeType::example)
                        .orElseGet(() -> message(element.getMessageType(), enclosing));
        };
    }

    private static Object message(Descriptor type, Set<Shape> enclosing) {
        if (Types.isSecret(type)) {
            return Map.of("fromEnv", "MY_SECRET");
        }
        if (Types.isReference(type)) {
            return "example";
        }
        if (Types.isFreeForm(type)) {
            return type.getName().equals("ListValue") ? List.of("value") : Map.of("key", "value");
        }
        Shape shape = Shape.of(type);
        Set<Shape> inside = new HashSet<>(enclosing);
        Map<String, Object> required = new LinkedHashMap<>();
        if (inside.add(shape)) {
            shape.properties().stream()
                    .filter(Property::isRequired)
                    .forEach(property -> required.put(property.name(), of(property, inside)));
        }
        return required;
    }
}
