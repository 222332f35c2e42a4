package dev.plinth.runtime.plan;

import com.google.common.collect.Sets;
import dev.plinth.core.diagnostic.Excerpt;
import dev.plinth.core.diagnostic.LikelySecrets;
import dev.plinth.core.schema.FieldPath;
import dev.plinth.core.syntax.Data;
import dev.plinth.core.syntax.Json;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** Compares plain data value by value, and masks what it shows of it. */
public final class PropertyChanges {
    /** A value that differs each time it is made. It is no change, and {@code sample} is never shown. */
    public record Varying(@Nullable Object sample) {
        @Override
        public String toString() {
            return Plan.UNKNOWN;
        }
    }

    private final List<PropertyChange> found = new ArrayList<>();

    private PropertyChanges() {}

    /** A {@link Plan.Hidden} on either side masks both, since a secret may just have moved into or out of plain text. */
    public static List<PropertyChange> between(
            Map<String, @Nullable Object> before, Map<String, @Nullable Object> after) {
        PropertyChanges changes = new PropertyChanges();
        changes.compareObjects(FieldPath.ROOT, before, after);
        return changes.found;
    }

    /** With sorted keys, and without its secrets and whatever looks like one. */
    public static @Nullable Object masked(@Nullable Object data) {
        if (data instanceof Map<?, ?> object) {
            Map<String, @Nullable Object> shown = new TreeMap<>(Data.mapAt(object));
            shown.keySet().removeIf(PropertyChanges::isEngineNote);
            shown.replaceAll((key, value) ->
                    LikelySecrets.isAt(object, key) && !Plan.UNKNOWN.equals(value) ? Excerpt.MASK : masked(value));
            return shown;
        }
        if (data instanceof List<?> items) {
            return items.stream().map(PropertyChanges::masked).toList();
        }
        if (data instanceof String text) {
            return LikelySecrets.mask(text);
        }
        return data instanceof Plan.Hidden || data instanceof Varying ? data.toString() : data;
    }

    /** With its secrets as plain values, and sorted keys. */
    public static @Nullable Object revealed(@Nullable Object data) {
        if (data instanceof Map<?, ?>) {
            Map<String, @Nullable Object> plain = new TreeMap<>(Data.mapAt(data));
            plain.replaceAll((key, value) -> revealed(value));
            return plain;
        }
        if (data instanceof List<?> items) {
            return items.stream().map(PropertyChanges::revealed).toList();
        }
        return data instanceof Plan.Hidden hidden ? revealed(hidden.value()) : data;
    }

    private void compareObjects(
            FieldPath path, Map<String, @Nullable Object> before, Map<String, @Nullable Object> after) {
        for (String key : new TreeSet<>(Sets.union(before.keySet(), after.keySet()))) {
            if (!isEngineNote(key)) {
                compare(
                        path.key(key),
                        before.get(key),
                        after.get(key),
                        LikelySecrets.isAt(before, key) || LikelySecrets.isAt(after, key));
            }
        }
    }

    private void compare(FieldPath path, @Nullable Object before, @Nullable Object after, boolean looksSecret) {
        boolean varies = (after instanceof Varying && before != null)
                || (before instanceof Varying old && Objects.equals(old.sample(), revealed(after)));
        if (varies || Objects.equals(revealed(before), revealed(after))) {
            return;
        }
        if (looksSecret || before instanceof Plan.Hidden || after instanceof Plan.Hidden) {
            add(
                    path,
                    before == null ? null : Excerpt.MASK,
                    after == null || Plan.UNKNOWN.equals(after) ? after : Excerpt.MASK);
        } else if (isObjectOrAbsent(before)
                && isObjectOrAbsent(after)
                && !(Data.mapAt(before).isEmpty() && Data.mapAt(after).isEmpty())) {
            compareObjects(path, Data.mapAt(before), Data.mapAt(after));
        } else if (before instanceof List<?> old
                && after instanceof List<?> now
                && holdsObjects(old)
                && holdsObjects(now)) {
            compareLists(path, old, now);
        } else if (holdsSecret(before) || holdsSecret(after)) {
            // The other side may have the same secret in plain text.
            add(
                    path,
                    holdsSecret(before) || before == null ? masked(before) : Excerpt.MASK,
                    holdsSecret(after) || after == null ? masked(after) : Excerpt.MASK);
        } else {
            add(path, masked(before), masked(after));
        }
    }

    /** Items are matched by name where each has its own, as containers do, and otherwise by position. */
    private void compareLists(FieldPath path, List<?> before, List<?> after) {
        boolean named = hasUniqueNames(before) && hasUniqueNames(after);
        Map<Object, Integer> left = new LinkedHashMap<>();
        for (int i = 0; i < before.size(); i++) {
            left.put(named ? nameOf(before.get(i)) : i, i);
        }
        int known = found.size();
        boolean moved = false;
        for (int i = 0; i < after.size(); i++) {
            Integer was = left.remove(named ? nameOf(after.get(i)) : i);
            moved |= was != null && was != i;
            if (was == null) {
                add(path.item(i), null, masked(after.get(i)));
            } else {
                compare(path.item(i), before.get(was), after.get(i), false);
            }
        }
        left.values().forEach(i -> add(path.item(i), masked(before.get(i)), null));
        if (moved && found.size() == known) {
            add(
                    path,
                    before.stream().map(item -> masked(Data.at(item, "name"))).toList(),
                    after.stream().map(item -> masked(Data.at(item, "name"))).toList());
        }
    }

    private void add(FieldPath path, @Nullable Object old, @Nullable Object now) {
        found.add(new PropertyChange(path.toString(), old, now, false));
    }

    public static boolean holdsUnknown(@Nullable Object data) {
        return Json.compact(revealed(data)).contains(Json.compact(Plan.UNKNOWN));
    }

    public static boolean holdsSecret(@Nullable Object data) {
        return data instanceof Plan.Hidden
                || Data.mapAt(data).values().stream().anyMatch(PropertyChanges::holdsSecret)
                || Data.listAt(data).stream().anyMatch(PropertyChanges::holdsSecret);
    }

    private static boolean isObjectOrAbsent(@Nullable Object value) {
        return value == null || value instanceof Map;
    }

    private static boolean holdsObjects(List<?> items) {
        return items.stream().allMatch(Map.class::isInstance);
    }

    private static boolean hasUniqueNames(List<?> items) {
        return items.stream()
                        .map(PropertyChanges::nameOf)
                        .filter(name -> !name.isEmpty())
                        .distinct()
                        .count()
                == items.size();
    }

    private static String nameOf(@Nullable Object item) {
        return Objects.toString(revealed(Data.at(item, "name")), "");
    }

    private static boolean isEngineNote(String key) {
        return key.matches("__(defaults|inputs|meta|internal)");
    }
}
