package dev.plinth.scaffold.schema;

import dev.plinth.core.syntax.Data;
import dev.plinth.core.syntax.Json;
import dev.plinth.generator.bindings.PulumiSchema;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Cuts a schema down to what bindings and the sandbox need: tokens, names, types and marks, and no prose. */
final class SchemaFacts {
    private static final List<String> PLAIN = List.of(
            "type",
            "$ref",
            "const",
            "default",
            "secret",
            "willReplaceOnChanges",
            "replaceOnChanges",
            "required",
            "requiredInputs");

    private final PulumiSchema schema;
    private final Map<String, @Nullable Object> types = new TreeMap<>();
    private final Deque<String> wanted = new ArrayDeque<>();

    private SchemaFacts(PulumiSchema schema) {
        this.schema = schema;
    }

    static Map<String, @Nullable Object> ofResource(PulumiSchema schema, String token) {
        SchemaFacts facts = new SchemaFacts(schema);
        return facts.with("resources", Map.of(token, facts.entry(Data.at(schema.data(), "resources", token))), "name");
    }

    static Map<String, @Nullable Object> ofProvider(PulumiSchema schema) {
        SchemaFacts facts = new SchemaFacts(schema);
        return facts.with(
                "provider",
                facts.entry(Data.at(schema.data(), "provider")),
                "name",
                "repository",
                "license",
                "pluginDownloadURL");
    }

    private Map<String, @Nullable Object> with(String key, Object part, String... copied) {
        Map<String, @Nullable Object> facts = new LinkedHashMap<>();
        Stream.of(copied)
                .filter(name -> Data.at(schema.data(), name) != null)
                .forEach(name -> facts.put(name, Data.at(schema.data(), name)));
        while (!wanted.isEmpty()) {
            String token = wanted.pop();
            Object type = Data.at(schema.data(), "types", token);
            if (type != null && !types.containsKey(token)) {
                types.put(token, entry(type));
            }
        }
        facts.putAll(Json.object("version", schema.version(), key, part, "types", types));
        return facts;
    }

    private Map<String, @Nullable Object> entry(@Nullable Object whole) {
        Map<String, @Nullable Object> kept = new LinkedHashMap<>();
        Data.mapAt(whole).forEach((key, value) -> {
            if (PLAIN.contains(key)) {
                kept.put(key, value);
            }
            switch (key) {
                case "$ref" -> PulumiSchema.referredType(String.valueOf(value)).ifPresent(wanted::add);
                case "deprecationMessage" -> kept.put("deprecated", true);
                case "items", "additionalProperties" -> kept.put(key, entry(value));
                case "oneOf" ->
                    kept.put(key, Data.listAt(value).stream().map(this::entry).toList());
                case "enum" ->
                    kept.put(
                            key,
                            Data.listAt(value).stream()
                                    .map(choice -> Json.object("value", Data.at(choice, "value")))
                                    .toList());
                case "properties", "inputProperties" -> {
                    Map<String, @Nullable Object> properties = Data.mapAt(value);
                    properties.replaceAll((name, property) -> entry(property));
                    kept.put(key, properties);
                }
                default -> {}
            }
        });
        return kept;
    }
}
