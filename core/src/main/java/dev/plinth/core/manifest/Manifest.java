package dev.plinth.core.manifest;

import com.google.protobuf.Message;
import dev.plinth.core.api.Internal;
import dev.plinth.core.diagnostic.Excerpt;
import dev.plinth.core.environment.Layer;
import dev.plinth.core.expression.Scope;
import dev.plinth.core.kind.Kind;
import dev.plinth.core.kind.KindNames;
import dev.plinth.core.schema.FieldPath;
import dev.plinth.core.schema.Property;
import dev.plinth.core.schema.Shape;
import dev.plinth.core.schema.Values;
import dev.plinth.core.source.Span;
import dev.plinth.core.syntax.Json;
import dev.plinth.core.syntax.Node;
import dev.plinth.core.version.ChosenRelease;
import dev.plinth.v1.Metadata;
import dev.plinth.v1.ProviderDefaults;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A manifest that has passed every check, with its defaults applied.
 *
 * @param providerConfig the stack input's, where it had one
 * @param context the provider's context, where one of Project Planton's labels names it
 * @param providers where its environment deploys
 * @param providerBlocks the environment's other blocks, by provider
 * @param layers what was merged into its spec: those of its environment, then its own
 * @param release what it installs, where its kind has a version
 * @param document the merged nodes, from which a field's position is found
 * @param holdings what its kind's checks have found that it owns or uses, beyond what its proto says
 * @param linkedChecks those of its kind's checks that read other manifests
 * @param computed its expressions, and the values of its spec that are only stand-ins so far
 */
public record Manifest(
        Kind kind,
        Metadata metadata,
        Message spec,
        Optional<Message> providerConfig,
        Optional<String> context,
        ProviderDefaults providers,
        Map<String, Message> providerBlocks,
        List<Layer> layers,
        Optional<ChosenRelease> release,
        List<Link> links,
        Node document,
        List<Holding> holdings,
        List<LinkedCheck> linkedChecks,
        ComputedValues computed) {
    public static final String API_VERSION = "plinth.dev/v1";
    public static final String DEFAULT_ENV = Scope.DEFAULT_ENV;
    public static final FieldPath METADATA = FieldPath.ROOT.key("metadata");
    public static final FieldPath NAME = METADATA.key("name");
    public static final FieldPath EXTERNAL = METADATA.key("external");
    public static final FieldPath SPEC = FieldPath.ROOT.key("spec");
    public static final FieldPath PROVIDER_CONFIG = FieldPath.parse("providerConfig");

    public Manifest(
            Kind kind,
            Metadata metadata,
            Message spec,
            Optional<Message> providerConfig,
            Optional<String> context,
            ProviderDefaults providers,
            List<Layer> layers,
            Optional<ChosenRelease> release,
            List<Link> links,
            Node document) {
        this(
                kind,
                metadata,
                spec,
                providerConfig,
                context,
                providers,
                Map.of(),
                layers,
                release,
                links,
                document,
                List.of(),
                List.of(),
                ComputedValues.NONE);
    }

    /** The environment's block for a provider, as its {@code ProviderInput} declares it. */
    public <M extends Message> Optional<M> providerBlock(String provider, Class<M> type) {
        return Optional.ofNullable(providerBlocks.get(provider)).map(type::cast);
    }

    public String name() {
        return metadata.getName();
    }

    /** The environment that it deploys to, which is also the name of its Pulumi stack. */
    public String env() {
        return metadata.getEnv().isEmpty() ? DEFAULT_ENV : metadata.getEnv();
    }

    /** {@code Kind/name}. */
    public String id() {
        return kind.name() + "/" + name();
    }

    /** Its own labels, and the standard ones, which win. */
    public Map<String, String> labels() {
        Map<String, String> labels = new TreeMap<>(metadata.getLabelsMap());
        Map.of(
                        "resource", "true",
                        "kind", kind.name(),
                        "name", metadata.getName(),
                        "id", metadata.getId(),
                        "organization", metadata.getOrg(),
                        "environment", metadata.getEnv())
                .forEach((key, value) -> {
                    if (!value.isEmpty()) {
                        labels.put("plinth.dev/" + key, value);
                    }
                });
        return labels;
    }

    /** @deprecated It is equal for manifests that deploy to one place, but cannot say that two might. */
    @Deprecated
    public List<Object> target() {
        return Stream.<Stream<?>>of(
                        links.stream()
                                .filter(link -> link.type() == Link.Type.SELECTOR)
                                .map(link -> link.target().getName()),
                        providerConfig.stream(),
                        context.stream())
                .<Object>flatMap(part -> part)
                .toList();
    }

    @Internal
    public Manifest withSpec(Message other) {
        return copy(other, document, holdings, linkedChecks, computed);
    }

    @Internal
    public Manifest withFindings(Findings found) {
        return copy(spec, document, found.holdings(), found.linkedChecks(), computed);
    }

    /** With values in place of some stand-ins. Its links stay, since it still needs those manifests. */
    @Internal
    public Manifest completed(Message fullSpec, Node fullDocument, List<DeferredValue> left) {
        return copy(fullSpec, fullDocument, holdings, linkedChecks, new ComputedValues(computed.expressions(), left));
    }

    private Manifest copy(
            Message newSpec, Node nodes, List<Holding> held, List<LinkedCheck> checks, ComputedValues values) {
        return new Manifest(
                kind,
                metadata,
                newSpec,
                providerConfig,
                context,
                providers,
                providerBlocks,
                layers,
                release,
                links,
                nodes,
                held,
                checks,
                values);
    }

    public Span spanOf(FieldPath path) {
        return locate(path).span();
    }

    /** Finds a field under any of its names. */
    public FieldPath.Place locate(FieldPath path) {
        Map<String, Message> sections = new HashMap<>(Map.of("spec", spec));
        providerConfig.ifPresent(config -> sections.put("providerConfig", config));
        return path.withAliases(name -> Optional.ofNullable(sections.get(name))
                        .map(section -> Shape.of(section.getDescriptorForType())))
                .locate(document);
    }

    /** A path in the manifest starts at the manifest's own folder. One that a blueprint gives starts at the blueprint's. */
    public Path resolve(String path) {
        Span start = document.span();
        if (start.source().expansion().isPresent()) {
            start = ReferencedFile.placeOf(path, this)
                    .filter(place -> place.source().expansion().isPresent())
                    .orElse(start.shown());
        }
        return start.source().directory().resolve(path);
    }

    /** Every value that is set in the spec and in the provider's configuration. */
    public List<Values.Found> values() {
        return values(spec, providerConfig);
    }

    @Internal
    public static List<Values.Found> values(Message spec, Optional<Message> providerConfig) {
        List<Values.Found> values = new ArrayList<>(Values.in(spec, SPEC));
        providerConfig.ifPresent(config -> values.addAll(Values.in(config, PROVIDER_CONFIG)));
        return values;
    }

    /** The effective manifest as plain data, with literal secrets masked. */
    public Map<String, @Nullable Object> toData() {
        Shape shape = Shape.of(spec.getDescriptorForType());
        Map<String, @Nullable Object> fields = Values.toData(spec);
        fields.replaceAll((name, value) -> shape.find(name).orElseThrow().embedsSecret(value) ? Excerpt.MASK : value);
        release.filter(chosen -> chosen.version().isEmpty())
                .ifPresent(unknown -> fields.remove(unknown.publisher().field().name()));
        return computed.showIn(Json.object(
                "apiVersion", API_VERSION, "kind", kindAsMeant(), "metadata", Values.toData(metadata), "spec", fields));
    }

    /** With its owner if the manifest names that, since the bare name may mean another owner's kind. */
    private String kindAsMeant() {
        return FieldPath.ROOT.key("kind").locate(document).value() instanceof Node.Scalar written
                        && !written.isNull()
                        && !written.text().equals(kind.name())
                        && !KindNames.isBare(written.text(), kind)
                ? kind.qualifiedName()
                : kind.name();
    }

    /** Like {@link #toData}, with the settings that say where it deploys. */
    public Map<String, @Nullable Object> toDataWithTarget() {
        Map<String, @Nullable Object> data = toData();
        providerConfig.ifPresent(config -> data.put("providerConfig", Values.toData(config)));
        data.put("environment", environmentData());
        return data;
    }

    /** Of its environment, such as {@code aws.region}. Empty if that has none. */
    @Internal
    public String setting(String path) {
        return Objects.toString(FieldPath.parse(path).valueIn(environmentData()), "");
    }

    /** What its environment gives a field that {@code inherits} a setting, unless the field has a value of its own in {@code holder}. */
    @Internal
    public Optional<String> inherited(Property field, Message holder) {
        String setting = field.options().getInherits();
        return setting.isEmpty() || !"".equals(field.valueIn(holder))
                ? Optional.empty()
                : Optional.of(setting(setting));
    }

    /** The environment's blocks that concern it. A kind with no provider of its own may use any. */
    Map<String, @Nullable Object> environmentData() {
        Map<String, @Nullable Object> defaults = settingsOf(providers, providerBlocks);
        defaults.keySet().removeIf(provider -> kind.providerConfig().isPresent() && !provider.equals(kind.provider()));
        context.ifPresent(name -> defaults.put(kind.provider(), Map.of("context", name)));
        return defaults;
    }

    @Internal
    public static Map<String, @Nullable Object> settingsOf(ProviderDefaults providers, Map<String, Message> blocks) {
        Map<String, @Nullable Object> settings = Values.toData(providers);
        blocks.forEach((provider, block) -> settings.put(provider, Values.toData(block)));
        return settings;
    }

    /** Leaves out the messages, whose own text would show secrets. */
    @Override
    public String toString() {
        return id();
    }

    /** A manifest is a place in a text, so it equals only itself; comparing its nodes would also be slow. */
    @Override
    public boolean equals(@Nullable Object other) {
        return this == other;
    }

    @Override
    public int hashCode() {
        return System.identityHashCode(this);
    }
}
