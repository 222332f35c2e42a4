package dev.plinth.runtime.plan;

import dev.plinth.core.schema.FieldPath;
import dev.plinth.core.syntax.Json;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One changed value of a resource or an object. It holds no secret.
 *
 * @param old null where there was none
 * @param now null where there will be none
 * @param replaces whether this change is what forces a replacement
 */
public record PropertyChange(
        String path, @Nullable Object old, @Nullable Object now, boolean replaces) {
    public PropertyChange replacing(boolean forces) {
        return new PropertyChange(path, old, now, forces);
    }

    /** Whether it is at or below a path, or replaces a value that holds it. */
    public boolean touches(String other) {
        return FieldPath.isWithin(path, other) || FieldPath.isWithin(other, path);
    }

    public Map<String, @Nullable Object> toData() {
        Map<String, @Nullable Object> data = Json.object("path", path, "old", old, "new", now);
        if (replaces) {
            data.put("replaces", true);
        }
        return data;
    }
}
