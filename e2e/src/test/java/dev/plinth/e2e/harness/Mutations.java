package dev.plinth.e2e.harness;

import dev.plinth.core.syntax.Data;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;

/** Changes an object at one random place, mostly to a value at the edge of what its OpenAPI schema allows. */
public final class Mutations {
    private static final List<Object> TEXTS = List.of(
            "", " ", "a", "ok", "0", "no", "é", "back", "rope", "3h", "/a//b", "*.example.org", "192.0.2.7", "::1");

    private final Random random;

    public Mutations(long seed) {
        this.random = new Random(seed);
    }

    public Object of(Object value, Object schema) {
        Map<String, Object> properties = Data.mapAt(schema, "properties");
        if (value instanceof List<?> list && !list.isEmpty()) {
            List<Object> items = new ArrayList<>(list);
            int index = random.nextInt(items.size());
            switch (random.nextInt(8)) {
                case 0 -> items.remove(index);
                case 1 -> items.add(items.get(index));
                case 2 -> items.add(of(items.get(index), Data.at(schema, "items")));
                case 3 -> items.clear();
                default -> items.set(index, of(items.get(index), Data.at(schema, "items")));
            }
            return items;
        }
        if (!(value instanceof Map) || random.nextInt(30) == 0) {
            return fresh(schema);
        }
        Map<String, Object> object = Data.mapAt(value);
        List<String> known = List.copyOf(properties.keySet());
        boolean isMap = Data.at(schema, "additionalProperties") != null;
        if (known.isEmpty() && !isMap) {
            return object;
        }
        String key = pick(
                !object.isEmpty() && random.nextInt(3) > 0
                        ? List.copyOf(object.keySet())
                        : isMap ? List.of("chief", "a/b", "") : known);
        Object inner = isMap ? Data.at(schema, "additionalProperties") : properties.get(key);
        switch (random.nextInt(12)) {
            case 0 -> object.remove(key);
            // Plinth refuses a null in a map, which the manual says.
            case 1 -> object.put(key, isMap ? fresh(inner) : null);
            default -> object.put(key, of(object.get(key), inner));
        }
        return object;
    }

    private Object fresh(Object schema) {
        List<Object> values = new ArrayList<>();
        Data.listAt(schema, "enum").stream().filter(choice -> choice != null).forEach(values::add);
        if (!values.isEmpty() && random.nextInt(4) > 0) {
            return pick(values);
        }
        for (String bound : List.of("minimum", "maximum", "minLength", "maxLength")) {
            if (Data.at(schema, bound) instanceof Number limit && Math.abs(limit.doubleValue()) < 100_000) {
                for (long near = limit.longValue() - 1; near <= limit.longValue() + 1; near++) {
                    values.add(
                            bound.endsWith("Length") ? pick(List.of("a", "🔥")).repeat((int) Math.max(0, near)) : near);
                }
            }
        }
        switch (Data.textAt(schema, "type")) {
            case "string" -> values.addAll(TEXTS);
            case "boolean" -> values.addAll(List.of(true, false));
            case "integer" -> values.addAll(List.of(0L, 1L, -1L, 8L, 9L, 2.0, 3_000_000_000L));
            case "number" -> values.addAll(List.of(0L, 1L, 0.5, 2.5, 0.1, 1e2));
            case "array" -> values.addAll(List.of(List.of(), Arrays.asList(fresh(Data.at(schema, "items")))));
            case "object" -> {
                Map<String, Object> object = Data.mapAt(null);
                Data.listAt(schema, "required")
                        .forEach(key -> object.put(key.toString(), fresh(Data.at(schema, "properties", key))));
                values.addAll(List.of(Map.of(), object));
            }
            default -> values.addAll(List.of(80L, 1.5, "80", "web", "", true, List.of()));
        }
        return pick(values);
    }

    private <T> T pick(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
