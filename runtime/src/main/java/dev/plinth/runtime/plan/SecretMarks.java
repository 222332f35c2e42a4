package dev.plinth.runtime.plan;

import dev.plinth.core.diagnostic.LikelySecrets;
import dev.plinth.core.syntax.Data;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Marks secrets in data that was read from a service, which knows nothing of them. */
public final class SecretMarks {
    private SecretMarks() {}

    /** {@code values} with a secret at each place where {@code marked} has one. */
    public static @Nullable Object like(@Nullable Object values, @Nullable Object marked) {
        if (marked instanceof Plan.Hidden || (values instanceof List && PropertyChanges.holdsSecret(marked))) {
            return new Plan.Hidden(PropertyChanges.revealed(values));
        }
        if (!(values instanceof Map)) {
            return values;
        }
        Map<String, @Nullable Object> object = Data.mapAt(values);
        object.replaceAll((key, value) -> like(value, Data.at(marked, key)));
        return object;
    }

    /** Likewise, and wherever a value looks like a secret, unless {@code marked} has the same in plain text. */
    public static @Nullable Object likeOrLikely(@Nullable Object values, @Nullable Object marked) {
        return likely(like(values, marked), marked);
    }

    private static @Nullable Object likely(@Nullable Object values, @Nullable Object plain) {
        if (Objects.equals(values, plain)) {
            return values;
        }
        if (values instanceof List<?> items) {
            return IntStream.range(0, items.size())
                    .mapToObj(i -> likely(items.get(i), Data.at(plain, i)))
                    .toList();
        }
        if (!(values instanceof Map<?, ?> written)) {
            return values instanceof String text && !LikelySecrets.mask(text).equals(text)
                    ? new Plan.Hidden(text)
                    : values;
        }
        Map<String, @Nullable Object> object = Data.mapAt(values);
        object.replaceAll(
                (key, value) -> LikelySecrets.isAt(written, key) && !Objects.equals(value, Data.at(plain, key))
                        ? new Plan.Hidden(value)
                        : likely(value, Data.at(plain, key)));
        return object;
    }
}
