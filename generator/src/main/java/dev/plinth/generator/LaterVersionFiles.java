package dev.plinth.generator;

import static java.util.stream.Collectors.joining;

import dev.plinth.core.diagnostic.Diagnostics;
import dev.plinth.core.kind.LaterVersion;
import dev.plinth.core.manifest.Manifest;
import dev.plinth.core.reference.FieldFacts;
import dev.plinth.core.reference.KindFile;
import dev.plinth.core.schema.FieldPath;
import dev.plinth.core.schema.Property;
import dev.plinth.core.schema.Shape;
import dev.plinth.core.syntax.Json;
import dev.plinth.generator.docs.ExampleWriter;
import dev.plinth.generator.docs.ReadmeTables;
import dev.plinth.generator.docs.SchemaWriter;
import dev.plinth.generator.model.JavaText;
import dev.plinth.generator.model.KindModel;
import dev.plinth.generator.model.Protos;
import dev.plinth.generator.model.Templates;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;

/** What a kind's folder holds for its later versions: their reference files, and the conversions, which are written once. */
record LaterVersionFiles(KindModel kind, Protos protos, Workspace workspace) {
    /** {@code resources} is the folder for the reference files. */
    void write(String resources, Function<KindModel, Map<String, String>> comments, Diagnostics problems) {
        for (KindModel later : kind.later()) {
            String apiVersion = LaterVersion.GROUP + later.version();
            workspace.always(
                    resources + KindFile.EXAMPLE.path(kind.name(), later.version()),
                    ExampleWriter.of(later, protos, problems)
                            .replace("apiVersion: " + Manifest.API_VERSION, "apiVersion: " + apiVersion));
            workspace.always(
                    resources + KindFile.SCHEMA.path(kind.name(), later.version()),
                    Json.pretty(FieldPath.parse("properties.apiVersion.default")
                            .replaceIn(new SchemaWriter(protos::comment).write(later), apiVersion)));
            Map<String, String> both = new TreeMap<>(comments.apply(kind));
            both.putAll(comments.apply(later));
            workspace.always(resources + KindFile.COMMENTS.path(kind.name(), later.version()), Json.pretty(both));
            writeConversion(later);
        }
    }

    /** The README's tables of their fields. */
    String tables() {
        return kind.later().stream()
                .map(later -> new ReadmeTables(protos)
                        .write(later)
                        .replaceFirst("\n## Fields", "## Fields in " + LaterVersion.GROUP + later.version())
                        .replaceFirst("(?s)## Outputs\n.*", ""))
                .collect(joining());
    }

    private void writeConversion(KindModel later) {
        String name = LaterVersion.conversionClass(later.version());
        List<String> left = new ArrayList<>();
        compare(Shape.of(later.specType()), Shape.of(kind.specType()), "", "", new HashSet<>(), left);
        if (left.isEmpty()) {
            left.add("Each field has one of the same name and type in " + kind.version()
                    + ", so nothing is left to write.");
        }
        workspace.once(
                kind.moduleSource(name),
                Templates.fill(
                        "Conversion.java",
                        Map.of(
                                "PACKAGE", kind.javaPackage(),
                                "CLASS", name,
                                "KIND", kind.name(),
                                "SPEC", JavaText.classOf(later.specType()).canonicalName(),
                                "FIRST", kind.version(),
                                "LATER", later.version(),
                                "LEFT",
                                        left.stream()
                                                .map(line -> "        // " + JavaText.comment(line))
                                                .collect(joining("\n")))));
    }

    private void compare(
            Shape own, Shape first, String path, String firstPath, Set<List<Shape>> seen, List<String> left) {
        if (own.equals(first) || !seen.add(List.of(own, first))) {
            return;
        }
        Set<Property> matched = new HashSet<>();
        for (Property field : own.properties()) {
            Property other = first.counterpartOf(field).orElse(null);
            if (other == null) {
                left.add("To write: " + kind.version() + " has no " + path + field.name()
                        + ", so a manifest that has it is refused.");
                continue;
            }
            matched.add(other);
            if (field.object().isPresent()
                    && other.object().isPresent()
                    && field.isList() == other.isList()
                    && field.isMap() == other.isMap()) {
                String step = field.field().isRepeated() ? "[]." : ".";
                compare(
                        field.object().get(),
                        other.object().get(),
                        path + field.name() + step,
                        firstPath + other.name() + step,
                        seen,
                        left);
            } else if (!FieldFacts.type(field).equals(FieldFacts.type(other))) {
                left.add("To write: " + path + field.name() + " has the type " + FieldFacts.type(field) + ", and in "
                        + kind.version() + " " + FieldFacts.type(other) + ".");
            }
        }
        first.properties().stream()
                .filter(other -> !matched.contains(other))
                .forEach(other -> left.add("Nothing sets " + firstPath + other.name() + " of " + kind.version() + " yet"
                        + (other.isRequired() ? ", which is required." : ".")));
    }
}
