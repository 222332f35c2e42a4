package dev.plinth.scaffold.schema;

import dev.plinth.core.diagnostic.Diagnostics;
import dev.plinth.core.input.Sources;
import dev.plinth.core.source.Limits;
import dev.plinth.core.source.Span;
import dev.plinth.core.syntax.Data;
import dev.plinth.core.syntax.Documents;
import dev.plinth.core.syntax.Json;
import dev.plinth.core.syntax.Node;
import dev.plinth.generator.bindings.PulumiSchema;
import dev.plinth.scaffold.proto.ProtoNames;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A Pulumi package schema as it was read, with the position of each part. */
public record SchemaFile(Node document, PulumiSchema schema) {
    /** {@code version} is the plugin's, or empty for the one that the schema states. */
    public static Optional<SchemaFile> read(Path file, String version, Diagnostics problems) {
        int errors = problems.errorCount();
        Optional<Node> document = Sources.read(file, Limits.SCHEMA_MEGABYTES, problems)
                .flatMap(source -> Documents.parseLarge(source, problems));
        if (problems.errorCount() > errors) {
            return Optional.empty();
        }
        Node root = document.orElseGet(() -> Data.toNode(null, Span.ofFile(file.toString())));
        Map<String, @Nullable Object> data = Data.mapAt(Data.of(root));
        if (!version.isEmpty()) {
            data.put("version", version);
        }
        // A provider's own inputs are usually the same, and then add nothing.
        Map<String, @Nullable Object> settings = Data.mapAt(data, "config", "variables");
        Data.mapAt(data, "provider", "inputProperties").forEach(settings::putIfAbsent);
        data.put("provider", Json.object("inputProperties", settings));
        SchemaFile read = new SchemaFile(root, new PulumiSchema(data));
        new SchemaMistakes(read, problems).find();
        return Optional.of(read).filter(any -> problems.errorCount() == errors);
    }

    /** That of the last of these keys that is there. */
    Span spanOf(String... keys) {
        Span span = document.span();
        Node here = document;
        for (String key : keys) {
            Optional<Node.Entry> entry = here instanceof Node.Mapping object ? object.find(key) : Optional.empty();
            if (entry.isEmpty()) {
                break;
            }
            span = entry.get().key().span();
            here = entry.get().value();
        }
        return span;
    }

    /** The package's name as one word, for folders and packages. */
    String provider() {
        String word = ProtoNames.snake(schema.name()).replace("_", "");
        // In a proto package of these names, the imports' own names could not be reached.
        return Set.of("google", "buf", "plinth", "multi", "target").contains(word) ? word + "cloud" : word;
    }

    /** The package's name in PascalCase, as it writes that itself. */
    String title() {
        String shown = Data.textAt(schema.data(), "displayName").replaceAll("[^A-Za-z0-9]", "");
        return ProtoNames.pascal(
                shown.equalsIgnoreCase(provider()) && !shown.matches(".*[A-Z]{2}.*") ? shown : schema.name());
    }
}
