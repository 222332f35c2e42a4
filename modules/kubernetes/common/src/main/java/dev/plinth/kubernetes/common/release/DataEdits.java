package dev.plinth.kubernetes.common.release;

import dev.plinth.core.syntax.Data;
import dev.plinth.kubernetes.common.objects.ObjectResources;
import java.util.Arrays;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Edits to plain data, which leave the original as it is. */
public final class DataEdits {
    private DataEdits() {}

    /** A copy with this value under a chain of keys; null takes the last key out. */
    public static Map<String, @Nullable Object> with(@Nullable Object data, @Nullable Object value, String... keys) {
        Map<String, @Nullable Object> copy = Data.mapAt(data);
        if (keys.length > 1) {
            copy.put(keys[0], with(copy.get(keys[0]), value, Arrays.copyOfRange(keys, 1, keys.length)));
        } else if (value == null) {
            copy.remove(keys[0]);
        } else {
            copy.put(keys[0], value);
        }
        return copy;
    }

    /** A copy of an object with those of the annotations that it lacks. */
    public static Map<String, @Nullable Object> annotated(
            Map<String, @Nullable Object> object, Map<String, ?> annotations) {
        Map<String, @Nullable Object> metadata = Data.mapAt(object, "metadata");
        ObjectResources.addMissing(metadata, "annotations", annotations);
        return with(object, metadata, "metadata");
    }
}
