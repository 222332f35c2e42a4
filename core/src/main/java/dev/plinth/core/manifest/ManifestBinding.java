package dev.plinth.core.manifest;

import com.google.protobuf.Descriptors.Descriptor;
import com.google.protobuf.Message;
import dev.plinth.core.bind.Binder;
import dev.plinth.core.bind.Keys;
import dev.plinth.core.diagnostic.Code;
import dev.plinth.core.diagnostic.Diagnostics;
import dev.plinth.core.kind.Kind;
import dev.plinth.core.schema.FieldPath;
import dev.plinth.core.schema.Property;
import dev.plinth.core.schema.Shape;
import dev.plinth.core.syntax.Node;
import dev.plinth.v1.Metadata;
import dev.plinth.v1.ProviderDefaults;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Reads the sections of one document whose kind is known. */
final class ManifestBinding {
    private final Kind kind;
    private final Envelope envelope;
    private final Diagnostics problems;
    private final Node.Mapping document;
    private final Keys keys;
    private final Binder binder;

    ManifestBinding(Kind kind, Envelope envelope, Diagnostics problems) {
        Map<String, Descriptor> sections = new HashMap<>(
                Map.of("metadata", Metadata.getDescriptor(), "spec", kind.spec().getDescriptorForType()));
        kind.providerConfig().ifPresent(config -> sections.put("providerConfig", config.getDescriptorForType()));
        this.kind = kind;
        this.envelope = envelope;
        this.problems = problems;
        this.document = envelope.flattened();
        this.keys = new Keys(Envelope.MANIFEST_KEYS, sections);
        this.binder = new Binder(document, keys, problems);
    }

    Manifest bind() {
        int errors = problems.errorCount();
        envelope.reportStrays(keys, problems).forEach(binder::excuse);
        Planton.Settings settings = Planton.takeSettings(section("metadata"), kind, problems);
        Manifest manifest = new Manifest(
                kind,
                binder.bind(Metadata.getDefaultInstance(), settings.metadata(), Manifest.METADATA),
                binder.bind(kind.spec(), section("spec"), Manifest.SPEC),
                envelope.find("providerConfig").flatMap(this::providerConfig),
                settings.context(), ProviderDefaults.getDefaultInstance(),
                document);
        binder.checkRules();
        warnOfUnused(manifest);
        Link.check(manifest, problems);
        if (problems.errorCount() == errors) {
            kind.check(manifest, new Findings(manifest, problems));
        }
        return manifest;
    }

    /** An absent section reads as an empty one, so that its rules say what it lacks. */
    private Node section(String name) {
        return envelope.find(name).map(Node.Entry::value).orElseGet(() -> new Node.Mapping(document.span(), List.of()));
    }

    private Optional<Message> providerConfig(Node.Entry entry) {
        if (kind.providerConfig().isEmpty()) {
            entry.value().hide();
            problems.error(
                    Code.UNKNOWN_FIELD,
                    entry.key().span(),
                    "providerConfig",
                    kind.name() + " takes no providerConfig",
                    "Remove it.");
        }
        return kind.providerConfig().map(empty -> binder.bind(empty, entry.value(), Manifest.PROVIDER_CONFIG));
    }

    private void warnOfUnused(Manifest manifest) {
        envelope.find("status").ifPresent(status -> {
            status.value().hide();
            if (!(status.value() instanceof Node.Mapping object
                    && object.entries().isEmpty())) {
                problems.warning(
                        Code.NO_EFFECT,
                        status.key().span(),
                        "status",
                        "status has no effect: outputs come from the deployed stack",
                        "Remove it.");
            }
        });
        for (String name : kind.options().getUnusedMetadataList()) {
            Property unused = Shape.of(Metadata.getDescriptor()).find(name).orElseThrow();
            if (unused.isSetIn(manifest.metadata())) {
                FieldPath path = Manifest.METADATA.field(unused);
                problems.warning(
                        Code.NO_EFFECT,
                        path.locate(document).key(),
                        path.toString(),
                        path + " has no effect: the resources of a " + kind.name() + " cannot carry it",
                        "Remove it, or keep it as a note.");
            }
        }
    }
}
