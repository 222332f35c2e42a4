package dev.plinth.core.expression;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import com.google.common.collect.Maps;
import dev.cel.common.types.CelType;
import dev.cel.common.types.ListType;
import dev.cel.common.types.MapType;
import dev.cel.common.types.SimpleType;
import dev.cel.common.values.NullValue;
import dev.plinth.core.diagnostic.Code;
import dev.plinth.core.schema.Property;
import dev.plinth.core.schema.ValueType;
import dev.plinth.core.source.Limits;
import dev.plinth.core.syntax.Data;
import dev.plinth.core.syntax.Json;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Plain data and its types, as CEL has them, and back. */
public final class CelValues {
    private CelValues() {}

    public static Object toCel(@Nullable Object data) {
        if (data instanceof Map<?, ?>) {
            Map<String, Object> map = new LinkedHashMap<>();
            Data.mapAt(data).forEach((key, value) -> map.put(key, toCel(value)));
            return map;
        }
        if (data instanceof List<?> items) {
            return items.stream().map(CelValues::toCel).toList();
        }
        return data == null ? NullValue.NULL_VALUE : data;
    }

    /** Pulumi has one type of number, so a whole one comes back as whole whatever its output's type. */
    static Object toCel(@Nullable Object data, Property output) {
        if (ValueType.ofElement(output).sort() != ValueType.Sort.NUMBER) {
            return toCel(data);
        }
        if (data instanceof Map<?, ?>) {
            return Maps.transformValues(Data.mapAt(data), item -> toCel(item, output));
        }
        if (data instanceof List<?> items) {
            return items.stream().map(item -> toCel(item, output)).toList();
        }
        return data instanceof Number number ? number.doubleValue() : toCel(data);
    }

    /** Refuses what a manifest cannot hold. */
    public static @Nullable Object toData(@Nullable Object value, int depth) throws Mistake {
        if (depth > Limits.NESTING) {
            throw new Mistake(
                    Code.LIMIT,
                    0,
                    0,
                    "this gives values that are nested more than " + Limits.NESTING + " deep",
                    "Simplify it.");
        }
        if (value instanceof Map<?, ?> map) {
            Map<String, @Nullable Object> object = new LinkedHashMap<>();
            for (Map.Entry<?, ?> entry : map.entrySet()) {
                object.put(String.valueOf(entry.getKey()), toData(entry.getValue(), depth + 1));
            }
            return object;
        }
        if (value instanceof Collection<?> items) {
            List<@Nullable Object> list = new ArrayList<>();
            for (Object item : items) {
                list.add(toData(item, depth + 1));
            }
            return list;
        }
        if (value == null || value instanceof NullValue) {
            return null;
        }
        if (value instanceof String
                || value instanceof Boolean
                || (value instanceof Number number && Double.isFinite(number.doubleValue()))) {
            return value;
        }
        throw notAValue();
    }

    /** A list of mixed items is left to the evaluation. */
    static CelType typeOf(@Nullable Object data) {
        ValueType.Sort sort = ValueType.ofData(data).sort();
        Set<CelType> inside = (data instanceof Map<?, ?> map ? map.values() : Data.listAt(data))
                .stream().map(CelValues::typeOf).collect(toSet());
        return typeOf(sort, inside.size() == 1 ? inside.iterator().next() : SimpleType.DYN);
    }

    static CelType typeOfOutput(Property output) {
        ValueType type = ValueType.of(output);
        return typeOf(type.sort(), typeOf(type.items(), SimpleType.DYN));
    }

    public static ValueType valueTypeOf(CelType type) throws Mistake {
        return switch (type.kind()) {
            case STRING -> ValueType.TEXT;
            case INT, UINT -> new ValueType(ValueType.Sort.WHOLE);
            case DOUBLE -> new ValueType(ValueType.Sort.NUMBER);
            case BOOL -> new ValueType(ValueType.Sort.FLAG);
            case LIST ->
                new ValueType(
                        ValueType.Sort.LIST,
                        valueTypeOf(((ListType) type).elemType()).sort());
            case MAP ->
                new ValueType(
                        ValueType.Sort.OBJECT,
                        valueTypeOf(((MapType) type).valueType()).sort());
            case BYTES, TIMESTAMP, DURATION, TYPE -> throw notAValue();
            default -> ValueType.ANY;
        };
    }

    /** CEL that gives this data. */
    public static String literal(@Nullable Object data) {
        if (data instanceof Map<?, ?>) {
            return Data.mapAt(data).entrySet().stream()
                    .map(entry -> literal(entry.getKey()) + ": " + literal(entry.getValue()))
                    .collect(joining(", ", "{", "}"));
        }
        if (data instanceof List<?> items) {
            return items.stream().map(CelValues::literal).collect(joining(", ", "[", "]"));
        }
        return data instanceof String ? Json.compact(data) : String.valueOf(data);
    }

    public static CelType typeOf(ValueType.Sort sort, CelType items) {
        return switch (sort) {
            case TEXT -> SimpleType.STRING;
            case WHOLE -> SimpleType.INT;
            case NUMBER -> SimpleType.DOUBLE;
            case FLAG -> SimpleType.BOOL;
            case LIST -> ListType.create(items);
            case OBJECT -> MapType.create(SimpleType.STRING, items);
            case FIELDS, ANY -> SimpleType.DYN;
        };
    }

    private static Mistake notAValue() {
        return new Mistake(
                0,
                0,
                "this gives bytes, a time, a type or an infinite number, which a manifest cannot hold",
                "Make text of it with string(...) or base64.encode(...).");
    }
}
