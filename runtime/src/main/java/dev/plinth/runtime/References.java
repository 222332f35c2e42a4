package dev.plinth.runtime;

import dev.plinth.core.diagnostic.Excerpt;
import dev.plinth.core.manifest.Link;
import dev.plinth.core.manifest.Manifest;
import dev.plinth.core.schema.Values;
import dev.plinth.core.syntax.Data;
import dev.plinth.core.syntax.Json;
import dev.plinth.v1.ValueFrom;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What a manifest's links lead to in one run. */
public record References(Map<Link, Resolved> values) {
    public static final References NONE = new References(Map.of());

    /** One that was not looked up, as in a plan, is unknown. */
    Resolved of(ValueFrom reference) {
        return find(link -> link.type() == Link.Type.VALUE && link.target().equals(reference))
                .orElse(Resolved.UNKNOWN);
    }

    public Optional<Resolved> selected() {
        return find(link -> link.type() == Link.Type.SELECTOR);
    }

    /** The manifest as plain data, with the value that each known reference stands for beside it. */
    public Map<String, @Nullable Object> applyTo(Manifest manifest) {
        Map<Object, Object> replacements = new HashMap<>();
        values.forEach((link, value) -> value.text()
                .filter(any -> !link.isInExpression())
                .ifPresent(text -> {
                    Object reference = Values.toData(link.target());
                    replacements.put(
                            Map.of("valueFrom", reference), Json.object("valueFrom", reference, "value", text));
                }));
        return Data.mapAt(replace(manifest.toDataWithTarget(), replacements));
    }

    /** Whether a module would see the same values. */
    public boolean readsAs(References other) {
        return Stream.concat(values.keySet().stream(), other.values.keySet().stream())
                .allMatch(link ->
                        link.type() == Link.Type.ORDER || Objects.equals(values.get(link), other.values.get(link)));
    }

    public String scrub(String message) {
        return values.values().stream()
                .filter(Resolved::secret)
                .flatMap(value -> value.text().stream())
                .filter(secret -> !secret.isEmpty())
                .reduce(message, (text, secret) -> text.replace(secret, Excerpt.MASK));
    }

    private Optional<Resolved> find(Predicate<Link> wanted) {
        return values.entrySet().stream()
                .filter(entry -> wanted.test(entry.getKey()))
                .map(Map.Entry::getValue)
                .findFirst();
    }

    private static @Nullable Object replace(@Nullable Object data, Map<Object, Object> replacements) {
        if (data instanceof List<?> list) {
            return list.stream().map(item -> replace(item, replacements)).toList();
        }
        if (!(data instanceof Map)) {
            return data;
        }
        Map<String, @Nullable Object> map = Data.mapAt(data);
        if (map.containsKey("valueFrom") && replacements.containsKey(map)) {
            return replacements.get(map);
        }
        map.replaceAll((key, value) -> replace(value, replacements));
        return map;
    }
}
