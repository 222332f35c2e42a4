package dev.plinth.runtime.sandbox;

import static java.util.stream.Collectors.joining;

import dev.plinth.core.syntax.Data;
import dev.plinth.core.syntax.Json;
import dev.plinth.runtime.plan.Plan;
import dev.plinth.runtime.plan.PropertyChanges;
import dev.plinth.runtime.plan.WireFormat;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Checks one resource's inputs against a schema. A failure never quotes a value, which may be a secret. */
final class InputCheck {
    /** The engine and the SDK add these to every provider's settings. */
    private static final Set<String> PLUGIN_SETTINGS = Set.of("version", "pluginDownloadURL", "__internal");

    private final PackageSchema schema;
    private final Map<String, String> failures = new TreeMap<>();

    InputCheck(PackageSchema schema) {
        this.schema = schema;
    }

    Map<String, String> ofResource(Object resource, Map<String, @Nullable Object> inputs) {
        checkObject(
                Data.mapAt(resource, "inputProperties"),
                Data.listAt(resource, "requiredInputs"),
                Data.mapAt(PropertyChanges.revealed(inputs)),
                "");
        return failures;
    }

    /** No setting is required, because a real provider may find it in its environment, which the sandbox does not read. */
    Map<String, String> ofProvider(Object provider, Map<String, @Nullable Object> inputs) {
        Map<String, @Nullable Object> declared = Data.mapAt(provider, "inputProperties");
        Map<String, @Nullable Object> settings = Data.mapAt(PropertyChanges.revealed(inputs));
        settings.keySet().removeAll(PLUGIN_SETTINGS);
        settings.replaceAll((name, value) -> unquoted(declared.get(name), value));
        checkObject(declared, List.of(), settings, "");
        return failures;
    }

    /** The SDKs send a provider's setting as JSON text unless it is text itself. */
    private @Nullable Object unquoted(@Nullable Object property, @Nullable Object value) {
        if (!(value instanceof String json) || failuresOf(property, value, "").isEmpty()) {
            return value;
        }
        try {
            return Data.parse("setting.json", json);
        } catch (IllegalArgumentException notJson) {
            return value;
        }
    }

    private void checkObject(
            Map<String, @Nullable Object> properties,
            List<?> required,
            Map<String, @Nullable Object> given,
            String above) {
        required.stream()
                .map(String::valueOf)
                .filter(name -> given.get(name) == null
                        && Data.at(properties, name, "default") == null
                        && Data.at(properties, name, "const") == null)
                .forEach(name -> failures.put(above + name, "is required"));
        given.forEach((name, value) -> {
            if (!properties.containsKey(name)) {
                failures.put(above + name, "is not an input");
            } else if (value != null) {
                checkValue(properties.get(name), value, above + name);
            }
        });
    }

    private void checkValue(@Nullable Object property, @Nullable Object value, String path) {
        if (WireFormat.UNKNOWN.equals(value) || Plan.UNKNOWN.equals(value)) {
            return;
        }
        Object type = schema.follow(property);
        if (!Data.listAt(type, "oneOf").isEmpty()) {
            checkAlternatives(Data.listAt(type, "oneOf"), value, path);
            return;
        }
        // A type from elsewhere, such as Any, is written with the type that would stand for it in a simpler language.
        String wanted = Data.at(type, "$ref") == null ? Data.textAt(type, "type") : "";
        List<String> choices = choices(property, type);
        if (!isOfType(value, wanted)) {
            failures.put(path, "must be of type " + wanted);
        } else if (!choices.isEmpty() && !choices.contains(Json.compact(value))) {
            failures.put(path, "must be " + (choices.size() > 1 ? "one of " : "") + String.join(", ", choices));
        } else if (value instanceof List<?> items) {
            items.forEach(item -> checkValue(Data.at(type, "items"), item, path + "[]"));
        } else if (Data.at(type, "properties") != null) {
            checkObject(Data.mapAt(type, "properties"), Data.listAt(type, "required"), Data.mapAt(value), path + ".");
        } else {
            Data.mapAt(value)
                    .forEach((key, item) -> checkValue(Data.at(type, "additionalProperties"), item, path + "." + key));
        }
    }

    /** Reports what the nearest object lacks, or else what each alternative wants. */
    private void checkAlternatives(List<?> alternatives, @Nullable Object value, String path) {
        List<Map<String, String>> each = alternatives.stream()
                .map(alternative -> failuresOf(alternative, value, path))
                .toList();
        failures.putAll(each.stream()
                .filter(found -> !found.containsKey(path))
                .min(Comparator.comparingInt(Map::size))
                .orElseGet(() -> Map.of(
                        path,
                        each.stream().map(found -> found.get(path)).distinct().collect(joining(", or ")))));
    }

    private Map<String, String> failuresOf(@Nullable Object property, @Nullable Object value, String path) {
        InputCheck apart = new InputCheck(schema);
        apart.checkValue(property, value, path);
        return apart.failures;
    }

    /** As JSON, in which 1 and 1.0 are the same. */
    private static List<String> choices(@Nullable Object property, @Nullable Object type) {
        return Data.at(property, "const") != null
                ? List.of(Json.compact(Data.at(property, "const")))
                : Data.listAt(type, "enum").stream()
                        .map(choice -> Json.compact(Data.at(choice, "value")))
                        .toList();
    }

    private static boolean isOfType(@Nullable Object value, String type) {
        return switch (type) {
            case "string" -> value instanceof String;
            case "boolean" -> value instanceof Boolean;
            // A simulated id is text, also where the real one would be a number.
            case "integer" -> value instanceof Long || String.valueOf(value).startsWith(SimulatedProvider.ID_PREFIX);
            case "number" -> value instanceof Number;
            case "array" -> value instanceof List;
            case "object" -> value instanceof Map;
            default -> true;
        };
    }
}
