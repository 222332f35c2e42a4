package dev.plinth.kubernetes.common.helm;

import dev.plinth.core.syntax.Data;
import dev.plinth.runtime.plan.Plan;
import dev.plinth.runtime.plan.PropertyChanges;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Tells which parts of rendered objects come from secrets or from chance, by rendering again and seeing what differs. */
final class Taint {
    private Taint() {}

    /** The values with each secret changed into another of the same length and sort of characters. */
    static @Nullable Object decoy(@Nullable Object values) {
        return map(values, false, (leaf, secret) -> secret ? changed(leaf) : leaf);
    }

    static void forEachSecret(@Nullable Object data, Consumer<String> action) {
        var unused = map(data, false, (leaf, secret) -> {
            if (secret) {
                action.accept(leaf.toString());
            }
            return leaf;
        });
    }

    /** Each text as a secret, for when it is not known which of them hold one. */
    static @Nullable Object hideTexts(@Nullable Object data) {
        return map(data, false, (leaf, secret) -> leaf instanceof String ? new Plan.Hidden(leaf) : leaf);
    }

    /** {@code first} with {@code mark} applied wherever {@code second} differs from it. */
    static @Nullable Object markDifferences(
            @Nullable Object first, @Nullable Object second, Function<@Nullable Object, Object> mark) {
        if (first instanceof PropertyChanges.Varying || Objects.equals(first, second)) {
            return first;
        }
        if (first instanceof List<?> one && second instanceof List<?> other && one.size() == other.size()) {
            return IntStream.range(0, one.size())
                    .mapToObj(i -> markDifferences(one.get(i), other.get(i), mark))
                    .toList();
        }
        if (!(first instanceof Map<?, ?> one
                && second instanceof Map<?, ?> other
                && one.keySet().equals(other.keySet()))) {
            return mark.apply(first);
        }
        Map<String, @Nullable Object> object = Data.mapAt(first);
        object.replaceAll((key, value) -> markDifferences(value, other.get(key), mark));
        return object;
    }

    private static @Nullable Object map(
            @Nullable Object data, boolean secret, BiFunction<Object, Boolean, Object> leaf) {
        if (data instanceof Plan.Hidden hidden) {
            return map(hidden.value(), true, leaf);
        }
        if (data instanceof List<?> items) {
            return items.stream().map(item -> map(item, secret, leaf)).toList();
        }
        if (!(data instanceof Map)) {
            return data == null ? null : leaf.apply(data, secret);
        }
        Map<String, @Nullable Object> object = Data.mapAt(data);
        object.replaceAll((key, value) -> map(value, secret, leaf));
        return object;
    }

    private static Object changed(Object leaf) {
        if (leaf instanceof Number number) {
            return leaf instanceof Long whole ? (Object) (whole + 1) : (Object) (number.doubleValue() + 1);
        }
        return leaf instanceof Boolean flag ? (Object) !flag : shifted(leaf.toString());
    }

    private static String shifted(String text) {
        StringBuilder other = new StringBuilder();
        text.chars()
                .map(c -> c == 'z'
                        ? 'a'
                        : c == 'Z' ? 'A' : c == '9' ? '0' : c < 128 && Character.isLetterOrDigit(c) ? c + 1 : c)
                .forEach(c -> other.append((char) c));
        return other.toString().equals(text) ? text + "x" : other.toString();
    }
}
