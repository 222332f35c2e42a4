package dev.plinth.runtime.outputs;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.hash.Hashing;
import dev.plinth.core.syntax.Data;
import dev.plinth.core.syntax.Json;
import dev.plinth.runtime.plan.WireFormat;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The outputs that a type of resource declares, in the form of a Pulumi package schema. */
public final class OutputTypes {
    /** Deeper objects get only their required properties, since some schemas fan out into thousands. */
    private static final int OPTIONAL_DEPTH = 3;

    private static final int DIGEST_CHARS = 8;

    private final Map<String, @Nullable Object> outputs;
    private final Map<String, @Nullable Object> inputs;
    private final Function<@Nullable Object, @Nullable Object> follow;

    /** {@code follow} gives the type that a property refers to, or else the property itself. */
    public OutputTypes(@Nullable Object resource, Function<@Nullable Object, @Nullable Object> follow) {
        this.outputs = Json.object(
                "properties", Data.mapAt(resource, "properties"), "required", Data.at(resource, "required"));
        this.inputs = Json.object("properties", Data.at(resource, "inputProperties"));
        this.follow = follow;
    }

    public Set<String> names() {
        return Data.mapAt(outputs, "properties").keySet();
    }

    /**
     * The state, with a made-up value for each missing output that is required or is no input. The values depend only on
     * the id and on their place, so they last as long as the resource.
     */
    public Map<String, @Nullable Object> complete(String id, Map<String, @Nullable Object> state) {
        return completeObject(outputs, inputs, state, new Place(id, "", List.of()));
    }

    /** {@code enclosing} holds the objects that are being made up around it. */
    private record Place(String path, String name, List<Object> enclosing) {
        Place property(String key) {
            return new Place(path + "." + key, key, enclosing);
        }

        Place item(Object index) {
            return new Place(path + "[" + index + "]", name, enclosing);
        }

        Place inside(Object type) {
            List<Object> deeper = new ArrayList<>(enclosing);
            deeper.add(type);
            return new Place(path, name, deeper);
        }

        String text() {
            return "simulated-" + name + "-"
                    + Hashing.sha256().hashString(path, UTF_8).toString().substring(0, DIGEST_CHARS);
        }
    }

    private Map<String, @Nullable Object> completeObject(
            @Nullable Object type, @Nullable Object inputType, Map<String, @Nullable Object> given, Place place) {
        Map<String, @Nullable Object> object = Data.mapAt(given);
        List<?> required = Data.listAt(type, "required");
        Data.mapAt(type, "properties").forEach((name, property) -> {
            Object input = Data.at(inputType, "properties", name);
            Object value = given.get(name);
            if (value != null) {
                object.put(name, completeValue(property, input, value, place.property(name)));
            } else if (required.contains(name)
                    || (input == null && place.enclosing().size() < OPTIONAL_DEPTH)) {
                Object madeUp = makeUp(property, place.property(name));
                if (madeUp != null) {
                    object.put(name, madeUp);
                }
            }
        });
        return object;
    }

    private @Nullable Object completeValue(
            @Nullable Object property, @Nullable Object input, @Nullable Object value, Place place) {
        Object type = follow.apply(property);
        // Where no input describes a value that was given all the same, only what is required is added to it.
        Object inputType = input == null ? type : follow.apply(input);
        // A simulated id is text, also where the real one would be a number.
        if (value instanceof String id && Data.textAt(type, "type").equals("integer")) {
            return Integer.toUnsignedLong(id.hashCode()) / 2;
        }
        if (value instanceof List<?> items) {
            return IntStream.range(0, items.size())
                    .mapToObj(i -> completeValue(
                            Data.at(type, "items"), Data.at(inputType, "items"), items.get(i), place.item(i)))
                    .toList();
        }
        if (!(value instanceof Map)) {
            return value;
        }
        Map<String, @Nullable Object> object = Data.mapAt(value);
        if (object.containsKey(WireFormat.SIGNATURE)) {
            object.computeIfPresent("value", (key, secret) -> completeValue(property, input, secret, place));
            return object;
        }
        if (Data.at(type, "properties") != null) {
            return completeObject(type, inputType, object, place);
        }
        object.replaceAll((key, item) -> completeValue(
                Data.at(type, "additionalProperties"),
                Data.at(inputType, "additionalProperties"),
                item,
                place.item(key)));
        return object;
    }

    /** Null for an object inside itself, and for a file or another resource, which plain data cannot stand for. */
    private @Nullable Object makeUp(@Nullable Object property, Place place) {
        Object type = follow.apply(property);
        for (Object stated : new @Nullable Object[] {
            Data.at(property, "const"), Data.at(property, "default"), Data.at(type, "enum", 0, "value")
        }) {
            if (stated != null) {
                return stated;
            }
        }
        if (Data.at(type, "oneOf", 0) != null) {
            return makeUp(Data.at(type, "oneOf", 0), place);
        }
        if (type != null && Data.at(type, "properties") != null) {
            return place.enclosing().contains(type) ? null : completeObject(type, null, Map.of(), place.inside(type));
        }
        return switch (Data.textAt(type, "type")) {
            case "boolean" -> false;
            case "integer", "number" -> 1L;
            case "array" -> {
                Object item = makeUp(Data.at(type, "items"), place.item(0));
                yield item == null ? List.of() : List.of(item);
            }
            case "object" -> {
                Object item = makeUp(Data.at(type, "additionalProperties"), place.item(0));
                yield item == null ? Map.of() : Map.of("simulated", item);
            }
            default -> Data.textAt(type, "$ref").matches(".*#/(Asset|Archive|resources/.*)") ? null : place.text();
        };
    }
}
