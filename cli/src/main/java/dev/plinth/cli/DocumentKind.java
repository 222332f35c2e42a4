package dev.plinth.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.io.Resources;
import com.google.protobuf.Descriptors.Descriptor;
import dev.plinth.core.kind.KindNames;
import dev.plinth.core.kind.Kinds;
import dev.plinth.core.manifest.Definition;
import dev.plinth.core.reference.ProtoSources;
import dev.plinth.generator.docs.SchemaWriter;
import dev.plinth.v1.BlueprintDocument;
import dev.plinth.v1.PolicyDocument;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The documents that have a {@code kind} and are no manifests. */
enum DocumentKind {
    BLUEPRINT(Definition.BLUEPRINT),
    POLICY(Definition.POLICY);

    private final String kind;

    DocumentKind(String kind) {
        this.kind = kind;
    }

    static Optional<DocumentKind> named(String written, Kinds kinds) {
        return Stream.of(values())
                .filter(document -> document.spellings(kinds).stream().anyMatch(written::equalsIgnoreCase))
                .findFirst();
    }

    String kind() {
        return kind;
    }

    /** A company's kind may have the bare name. */
    List<String> spellings(Kinds kinds) {
        String qualified = KindNames.BUILT_IN + "." + kind;
        return kinds.named(kind).isEmpty() ? List.of(kind, qualified) : List.of(qualified);
    }

    Descriptor type() {
        return this == BLUEPRINT ? BlueprintDocument.getDescriptor() : PolicyDocument.getDescriptor();
    }

    Object schema() {
        return new SchemaWriter(ProtoSources::commentInCore).writeDocument(kind, type());
    }

    String example() {
        try {
            return Resources.toString(
                    Resources.getResource(DocumentKind.class, "/META-INF/plinth/examples/" + kind + ".yaml"), UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
