package dev.plinth.cli;

import com.google.protobuf.Descriptors.Descriptor;
import com.google.protobuf.Descriptors.GenericDescriptor;
import dev.plinth.core.blueprint.Blueprint;
import dev.plinth.core.diagnostic.Excerpt;
import dev.plinth.core.diagnostic.Refusal;
import dev.plinth.core.kind.Kind;
import dev.plinth.core.kind.LaterVersion;
import dev.plinth.core.reference.KindFile;
import dev.plinth.core.syntax.Data;
import dev.plinth.core.syntax.Json;
import dev.plinth.generator.docs.SchemaWriter;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** One version of a kind, as {@code KIND} or {@code KIND@v2} names it on a command line. */
record KindVersion(Kind kind, Optional<LaterVersion> later) {
    private static final String FIRST = "v1";

    static KindVersion named(String written, ProjectKinds kinds) {
        String[] parts = written.split("@", 2);
        List<KindVersion> all = allOf(kinds.named(parts[0]));
        String wanted = parts.length == 1 ? FIRST : parts[1];
        return all.stream()
                .filter(version -> version.name().equals(wanted))
                .findFirst()
                .orElseThrow(() -> new Refusal(all.get(0).kind.name() + " has no version " + Excerpt.quote(wanted)
                        + ". It has: "
                        + String.join(", ", all.stream().map(KindVersion::name).toList()) + "."));
    }

    /** The oldest first. */
    static List<KindVersion> allOf(Kind kind) {
        return Stream.concat(
                        Stream.of(new KindVersion(kind, Optional.empty())),
                        kind.laterVersions().stream().map(version -> new KindVersion(kind, Optional.of(version))))
                .toList();
    }

    String name() {
        return later.map(LaterVersion::name).orElse(FIRST);
    }

    Descriptor spec() {
        return later.map(LaterVersion::spec).orElseGet(kind::spec).getDescriptorForType();
    }

    /** A module's has been generated, and a blueprint's is written now. */
    String schema() {
        return kind instanceof Blueprint
                ? Json.pretty(new SchemaWriter(comments()).write(kind))
                : KindFile.SCHEMA.read(kind, later);
    }

    /** The comment of each message and field. */
    Function<GenericDescriptor, String> comments() {
        if (kind instanceof Blueprint blueprint) {
            Map<String, String> own = blueprint.comments();
            return declaration -> Optional.ofNullable(own.get(declaration.getFullName()))
                    .orElseGet(() -> DocumentKind.comment(declaration));
        }
        Object generated = Data.parse("comments.json", KindFile.COMMENTS.read(kind, later));
        return declaration -> Data.textAt(generated, declaration.getFullName());
    }
}
