package dev.plinth.scaffold.imports;

import com.google.common.base.Ascii;
import dev.plinth.core.syntax.Data;
import dev.plinth.core.syntax.Json;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** What newer facts add to older ones, take from them or change, a line for each. */
public final class Differences {
    private static final int LONGEST_VALUE = 100;

    private Differences() {}

    public static List<String> between(@Nullable Object older, @Nullable Object newer) {
        List<String> found = new ArrayList<>();
        compare("", older, newer, found);
        return found;
    }

    private static void compare(String path, @Nullable Object older, @Nullable Object newer, List<String> found) {
        if (older instanceof Map && newer instanceof Map) {
            Set<String> keys = new TreeSet<>(Data.mapAt(older).keySet());
            keys.addAll(Data.mapAt(newer).keySet());
            keys.forEach(key ->
                    compare(path.isEmpty() ? key : path + "." + key, Data.at(older, key), Data.at(newer, key), found));
        } else if (older instanceof List<?> before && newer instanceof List<?> after) {
            after.stream()
                    .filter(item -> !before.contains(item))
                    .forEach(item -> found.add("adds " + show(item) + " to " + path));
            before.stream()
                    .filter(item -> !after.contains(item))
                    .forEach(item -> found.add("removes " + show(item) + " from " + path));
        } else if (older == null && newer != null) {
            found.add("adds " + path + ": " + show(newer));
        } else if (older != null && newer == null) {
            found.add("removes " + path);
        } else if (!Objects.equals(older, newer)) {
            found.add("changes " + path + " from " + show(older) + " to " + show(newer));
        }
    }

    private static String show(@Nullable Object value) {
        return Ascii.truncate(Json.compact(value), LONGEST_VALUE, "...");
    }
}
