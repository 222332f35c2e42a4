package dev.plinth.core.explain;

import com.google.protobuf.Descriptors.Descriptor;
import com.google.protobuf.Descriptors.GenericDescriptor;
import dev.plinth.core.blueprint.Blueprint;
import dev.plinth.core.kind.Kind;
import dev.plinth.core.kind.LaterVersion;
import dev.plinth.core.reference.KindFile;
import dev.plinth.core.reference.ProtoSources;
import dev.plinth.core.syntax.Data;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** One version of a kind. */
public record KindVersion(Kind kind, Optional<LaterVersion> later) {
    public static final String FIRST = "v1";

    public static KindVersion firstOf(Kind kind) {
        return new KindVersion(kind, Optional.empty());
    }

    /** The oldest first. */
    public static List<KindVersion> allOf(Kind kind) {
        return Stream.concat(
                        Stream.of(firstOf(kind)),
                        kind.laterVersions().stream().map(version -> new KindVersion(kind, Optional.of(version))))
                .toList();
    }

    public String name() {
        return later.map(LaterVersion::name).orElse(FIRST);
    }

    public String apiVersion() {
        return LaterVersion.GROUP + name();
    }

    public Descriptor spec() {
        return later.map(LaterVersion::spec).orElseGet(kind::spec).getDescriptorForType();
    }

    /** The comment of each message and field. */
    public Function<GenericDescriptor, String> comments() {
        if (kind instanceof Blueprint blueprint) {
            Map<String, String> own = blueprint.comments();
            return declaration -> Optional.ofNullable(own.get(declaration.getFullName()))
                    .orElseGet(() -> ProtoSources.commentInCore(declaration));
        }
        Object generated = Data.parse("comments.json", KindFile.COMMENTS.read(kind, later));
        return declaration -> Data.textAt(generated, declaration.getFullName());
    }
}
