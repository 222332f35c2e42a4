package dev.plinth.lsp.syntax;

import com.google.common.cache.Cache;
import com.google.common.cache.CacheBuilder;
import com.google.protobuf.Descriptors.GenericDescriptor;
import dev.plinth.core.explain.KindVersion;
import dev.plinth.core.kind.Kind;
import dev.plinth.core.reference.ProtoSources;
import dev.plinth.core.schema.Property;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;

/** A field of a proto. {@code kind} is the one whose comments describe it, unless core's do. */
public record Field(Property property, Optional<KindVersion> kind) {
    private static final Cache<Kind, Map<String, Function<GenericDescriptor, String>>> COMMENTS =
            CacheBuilder.newBuilder().weakKeys().maximumSize(100).build();

    /** Such as {@code plinth.v1.ValueFrom.name}. */
    public String id() {
        return property.field().getFullName();
    }

    public String description() {
        return commentOn(property.field(), kind);
    }

    public static String commentOn(GenericDescriptor declaration, Optional<KindVersion> kind) {
        return kind.map(version -> COMMENTS.asMap()
                        .computeIfAbsent(version.kind(), any -> new ConcurrentHashMap<>())
                        .computeIfAbsent(version.name(), any -> version.comments())
                        .apply(declaration))
                .filter(comment -> !comment.isEmpty())
                .orElseGet(() -> ProtoSources.commentInCore(declaration));
    }
}
