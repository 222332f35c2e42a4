package dev.plinth.core.load.manifests;

import com.google.protobuf.Descriptors.Descriptor;
import com.google.protobuf.Message;
import dev.plinth.core.bind.Binder;
import dev.plinth.core.bind.Deprecations;
import dev.plinth.core.bind.Keys;
import dev.plinth.core.diagnostic.Code;
import dev.plinth.core.diagnostic.Diagnostic;
import dev.plinth.core.diagnostic.Diagnostics;
import dev.plinth.core.diagnostic.Excerpt;
import dev.plinth.core.diagnostic.Suggestions;
import dev.plinth.core.environment.Layer;
import dev.plinth.core.expression.Instances;
import dev.plinth.core.kind.Kind;
import dev.plinth.core.load.environments.Environment;
import dev.plinth.core.load.environments.Environments;
import dev.plinth.core.load.versions.VersionChooser;
import dev.plinth.core.manifest.AdoptedIds;
import dev.plinth.core.manifest.ComputedValues;
import dev.plinth.core.manifest.Link;
import dev.plinth.core.manifest.LockedField;
import dev.plinth.core.manifest.Manifest;
import dev.plinth.core.manifest.SopsSecrets;
import dev.plinth.core.schema.FieldPath;
import dev.plinth.core.schema.Property;
import dev.plinth.core.schema.Shape;
import dev.plinth.core.syntax.Node;
import dev.plinth.v1.Metadata;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;

/** Reads the sections of one document whose kind is known. */
final class ManifestBinding {
    private static final Map<List<Object>, Keys> KEYS = new ConcurrentHashMap<>();

    private final Kind kind;
    private final Envelope envelope;
    private final Diagnostics problems;
    private final Environment environment;
    private final Environments environments;
    private final Optional<String> chosen;
    private final SpecLayers layers;
    private final int errorsBefore;
    private final SpecVersion version;
    private final Node spec;
    private final Node.Mapping document;
    private final Keys keys;
    private final Binder binder;

    /** {@code chosen} is the environment that the run has asked for, if any. */
    ManifestBinding(
            Kind kind,
            Optional<LaterSpec> later,
            Envelope envelope,
            List<Layer> defaults,
            Environments environments,
            Environment environment,
            Optional<String> chosen,
            VersionChooser versions,
            Instances instances,
            Diagnostics problems) {
        this.kind = kind;
        this.envelope = envelope;
        this.problems = problems;
        this.environment = environment;
        this.environments = environments;
        Node.Mapping written = envelope.flattened();
        this.chosen = chosen;
        this.errorsBefore = problems.errorCount();
        List<Layer> all = new ArrayList<>(defaults);
        all.addAll(environments.layers(environment, kind, envelope.declared("name")));
        all.add(Layer.ofManifest(envelope.section("spec")));
        this.layers = new SpecLayers(
                kind, later, all, environment, environments.scopeOnDemand(environment), instances, problems);
        this.version = new SpecVersion(
                kind,
                layers.merged(),
                environment.name(),
                Manifest.SPEC.locate(written).key(),
                versions,
                problems);
        this.spec = version.spec();
        this.document = written.with("spec", spec);
        this.keys = KEYS.computeIfAbsent(
                List.of(
                        kind.spec().getDescriptorForType(),
                        kind.providerConfig().map(Message::getDescriptorForType)),
                any -> keysOf(kind));
        this.binder = new Binder(document, keys, problems);
    }

    private static Keys keysOf(Kind kind) {
        Map<String, Descriptor> sections = new HashMap<>(
                Map.of("metadata", Metadata.getDescriptor(), "spec", kind.spec().getDescriptorForType()));
        kind.providerConfig().ifPresent(config -> sections.put("providerConfig", config.getDescriptorForType()));
        return new Keys(Envelope.MANIFEST_KEYS, sections);
    }

    Manifest bind() {
        envelope.reportStrays(keys, problems).forEach(binder::excuse);
        Planton.Settings settings = Planton.takeSettings(envelope.section("metadata"), kind, problems);
        Metadata metadata =
                inEnvironment(binder.bind(Metadata.getDefaultInstance(), settings.metadata(), Manifest.METADATA));
        Message bound = binder.bindSpec(kind.spec(), spec, Manifest.SPEC);
        ComputedValues computed = ComputedValues.of(layers.expressions(), binder.deferred());
        Optional<Message> config = envelope.find("providerConfig").flatMap(this::providerConfig);
        List<Link> links = Link.in(metadata, binder.sawLink() ? Manifest.values(bound, config) : List.of());
        links.addAll(computed.links());
        Manifest manifest = new Manifest(
                kind,
                metadata,
                bound,
                config,
                settings.context(),
                environment.providers(),
                environment.providerBlocks(),
                layers.layers(),
                version.release(bound),
                links,
                document,
                List.of(),
                List.of(),
                computed);
        if (envelope.isPartial()) {
            binder.checkRulesOfWhatIsSet();
        } else {
            binder.checkRules();
        }
        ManifestName.check(manifest, problems);
        AdoptedIds.check(envelope.section("metadata"), problems);
        computed.deferred().forEach(value -> value.refusal().ifPresent(problems::add));
        List<LockedField> locked = layers.checkLocks(problems);
        warnOfUnused(manifest);
        Deprecations.ofKind(
                        kind.name(), bound.getDescriptorForType(), () -> manifest.spanOf(FieldPath.ROOT.key("kind")))
                .ifPresent(problems::add);
        Link.check(manifest, problems);
        if (binder.sawSops()) {
            SopsSecrets.check(manifest, problems);
        }
        if (problems.errorCount() > errorsBefore) {
            suggestEnvironment(metadata);
            return manifest;
        }
        // A kind's own checks rely on its required fields.
        return version.withoutStandIn(
                envelope.isPartial() ? manifest : manifest.withFindings(OwnChecks.run(manifest, locked, problems)));
    }

    private Metadata inEnvironment(Metadata metadata) {
        FieldPath path = Manifest.METADATA.key("env");
        String env = chosen.orElse(metadata.getEnv());
        if (!metadata.getEnv().isEmpty() && !metadata.getEnv().equals(env)) {
            problems.error(
                    Code.WRONG_ENVIRONMENT,
                    path.locate(document).span(),
                    path.toString(),
                    "this manifest is for the environment " + Excerpt.quote(metadata.getEnv()) + ", but the run is for "
                            + env,
                    "Remove metadata.env to let it go to any environment.");
        } else if (environment.isAbstract()) {
            problems.error(
                    Code.WRONG_ENVIRONMENT,
                    path.locate(document).span(),
                    path.toString(),
                    "the environment " + environment.name() + " is abstract: it is only there to be extended",
                    "Name one that extends it.");
        } else if (!env.isEmpty()
                && !env.equals(Manifest.DEFAULT_ENV)
                && !environments.names().isEmpty()
                && !environments.names().contains(env)
                && !environments.exists(env)) {
            Diagnostic unknown = Diagnostic.error(
                    Code.WRONG_ENVIRONMENT,
                    path.locate(document).span(),
                    path.toString(),
                    "there is no environment " + Excerpt.quote(env) + ", so no inputs and no locks apply",
                    Suggestions.hint(env, environments.names(), "There are"));
            problems.add(environments.names().stream().anyMatch(env::equalsIgnoreCase) ? unknown : unknown.asWarning());
        }
        return env.equals(Manifest.DEFAULT_ENV) || env.equals(metadata.getEnv())
                ? metadata
                : metadata.toBuilder().setEnv(env).build();
    }

    /** An application's manifest is incomplete by design until an environment fills it in. */
    private void suggestEnvironment(Metadata metadata) {
        if (metadata.getEnv().isEmpty()
                && chosen.isEmpty()
                && !environments.names().isEmpty()
                && Shape.of(kind.spec().getDescriptorForType()).properties().stream()
                        .anyMatch(field -> field.isRequired()
                                && FieldPath.ROOT.field(field).locate(spec).value() == null)) {
            problems.warning(
                    Code.WRONG_ENVIRONMENT,
                    Manifest.SPEC.locate(document).key(),
                    "spec",
                    "no environment was chosen to supply what is missing",
                    "Pass --env, or set metadata.env. There are: " + String.join(", ", environments.names()) + ".");
        }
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
                        path + " has no effect: the resources of " + kind.name() + " cannot carry it",
                        "Remove it, or keep it as a note.");
            }
        }
    }
}
