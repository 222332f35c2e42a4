package dev.plinth.core.manifest;

import com.google.protobuf.Message;
import dev.plinth.core.api.Internal;
import dev.plinth.core.schema.Property;
import dev.plinth.core.schema.Shape;
import dev.plinth.core.schema.Types;
import dev.plinth.core.syntax.PackedNodes;
import dev.plinth.v1.Metadata;
import java.util.List;
import java.util.Optional;

/** Cuts a manifest down to what a project's checks need, which takes a fraction of the memory. */
@Internal
public final class Outlines {
    private Outlines() {}

    /** With all of its metadata and its spec, for policies to read. */
    public static Manifest withValuesOf(Manifest manifest) {
        return of(manifest, manifest.metadata(), manifest.spec());
    }

    public static Manifest of(Manifest manifest) {
        Metadata identity = Metadata.newBuilder()
                .setName(manifest.name())
                .setEnv(manifest.metadata().getEnv())
                .setOwnedBy(manifest.metadata().getOwnedBy())
                .setMovedFrom(manifest.metadata().getMovedFrom())
                .addAllExternal(manifest.metadata().getExternalList())
                .addAllEnvironments(manifest.metadata().getEnvironmentsList())
                .putAllExemptions(manifest.metadata().getExemptionsMap())
                .build();
        return of(manifest, identity, typedSpec(manifest.spec()));
    }

    private static Manifest of(Manifest manifest, Metadata metadata, Message spec) {
        return new Manifest(
                manifest.kind(),
                metadata,
                spec,
                manifest.providerConfig(),
                manifest.context(),
                manifest.providers(),
                manifest.providerBlocks(),
                List.of(),
                Optional.empty(),
                manifest.links(),
                PackedNodes.of(manifest.document()),
                manifest.holdings(),
                manifest.linkedChecks(),
                manifest.computed());
    }

    /** The spec without its own free-form values, which may be large. A map keeps its keys. */
    public static Message typedSpec(Message spec) {
        Message typed = spec;
        for (Property field : Shape.of(spec.getDescriptorForType()).properties()) {
            if (field.via().isEmpty() && field.holds(Types::isFreeForm) && field.isSetIn(spec)) {
                Message.Builder emptied = typed.toBuilder().clearField(field.field());
                // A rule may ask whether it is set.
                if (field.valueIn(spec) instanceof Message value) {
                    emptied.setField(field.field(), value.getDefaultInstanceForType());
                } else if (field.isMap()) {
                    for (Object entry : (List<?>) spec.getField(field.field())) {
                        emptied.addRepeatedField(
                                field.field(),
                                ((Message) entry)
                                        .toBuilder().clearField(field.element()).build());
                    }
                }
                typed = emptied.build();
            }
        }
        return typed;
    }
}
