package dev.plinth.cli;

import dev.plinth.core.blueprint.Blueprint;
import dev.plinth.core.diagnostic.TextReport;
import dev.plinth.core.explain.KindVersion;
import dev.plinth.core.kind.Kind;
import dev.plinth.core.kind.KindNames;
import dev.plinth.core.kind.Kinds;
import dev.plinth.core.kind.LaterVersion;
import dev.plinth.core.reference.KindFile;
import dev.plinth.core.schema.FieldPath;
import dev.plinth.core.syntax.Data;
import dev.plinth.core.syntax.Json;
import dev.plinth.generator.docs.SchemaWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** {@code plinth schema}. */
@Command(name = "schema", description = "Print the JSON Schema of one kind's manifests, or of all, for editors.")
final class SchemaCommand extends PlinthCommand {
    @Parameters(paramLabel = "KIND", arity = "0..1", description = "A kind, Blueprint or Policy.")
    private @Nullable String kind;

    @Override
    public Integer call() {
        String name = kind;
        host().out()
                .print(
                        name == null
                                ? ofAll(ProjectKinds.here(host()), host())
                                : DocumentKind.named(name, host().kinds())
                                        .map(document -> Json.pretty(schemaOf(document, host().kinds())))
                                        .orElseGet(() -> ofOne(name)));
        return 0;
    }

    private String ofOne(String name) {
        ProjectKinds known = ProjectKinds.here(host());
        Kinds kinds = known.kinds();
        KindVersion version = known.version(name);
        Kind named = version.kind();
        if (name.contains("@")) {
            return Json.pretty(schemaOf(version, kinds));
        }
        if (!named.laterVersions().isEmpty()) {
            return Json.pretty(combined(List.of(named), List.of(), kinds));
        }
        return kinds.namesakes(named).isEmpty() && KindNames.isBare(name, named)
                ? textOf(version)
                : Json.pretty(schemaOf(version, kinds));
    }

    /** It accepts all that a project's files may hold, and warns of the blueprints that it leaves out. */
    static String ofAll(ProjectKinds known, Host host) {
        if (!known.warnings().isEmpty()) {
            host.err().println(TextReport.plain(known.warnings()));
        }
        return Json.pretty(combined(known.usable(), List.of(DocumentKind.values()), known.kinds()));
    }

    /** Definitions are named after their protos, so those that kinds share fall together. */
    private static Object combined(List<Kind> some, List<DocumentKind> documents, Kinds kinds) {
        Map<String, @Nullable Object> definitions = new TreeMap<>();
        List<Object> names = new ArrayList<>();
        List<Object> cases = new ArrayList<>();
        Object dialect = null;
        for (Kind each : some) {
            Object chosen = null;
            for (KindVersion version : KindVersion.allOf(each)) {
                Map<String, @Nullable Object> schema = schemaOf(version, kinds);
                definitions.putAll(Data.mapAt(schema.remove("definitions")));
                dialect = schema.remove("$schema");
                chosen = version.later().isEmpty()
                        ? schema
                        : Json.object("if", hasApiVersion(version.later().get()), "then", schema, "else", chosen);
            }
            names.addAll(spellingsOf(each, kinds));
            cases.add(Json.object("if", kindIsOneOf(spellingsOf(each, kinds)), "then", chosen));
        }
        for (DocumentKind document : documents) {
            Map<String, @Nullable Object> schema = schemaOf(document, kinds);
            definitions.putAll(Data.mapAt(schema.remove("definitions")));
            dialect = schema.remove("$schema");
            names.addAll(document.spellings(kinds));
            cases.add(Json.object("if", kindIsOneOf(document.spellings(kinds)), "then", schema));
        }
        Map<String, @Nullable Object> all =
                Json.object("$schema", dialect, "title", "Plinth manifest", "type", "object");
        all.putAll(kindIsOneOf(names));
        all.putAll(Json.object("allOf", cases, "definitions", definitions));
        return all;
    }

    private static Map<String, @Nullable Object> schemaOf(KindVersion version, Kinds kinds) {
        return Data.mapAt(FieldPath.parse("properties.kind.enum")
                .replaceIn(Data.parse("schema.json", textOf(version)), spellingsOf(version.kind(), kinds)));
    }

    private static Map<String, @Nullable Object> schemaOf(DocumentKind document, Kinds kinds) {
        return Data.mapAt(
                FieldPath.parse("properties.kind.enum").replaceIn(document.schema(), document.spellings(kinds)));
    }

    /** A module's has been generated, and a blueprint's is written now. */
    private static String textOf(KindVersion version) {
        return version.kind() instanceof Blueprint
                ? Json.pretty(new SchemaWriter(version.comments()).write(version.kind()))
                : KindFile.SCHEMA.read(version.kind(), version.later());
    }

    /** The names that mean it here. */
    private static List<String> spellingsOf(Kind kind, Kinds kinds) {
        return Stream.concat(KindNames.of(kind).stream(), Stream.of(kind.qualifiedName()))
                .filter(name -> kinds.find(name).equals(Optional.of(kind)))
                .toList();
    }

    private static Object hasApiVersion(LaterVersion version) {
        return Json.object(
                "properties", Map.of("apiVersion", Map.of("const", version.apiVersion())),
                "required", List.of("apiVersion"));
    }

    private static Map<String, @Nullable Object> kindIsOneOf(List<?> names) {
        return Json.object("properties", Map.of("kind", Map.of("enum", names)), "required", List.of("kind"));
    }
}
