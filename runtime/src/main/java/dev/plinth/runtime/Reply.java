package dev.plinth.runtime;

import com.google.protobuf.Value;
import com.pulumi.core.Output;
import dev.plinth.core.syntax.Data;
import dev.plinth.runtime.plan.Leaves;
import java.math.BigDecimal;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** An object in a provider's reply. Generated bindings extend it, and type plain data with its functions. */
public abstract class Reply {
    public static final Function<Object, String> TEXT = Data::scalarText;
    public static final Function<Object, Integer> WHOLE = value -> exact(value).intValueExact();
    public static final Function<Object, Long> LONG = value -> exact(value).longValueExact();
    public static final Function<Object, Double> NUMBER = value -> exact(value).doubleValue();
    public static final Function<Object, Boolean> FLAG = value -> Boolean.valueOf(value.toString());
    public static final Function<Object, Object> ANY = Function.identity();

    private final Map<String, @Nullable Object> data;

    protected Reply(Object data) {
        this.data = data instanceof Reply other ? other.data : Data.mapAt(data);
    }

    /** Its members by their names in the provider's schema. */
    public final Map<String, @Nullable Object> data() {
        return Collections.unmodifiableMap(data);
    }

    protected final <T> Optional<T> member(String name, Function<Object, T> type) {
        return Optional.ofNullable(data.get(name)).map(type);
    }

    /** It holds null where the provider gave nothing. */
    public static <T> Output<T> read(Output<Object> output, Function<Object, T> type) {
        return output.applyValue(value -> value == null ? null : type.apply(value));
    }

    public static <T> Function<Object, List<T>> listOf(Function<Object, T> type) {
        return list ->
                Data.listAt(list).stream().filter(Objects::nonNull).map(type).toList();
    }

    public static <T> Function<Object, Map<String, T>> mapOf(Function<Object, T> type) {
        return map -> {
            Map<String, T> typed = new LinkedHashMap<>();
            Data.mapAt(map).forEach((key, value) -> {
                if (value != null) {
                    typed.put(key, type.apply(value));
                }
            });
            return typed;
        };
    }

    /** Any output of a resource, for an output of a kind that has the type {@code google.protobuf.Value}. */
    public static Output<Value> freeForm(Output<?> output) {
        return output.applyValue(value ->
                Data.toValue(Leaves.map(value, leaf -> leaf instanceof Reply reply ? reply.data : leaf)));
    }

    private static BigDecimal exact(Object number) {
        return new BigDecimal(number.toString());
    }
}
