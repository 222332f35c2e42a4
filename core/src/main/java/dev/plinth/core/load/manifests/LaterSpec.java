package dev.plinth.core.load.manifests;

import com.google.protobuf.Message;
import dev.plinth.core.bind.Binder;
import dev.plinth.core.bind.Deprecations;
import dev.plinth.core.bind.Keys;
import dev.plinth.core.bind.OptionValues;
import dev.plinth.core.diagnostic.Code;
import dev.plinth.core.diagnostic.Diagnostic;
import dev.plinth.core.diagnostic.Diagnostics;
import dev.plinth.core.environment.Layer;
import dev.plinth.core.kind.Kind;
import dev.plinth.core.kind.LaterVersion;
import dev.plinth.core.manifest.Manifest;
import dev.plinth.core.schema.FieldPath;
import dev.plinth.core.schema.Property;
import dev.plinth.core.schema.Shape;
import dev.plinth.core.source.Span;
import dev.plinth.core.syntax.Node;
import dev.plinth.v1.Metadata;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * Checks a spec that is written in a later version, and gives it in the kind's first. It converts nodes and not messages, so each
 * value keeps its position, and references and expressions stay what they are.
 */
final class LaterSpec {
    private final Kind kind;
    private final LaterVersion version;
    private final Node.Mapping document;
    /** The position of every value that is only a default. */
    private final Span unwritten;

    private final Diagnostics found = new Diagnostics();
    private Set<String> waiting = Set.of();

    LaterSpec(Kind kind, LaterVersion version, Envelope envelope) {
        this.kind = kind;
        this.version = version;
        this.document = envelope.flattened();
        this.unwritten = Manifest.SPEC.locate(document).key();
    }

    /** {@code weaker} are the environment's layers, which are in the first version's form. It is empty after an error. */
    Node convert(Node written, List<Layer> weaker) {
        Shape shape = Shape.of(version.spec().getDescriptorForType());
        Binder binder = new Binder(
                document.with("spec", written),
                new Keys(Envelope.MANIFEST_KEYS, Map.of("metadata", Metadata.getDescriptor(), "spec", shape.type())),
                found);
        Message spec = binder.bindSpec(version.spec(), written, Manifest.SPEC);
        if (weaker.isEmpty()) {
            binder.checkRules();
        } else {
            binder.checkRulesOfWhatIsSet();
        }
        Deprecations.ofKind(
                        kind.name() + "@" + version.name(),
                        shape.type(),
                        () -> FieldPath.ROOT.key("apiVersion").locate(document).span())
                .ifPresent(found::add);
        waiting =
                binder.deferred().stream().map(field -> field.path().toString()).collect(Collectors.toSet());
        if (!found.hasErrors() && written instanceof Node.Mapping) {
            Node converted = new FieldMoves(
                            kind, version, completed(written, shape, Manifest.SPEC), waiting, unwritten, found)
                    .run(spec);
            if (!found.hasErrors()) {
                return withoutOverridden(
                        converted, Shape.of(kind.spec().getDescriptorForType()), FieldPath.ROOT, weaker);
            }
        }
        return new Node.Mapping(written.span(), List.of());
    }

    /** Reports its own problems, and those of the converted manifest that neither repeat them nor follow from them. */
    void report(Diagnostics ofConverted, Diagnostics problems) {
        List<Diagnostic> own = found.sorted();
        own.forEach(problems::add);
        for (Diagnostic problem : ofConverted.sorted()) {
            boolean follows = found.hasErrors()
                    && FieldPath.isWithin(problem.path(), "spec")
                    && !problem.code().equals(Code.EXPRESSION.toString());
            // What the first version has deprecated is no concern of a manifest that has moved on.
            boolean outdated = problem.code().equals(Code.DEPRECATED.toString())
                    && (problem.path().equals("kind") || FieldPath.isWithin(problem.path(), "spec"))
                    && problem.span().source().equals(unwritten.source());
            if (!follows
                    && !outdated
                    && own.stream()
                            .noneMatch(other -> other.code().equals(problem.code())
                                    && other.span().equals(problem.span()))) {
                problems.add(problem);
            }
        }
    }

    /** With each field under its usual name, shorthands written out, and the defaults filled in. */
    private Node completed(Node written, Shape shape, FieldPath path) {
        if (waiting.contains(path.toString())) {
            return written;
        }
        Node object = written instanceof Node.Scalar && shape.shorthand().isPresent()
                ? FieldPath.ROOT.field(shape.shorthand().get()).around(written)
                : written;
        List<Node.Entry> entries = new ArrayList<>();
        for (Property property : shape.properties()) {
            FieldPath.Place place = FieldPath.ROOT.field(property).locate(object);
            Optional<Node> given = Optional.ofNullable(place.value()).filter(value -> !value.isNull());
            given.or(() -> defaultOf(property))
                    .ifPresent(value -> entries.add(new Node.Entry(
                            new Node.Scalar(
                                    given.isPresent() ? place.key() : unwritten, property.name(), Node.Style.VERBATIM),
                            completedField(value, property, path.field(property)),
                            false)));
        }
        return new Node.Mapping(written.span(), entries);
    }

    private Node completedField(Node value, Property property, FieldPath path) {
        Shape shape = property.object().orElse(null);
        if (shape == null || waiting.contains(path.toString())) {
            return value;
        }
        if (value instanceof Node.Sequence || (property.isMap() && value instanceof Node.Mapping)) {
            return path.mapInside(value, (inner, here) -> completed(inner, shape, here));
        }
        return completed(value, shape, path);
    }

    private Optional<Node> defaultOf(Property property) {
        if (property.options().hasDefault()) {
            return Optional.of(OptionValues.parse(property, property.options().getDefault())
                    .at(unwritten));
        }
        return Shape.isImplied(property) ? Optional.of(new Node.Mapping(unwritten, List.of())) : Optional.empty();
    }

    /** A default gives way to the environment, as it does in the first version. */
    private Node withoutOverridden(Node node, Shape shape, FieldPath path, List<Layer> weaker) {
        if (!(node instanceof Node.Mapping object)) {
            return node;
        }
        List<Node.Entry> kept = new ArrayList<>();
        for (Node.Entry entry : object.entries()) {
            Property property = shape.find(entry.name()).orElse(null);
            if (property == null) {
                kept.add(entry);
                continue;
            }
            FieldPath here = path.field(property);
            if (property.object().isPresent() && !property.field().isRepeated()) {
                kept.add(entry.with(
                        withoutOverridden(entry.value(), property.object().get(), here, weaker)));
            } else if (!entry.value().span().equals(unwritten)
                    || weaker.stream().allMatch(layer -> layer.find(here).isEmpty())) {
                kept.add(entry);
            }
        }
        return new Node.Mapping(object.span(), kept);
    }
}
