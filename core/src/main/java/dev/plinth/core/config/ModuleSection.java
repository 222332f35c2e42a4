package dev.plinth.core.config;

import com.google.protobuf.Descriptors.Descriptor;
import dev.plinth.core.bind.Keys;
import dev.plinth.core.diagnostic.Code;
import dev.plinth.core.diagnostic.Diagnostic;
import dev.plinth.core.diagnostic.Diagnostics;
import dev.plinth.core.diagnostic.Excerpt;
import dev.plinth.core.diagnostic.Suggestions;
import dev.plinth.core.environment.Layer;
import dev.plinth.core.environment.Merge;
import dev.plinth.core.kind.Kind;
import dev.plinth.core.manifest.Manifest;
import dev.plinth.core.schema.FieldPath;
import dev.plinth.core.schema.Names;
import dev.plinth.core.schema.Shape;
import dev.plinth.core.source.Source;
import dev.plinth.core.source.Span;
import dev.plinth.core.syntax.Documents;
import dev.plinth.core.syntax.Node;
import dev.plinth.core.version.Publisher;
import dev.plinth.v1.Metadata;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** One module's section of the config, and the manifest that it stands for. */
final class ModuleSection {
    static final String ENABLED = "enabled";
    private static final String VERSION = "version";
    private static final List<String> OWN_KEYS = List.of(ENABLED, "labels", "annotations", "metadata");

    /** What {@code enabled} says. */
    enum Switch {
        ON,
        OFF,
        /** Nothing, or only the project's default of false, which a mistyped name would bring back. */
        UNSET,
        INVALID
    }

    private final Kind kind;
    private final Span key;
    private final FieldPath path;
    private final Diagnostics problems;
    private final Map<String, Node.Entry> own = new HashMap<>();
    private final List<Node.Entry> spec = new ArrayList<>();
    private final Switch state;

    ModuleSection(Kind kind, Node.Entry section, Diagnostics problems) {
        this.kind = kind;
        this.key = section.key().span();
        this.path = FieldPath.ROOT.key(section.name());
        this.problems = problems;
        if (section.value() instanceof Node.Mapping object) {
            object.entries().forEach(this::sort);
        } else if (!section.value().isNull()) {
            problems.error(
                    Code.WRONG_TYPE,
                    section.value().span(),
                    path.toString(),
                    "a module takes an object, but this is " + section.value().describe(),
                    "Write `pulumi config set --path " + path + ".enabled true`.");
        }
        this.state = readSwitch(
                Optional.ofNullable(own.get(ENABLED)),
                Stream.concat(spec.stream(), own.values().stream()).toList(),
                path,
                key,
                problems);
    }

    Switch state() {
        return state;
    }

    Span position() {
        return key;
    }

    private void sort(Node.Entry entry) {
        boolean isField =
                Shape.of(kind.spec().getDescriptorForType()).find(entry.name()).isPresent();
        if (!entry.name().equals(ENABLED) && (isField || !OWN_KEYS.contains(entry.name()))) {
            spec.add(entry);
            return;
        }
        Node.Entry first = own.putIfAbsent(entry.name(), entry);
        if (first != null) {
            problems.add(Keys.repeated(first, entry, path.key(entry.name())));
        }
    }

    /** {@code settings} are what the switch is for. */
    static Switch readSwitch(
            Optional<Node.Entry> enabled, List<Node.Entry> settings, FieldPath path, Span key, Diagnostics problems) {
        Node value =
                enabled.map(Node.Entry::value).filter(node -> !node.isNull()).orElse(null);
        String here = path.key(ENABLED).toString();
        if (value == null) {
            Optional<Node.Entry> typo = settings.stream()
                    .filter(entry -> !entry.name().equals(ENABLED)
                            && Suggestions.nearest(entry.name(), List.of(ENABLED))
                                    .isPresent())
                    .findFirst();
            if (!settings.isEmpty()) {
                problems.warning(
                        Code.NO_EFFECT,
                        typo.map(entry -> entry.key().span()).orElse(key),
                        here,
                        "the module " + path + " has settings but is not enabled",
                        typo.isPresent() ? "Did you mean 'enabled'?" : "Set enabled to true, or to false.");
            }
            return Switch.UNSET;
        }
        if (value.isSealed()) {
            problems.warning(
                    Code.SECRET_UNAVAILABLE,
                    value.span(),
                    here,
                    "enabled is encrypted, so the module is taken to be on",
                    "Set it without --secret.");
            return Switch.ON;
        }
        boolean isProjectDefault = PulumiProject.isItsFile(value.span().source());
        String word = value instanceof Node.Scalar scalar ? scalar.text().toLowerCase(Locale.ROOT) : "";
        if (!word.equals("true") && !word.equals("false")) {
            String found = value instanceof Node.Scalar scalar ? Excerpt.quote(scalar.text()) : value.describe();
            problems.error(
                    Code.WRONG_TYPE,
                    value.span(),
                    here,
                    "enabled must be true or false, not " + found,
                    Suggestions.hint(word, List.of("true", "false"), "The choices are"));
            return Switch.INVALID;
        }
        if (word.equals("true")) {
            return Switch.ON;
        }
        return isProjectDefault ? Switch.UNSET : Switch.OFF;
    }

    /** As a stack input, which names its kind so. */
    Node toDocument(String kindName, GlobalMetadata global, Optional<Node> providerConfig) {
        refuseVersionIfNone();
        UnknownKeys unknown = new UnknownKeys(problems);
        Node fields = unknown.remove(new Node.Mapping(key, spec), kind.spec().getDescriptorForType(), path, OWN_KEYS);
        Node.Mapping target = new Node.Mapping(
                key,
                List.of(
                        entry("apiVersion", text(Manifest.API_VERSION)),
                        entry("kind", text(kindName)),
                        entry("metadata", metadata(global, unknown)),
                        entry("spec", fields)));
        Node.Mapping document = new Node.Mapping(key, List.of(entry("target", target)));
        return providerConfig
                .map(config -> document.with("providerConfig", config))
                .orElse(document);
    }

    /** Unlike another unknown key it is an error, as in a version file: its author believes that something is pinned. */
    private void refuseVersionIfNone() {
        Descriptor type = kind.spec().getDescriptorForType();
        if (Shape.of(type).find(VERSION).isPresent() || Publisher.fieldOf(type).isPresent()) {
            return;
        }
        spec.stream()
                .filter(entry -> entry.name().equals(VERSION) && !entry.value().isNull())
                .forEach(entry -> problems.error(
                        Code.VERSION,
                        entry.key().span(),
                        path.key(VERSION).toString(),
                        "this module has no version to set",
                        Publisher.ONLY_SOME_HAVE_ONE));
        spec.removeIf(entry -> entry.name().equals(VERSION));
    }

    /** Whether it only warns against one of the proto's defaults, which the user did not write and cannot remove. */
    boolean isAboutDefault(Diagnostic problem) {
        FieldPath field = FieldPath.parse(problem.path().replaceFirst("^spec\\.", ""));
        return !problem.isError()
                && problem.span().equals(key)
                && defaults(Optional.empty()).stream()
                        .anyMatch(layer -> field.locate(layer.inputs()).value() instanceof Node.Scalar);
    }

    /** What the proto has for stack config, to lie beneath the environment and the section itself. */
    List<Layer> defaults(Optional<Node.Scalar> distribution) {
        String ofDistribution = kind.options()
                .getDistributionDefaultsOrDefault(
                        distribution.map(Node.Scalar::text).orElse(""), "");
        return Stream.of(kind.options().getConfigDefaults(), ofDistribution)
                .flatMap(written -> Documents.parseOne(Source.of(kind.name(), written), new Diagnostics()).stream())
                .map(inputs -> new Layer("config default", inputs.at(key), List.of(), List.of()))
                .toList();
    }

    private Node metadata(GlobalMetadata global, UnknownKeys unknown) {
        List<Node.Entry> standard = new ArrayList<>(List.of(entry("name", text(Names.kebab(path.toString())))));
        Map.of("labels", global.labels(), "annotations", global.annotations()).forEach((field, values) -> {
            if (!kind.options().getUnusedMetadataList().contains(field)) {
                standard.add(entry(
                        field,
                        new Node.Mapping(
                                key,
                                values.entrySet().stream()
                                        .map(value -> entry(value.getKey(), text(value.getValue())))
                                        .toList())));
            }
        });
        List<Node> parts = new ArrayList<>(List.of(
                new Node.Mapping(key, standard),
                new Node.Mapping(
                        key,
                        Stream.of("labels", "annotations")
                                .map(own::get)
                                .filter(Objects::nonNull)
                                .toList())));
        Optional.ofNullable(own.get("metadata"))
                .filter(given -> !given.value().isNull())
                .ifPresent(given -> parts.add(
                        unknown.remove(given.value(), Metadata.getDescriptor(), path.key("metadata"), List.of())));
        return Merge.of(
                Shape.of(Metadata.getDescriptor()),
                parts.stream().map(Layer::ofManifest).toList());
    }

    private Node.Scalar text(String text) {
        return new Node.Scalar(key, text, Node.Style.VERBATIM);
    }

    private Node.Entry entry(String name, Node value) {
        return new Node.Entry(text(name), value, false);
    }
}
