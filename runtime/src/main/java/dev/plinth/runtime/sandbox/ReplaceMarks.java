package dev.plinth.runtime.sandbox;

import com.google.common.collect.Sets;
import dev.plinth.core.syntax.Data;
import dev.plinth.core.syntax.Json;
import dev.plinth.runtime.plan.PropertyChanges;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds the inputs of one resource that a schema marks as replacing it, by dotted names with no index or key. */
final class ReplaceMarks {
    private final PackageSchema schema;
    private final Set<String> found = new LinkedHashSet<>();

    ReplaceMarks(PackageSchema schema) {
        this.schema = schema;
    }

    /** A type that one input reaches in several ways is listed under the first, since there may be endless ways. */
    List<String> declared(@Nullable Object resource) {
        sides(resource)
                .flatMap(side -> Data.mapAt(side, "properties").entrySet().stream())
                .forEach(input ->
                        collect(input.getValue(), input.getKey(), Collections.newSetFromMap(new IdentityHashMap<>())));
        return List.copyOf(found);
    }

    List<String> changed(
            @Nullable Object resource, Map<String, @Nullable Object> before, Map<String, @Nullable Object> after) {
        sides(resource)
                .forEach(side -> compare(side, "", PropertyChanges.revealed(before), PropertyChanges.revealed(after)));
        return List.copyOf(found);
    }

    /** Schemas put {@code willReplaceOnChanges} on an input, and {@code replaceOnChanges} on the output of its name. */
    private static Stream<Object> sides(@Nullable Object resource) {
        Map<String, @Nullable Object> inputs = Data.mapAt(resource, "inputProperties");
        Map<String, @Nullable Object> outputs = Data.mapAt(resource, "properties");
        outputs.keySet().retainAll(inputs.keySet());
        return Stream.of(Json.object("properties", inputs), Json.object("properties", outputs));
    }

    private void collect(@Nullable Object property, String path, Set<Object> seen) {
        Object type = schema.follow(property);
        if (isMarked(property)) {
            found.add(path);
        } else if (type != null && seen.add(type)) {
            Data.listAt(type, "oneOf").forEach(alternative -> collect(alternative, path, seen));
            collect(Data.at(type, "items"), path, seen);
            collect(Data.at(type, "additionalProperties"), path, seen);
            Data.mapAt(type, "properties").forEach((name, inner) -> collect(inner, below(path, name), seen));
        }
    }

    /** Items are matched by position, and one that comes or goes changes each marked input that it sets. */
    private void compare(@Nullable Object property, String path, @Nullable Object before, @Nullable Object after) {
        if (property == null || Objects.equals(before, after)) {
            return;
        }
        if (isMarked(property)) {
            if (!orDefault(property, before).equals(orDefault(property, after))) {
                found.add(path);
            }
            return;
        }
        Object type = schema.follow(property);
        Data.listAt(type, "oneOf").forEach(alternative -> compare(alternative, path, before, after));
        for (int i = 0;
                i < Math.max(Data.listAt(before).size(), Data.listAt(after).size());
                i++) {
            compare(Data.at(type, "items"), path, Data.at(before, i), Data.at(after, i));
        }
        for (String key :
                Sets.union(Data.mapAt(before).keySet(), Data.mapAt(after).keySet())) {
            compare(Data.at(type, "properties", key), below(path, key), Data.at(before, key), Data.at(after, key));
            compare(Data.at(type, "additionalProperties"), path, Data.at(before, key), Data.at(after, key));
        }
    }

    private static String orDefault(Object property, @Nullable Object value) {
        return Json.compact(value == null ? Data.at(property, "default") : value);
    }

    private static boolean isMarked(@Nullable Object property) {
        return Boolean.TRUE.equals(Data.at(property, "willReplaceOnChanges"))
                || Boolean.TRUE.equals(Data.at(property, "replaceOnChanges"));
    }

    private static String below(String path, String name) {
        return path.isEmpty() ? name : path + "." + name;
    }
}
