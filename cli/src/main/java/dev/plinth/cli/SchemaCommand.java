package dev.plinth.cli;

import dev.plinth.core.kind.Kind;
import dev.plinth.core.kind.Kinds;
import dev.plinth.core.reference.KindFile;
import dev.plinth.core.syntax.Data;
import dev.plinth.core.syntax.Json;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** {@code plinth schema}. */
@Command(name = "schema", description = "Print the JSON Schema of one kind's manifests, or of all, for editors.")
final class SchemaCommand extends PlinthCommand {
    @Parameters(paramLabel = "KIND", arity = "0..1")
    private @Nullable String kind;

    @Override
    public Integer call() {
        host().out()
                .print(kind == null ? Json.pretty(combined(host().kinds())) : KindFile.SCHEMA.read(host().kind(kind)));
        return 0;
    }

    /** Definitions are named after their protos, so those that kinds share fall together. */
    static Object combined(Kinds kinds) {
        Map<String, @Nullable Object> definitions = new TreeMap<>();
        List<Object> names = new ArrayList<>();
        List<Object> cases = new ArrayList<>();
        Object dialect = null;
        for (Kind each : kinds.all()) {
            Map<String, @Nullable Object> schema = Data.mapAt(Data.parse("schema.json", KindFile.SCHEMA.read(each)));
            definitions.putAll(Data.mapAt(schema.remove("definitions")));
            dialect = schema.remove("$schema");
            List<?> spellings = Data.listAt(schema, "properties", "kind", "enum");
            names.addAll(spellings);
            cases.add(Json.object("if", kindIsOneOf(spellings), "then", schema));
        }
        Map<String, @Nullable Object> all =
                Json.object("$schema", dialect, "title", "Plinth manifest", "type", "object");
        all.putAll(kindIsOneOf(names));
        all.putAll(Json.object("allOf", cases, "definitions", definitions));
        return all;
    }

    private static Map<String, @Nullable Object> kindIsOneOf(List<?> names) {
        return Json.object("properties", Map.of("kind", Map.of("enum", names)), "required", List.of("kind"));
    }
}
