package dev.plinth.core.syntax;

import com.google.protobuf.ListValue;
import com.google.protobuf.NullValue;
import com.google.protobuf.Struct;
import com.google.protobuf.Value;
import dev.plinth.core.diagnostic.Diagnostic;
import dev.plinth.core.diagnostic.Diagnostics;
import dev.plinth.core.source.Limits;
import dev.plinth.core.source.Source;
import dev.plinth.core.source.Span;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Plain data: maps, lists, text, numbers, booleans and null. */
public final class Data {
    /** The largest whole number that a double, and so Pulumi and Helm, can hold along with all below it. */
    public static final long LARGEST_EXACT = 1L << 53;

    /** How deep input may be nested. */
    public static final int DEEPEST = Limits.NESTING;

    private static final Pattern NUMBER =
            Pattern.compile("[-+]?(?:[0-9]{1,400}(?:\\.[0-9]{0,400})?|\\.[0-9]{1,400})(?:[eE][-+]?[0-9]{1,3})?");

    private Data() {}

    /** Reads JSON or YAML that a program wrote. Text from users goes through a schema instead. */
    public static @Nullable Object parse(String name, String text) {
        Diagnostics problems = new Diagnostics();
        List<Node> documents = Documents.parse(Source.of(name, text), problems);
        if (problems.hasErrors()) {
            Diagnostic first = problems.sorted().get(0);
            throw new IllegalArgumentException(first.span() + ": " + first.message());
        }
        return documents.isEmpty() ? null : of(documents.get(0));
    }

    /** Types each unquoted scalar by its looks. */
    public static @Nullable Object of(Node node) {
        if (node instanceof Node.Mapping mapping) {
            Map<String, @Nullable Object> map = new LinkedHashMap<>();
            mapping.entries().forEach(entry -> map.put(entry.name(), of(entry.value())));
            return map;
        }
        if (node instanceof Node.Sequence sequence) {
            List<@Nullable Object> list = new ArrayList<>();
            sequence.items().forEach(item -> list.add(of(item)));
            return list;
        }
        Node.Scalar scalar = (Node.Scalar) node;
        String text = scalar.text();
        if (scalar.style() != Node.Style.PLAIN) {
            return text;
        }
        if (scalar.isNull()) {
            return null;
        }
        if (text.equalsIgnoreCase("true") || text.equalsIgnoreCase("false")) {
            return Boolean.valueOf(text);
        }
        return decimal(text).<Object>map(Data::number).orElse(text);
    }

    /** Whole numbers come out as {@code Long}. */
    public static @Nullable Object of(Value value) {
        return switch (value.getKindCase()) {
            case STRUCT_VALUE -> of(value.getStructValue());
            case LIST_VALUE ->
                value.getListValue().getValuesList().stream().map(Data::of).toList();
            case STRING_VALUE -> value.getStringValue();
            case BOOL_VALUE -> value.getBoolValue();
            case NUMBER_VALUE -> number(value.getNumberValue());
            case NULL_VALUE, KIND_NOT_SET -> null;
        };
    }

    public static Map<String, @Nullable Object> of(Struct struct) {
        Map<String, @Nullable Object> map = new LinkedHashMap<>();
        struct.getFieldsMap().forEach((key, value) -> map.put(key, of(value)));
        return map;
    }

    /** The inverse of {@link #of(Node)}, with every part at one position. Text stays exactly as it is. */
    public static Node toNode(@Nullable Object data, Span span) {
        if (data instanceof Map<?, ?>) {
            return new Node.Mapping(
                    span,
                    mapAt(data).entrySet().stream()
                            .map(entry -> new Node.Entry(
                                    new Node.Scalar(span, entry.getKey(), Node.Style.VERBATIM),
                                    toNode(entry.getValue(), span),
                                    false))
                            .toList());
        }
        if (data instanceof List<?> items) {
            return new Node.Sequence(
                    span, items.stream().map(item -> toNode(item, span)).toList());
        }
        return new Node.Scalar(span, scalarText(data), data instanceof String ? Node.Style.VERBATIM : Node.Style.PLAIN);
    }

    /** Text, a number or a boolean as it would be written. */
    public static String scalarText(@Nullable Object scalar) {
        return scalar instanceof Number number ? numberText(number) : String.valueOf(scalar);
    }

    public static Value toValue(@Nullable Object data) {
        Value.Builder value = Value.newBuilder();
        if (data instanceof Map<?, ?> map) {
            Struct.Builder struct = Struct.newBuilder();
            map.forEach((key, item) -> struct.putFields(String.valueOf(key), toValue(item)));
            value.setStructValue(struct);
        } else if (data instanceof Collection<?> list) {
            value.setListValue(ListValue.newBuilder()
                    .addAllValues(list.stream().map(Data::toValue).toList()));
        } else if (data instanceof Number number) {
            value.setNumberValue(number.doubleValue());
        } else if (data instanceof Boolean flag) {
            value.setBoolValue(flag);
        } else if (data == null) {
            value.setNullValue(NullValue.NULL_VALUE);
        } else {
            value.setStringValue(data.toString());
        }
        return value.build();
    }

    /** The value under a chain of map keys and list indexes, or null where the chain breaks. */
    public static @Nullable Object at(@Nullable Object data, Object... steps) {
        Object here = data;
        for (Object step : steps) {
            if (here instanceof List<?> list && step instanceof Integer index) {
                here = index < list.size() ? list.get(index) : null;
            } else {
                here = here instanceof Map<?, ?> map ? map.get(step) : null;
            }
        }
        return here;
    }

    /** Like {@link #at}, for an object; empty where there is none. */
    public static Map<String, @Nullable Object> mapAt(@Nullable Object data, Object... steps) {
        Map<String, @Nullable Object> copy = new LinkedHashMap<>();
        if (at(data, steps) instanceof Map<?, ?> map) {
            map.forEach((key, value) -> copy.put(String.valueOf(key), value));
        }
        return copy;
    }

    /** Like {@link #at}, for a list; empty where there is none. */
    public static List<?> listAt(@Nullable Object data, Object... steps) {
        return at(data, steps) instanceof List<?> list ? list : List.of();
    }

    /** Like {@link #at}, as text; empty where there is no value. */
    public static String textAt(@Nullable Object data, Object... steps) {
        return Objects.toString(at(data, steps), "");
    }

    /** The exact value of text that is written as a decimal number. */
    public static Optional<BigDecimal> decimal(String text) {
        return NUMBER.matcher(text).matches() ? Optional.of(new BigDecimal(text)) : Optional.empty();
    }

    /** With no exponent and no needless fraction. */
    public static String numberText(Number number) {
        return new BigDecimal(number.toString()).stripTrailingZeros().toPlainString();
    }

    private static Number number(BigDecimal exact) {
        boolean huge = exact.scale() == 0 && exact.abs().compareTo(BigDecimal.valueOf(LARGEST_EXACT)) > 0;
        return huge ? exact.toBigInteger() : number(exact.doubleValue());
    }

    private static Number number(double value) {
        if (value == Math.rint(value) && Math.abs(value) <= (double) LARGEST_EXACT) {
            return (long) value;
        }
        return value;
    }
}
