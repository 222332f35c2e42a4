package dev.plinth.runtime.plan;

import dev.plinth.core.api.Internal;
import dev.plinth.core.syntax.Data;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The values in plain data that are neither lists nor objects. A {@link Plan.Hidden} is one. */
@Internal
public final class Leaves {
    private Leaves() {}

    /** A copy with each of them changed. */
    public static @Nullable Object map(@Nullable Object data, Function<@Nullable Object, @Nullable Object> change) {
        if (data instanceof List<?> items) {
            return items.stream().map(item -> map(item, change)).toList();
        }
        if (!(data instanceof Map)) {
            return change.apply(data);
        }
        Map<String, @Nullable Object> object = Data.mapAt(data);
        object.replaceAll((key, value) -> map(value, change));
        return object;
    }
}
