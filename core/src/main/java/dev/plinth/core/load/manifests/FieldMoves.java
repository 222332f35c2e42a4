package dev.plinth.core.load.manifests;

import com.google.protobuf.Message;
import dev.plinth.core.diagnostic.Code;
import dev.plinth.core.diagnostic.Diagnostics;
import dev.plinth.core.kind.Conversion;
import dev.plinth.core.kind.Kind;
import dev.plinth.core.kind.LaterVersion;
import dev.plinth.core.manifest.Manifest;
import dev.plinth.core.schema.FieldPath;
import dev.plinth.core.schema.Property;
import dev.plinth.core.schema.Shape;
import dev.plinth.core.schema.Types;
import dev.plinth.core.source.Span;
import dev.plinth.core.syntax.Data;
import dev.plinth.core.syntax.Node;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Runs a version's conversion, and makes the first version's nodes from what it says. */
final class FieldMoves implements Conversion {
    /** The value is made last, when it is known which of the fields inside it go elsewhere. */
    private record Write(FieldPath to, Span key, Supplier<Node> value) {}

    /** A mistake of the conversion's author. Unlike another exception's, its message holds no value. */
    private static final class Mistake extends RuntimeException {
        private static final long serialVersionUID = 1;

        Mistake(String message) {
            super(message);
        }
    }

    private final Kind kind;
    private final LaterVersion version;
    private final Shape first;
    private final Shape later;
    private final Node spec;
    private final Set<String> waiting;
    private final Span unwritten;
    private final Diagnostics problems;
    private final Set<String> taken = new HashSet<>();
    private final List<Write> writes = new ArrayList<>();

    /** {@code spec} has each field under its usual name. {@code waiting} are the paths that wait for an output. */
    FieldMoves(Kind kind, LaterVersion version, Node spec, Set<String> waiting, Span unwritten, Diagnostics problems) {
        this.kind = kind;
        this.version = version;
        this.first = Shape.of(kind.spec().getDescriptorForType());
        this.later = Shape.of(version.spec().getDescriptorForType());
        this.spec = spec;
        this.waiting = waiting;
        this.unwritten = unwritten;
        this.problems = problems;
    }

    Node run(Message typed) {
        try {
            version.conversion().accept(typed, this);
            Node document = Manifest.SPEC.around(object(spec, Manifest.SPEC, later, first));
            writes.sort(Comparator.comparing(write -> write.to().toString().length()));
            for (Write write : writes) {
                document = put(document, write.to(), write.key(), write.value().get());
            }
            return Optional.ofNullable(Manifest.SPEC.locate(document).value()).orElseThrow();
        } catch (RuntimeException e) {
            String reason = e instanceof Mistake
                    ? e.getMessage()
                    : "it threw " + e.getClass().getSimpleName();
            fault(unwritten, Manifest.SPEC, "failed: " + reason);
            return spec;
        }
    }

    @Override
    public void move(String from, String to) {
        FieldPath source = pathIn(later, from);
        FieldPath target = pathIn(first, to);
        FieldPath.Place place = take(source, false);
        Node value = place.value();
        if (value != null) {
            writes.add(new Write(
                    target,
                    place.key(),
                    () -> field(
                            value,
                            source,
                            source.property().orElseThrow(),
                            target.property().orElseThrow())));
        }
    }

    @Override
    public void set(String to, @Nullable Object value, String... from) {
        FieldPath target = pathIn(first, to);
        List<FieldPath.Place> sources = Stream.of(from)
                .map(name -> take(pathIn(later, name), true))
                .filter(place -> place.value() != null)
                .sorted(Comparator.comparing(place -> place.key().equals(unwritten)))
                .toList();
        if (value != null && (from.length == 0 || !sources.isEmpty())) {
            FieldPath.Place place = sources.isEmpty() ? new FieldPath.Place(unwritten, null) : sources.get(0);
            writes.add(new Write(target, place.key(), () -> Data.toNode(value, place.span())));
        }
    }

    @Override
    public void refuse(String path, String message, String hint) {
        FieldPath source = pathIn(later, path);
        taken.add(source.toString());
        problems.error(Code.API_VERSION, locate(source).span(), source.toString(), message, hint);
    }

    private FieldPath.Place take(FieldPath source, boolean isRead) {
        String path = source.toString();
        FieldPath.Place place = locate(source);
        Property property = source.property().orElseThrow();
        if (isRead
                && (property.holds(Types::isSecret)
                        || property.object().filter(Shape::holdsSecrets).isPresent())) {
            throw new Mistake(path + " holds a secret, which can only be moved");
        }
        boolean hidden = waiting.stream().anyMatch(other -> !other.equals(path) && FieldPath.isWithin(path, other));
        boolean unknown = waiting.stream().anyMatch(other -> FieldPath.isWithin(other, path))
                || (property.holds(Types::isReference) && holdsReference(place.value()));
        if (hidden || (isRead && unknown)) {
            problems.error(
                    Code.API_VERSION,
                    place.span(),
                    path,
                    "in " + version.apiVersion() + ", " + source.leaf()
                            + " is converted, so it cannot wait for another manifest's output",
                    "Give the value itself, or write this manifest in " + Manifest.API_VERSION + ".");
        }
        taken.add(path);
        return place;
    }

    private static boolean holdsReference(@Nullable Node node) {
        return node instanceof Node.Sequence list
                ? list.items().stream().anyMatch(FieldMoves::holdsReference)
                : node instanceof Node.Mapping object
                        && object.entries().stream()
                                .anyMatch(entry ->
                                        entry.name().matches("value(From|_from)") || holdsReference(entry.value()));
    }

    /** Each field that was not taken goes to the one of the same name. */
    private Node object(Node node, FieldPath path, Shape from, Shape to) {
        if (!(node instanceof Node.Mapping object) || waiting.contains(path.toString())) {
            return node;
        }
        List<Node.Entry> entries = new ArrayList<>();
        for (Node.Entry entry : object.entries()) {
            Property source = from.find(entry.name()).orElseThrow();
            FieldPath here = path.field(source);
            Optional<Property> target = to.counterpartOf(source);
            if (target.isPresent() && !taken.contains(here.toString())) {
                entries.add(entry.named(target.get().name()).with(field(entry.value(), here, source, target.get())));
            } else if (target.isEmpty()) {
                refuseLeftOver(entry, here, source);
            }
        }
        return new Node.Mapping(object.span(), entries);
    }

    private Node field(Node node, FieldPath path, Property source, Property target) {
        if (source.holds(Types::isSecret) && !target.holds(Types::isSecret)) {
            throw new Mistake(path + " is a secret, and " + target.name() + " is not");
        }
        Shape from = source.object().orElse(null);
        Shape to = target.object().orElse(null);
        if (from != null && to == null && from.holdsSecrets()) {
            throw new Mistake(path + " holds a secret, and " + target.name() + " is no object");
        }
        if (from == null || to == null || waiting.contains(path.toString())) {
            return node;
        }
        if (node instanceof Node.Sequence || source.isMap()) {
            return path.mapInside(node, (inner, here) -> object(inner, here, from, to));
        }
        return object(node, path, from, to);
    }

    /** An object that the first version lacks is done with once each field in it is. */
    private void refuseLeftOver(Node.Entry entry, FieldPath path, Property property) {
        String text = path.toString();
        if (taken.contains(text) || !property.options().getNoEffect().isEmpty()) {
            return;
        }
        Shape shape =
                property.object().filter(any -> !property.field().isRepeated()).orElse(null);
        if (shape != null
                && entry.value() instanceof Node.Mapping object
                && taken.stream().anyMatch(other -> FieldPath.isWithin(other, text))) {
            object.entries()
                    .forEach(inner -> shape.find(inner.name())
                            .ifPresent(field -> refuseLeftOver(inner, path.field(field), field)));
        } else {
            fault(entry.key().span(), path, "does not say yet what becomes of " + text);
        }
    }

    private static Node put(Node document, FieldPath path, Span key, Node value) {
        if (path.locate(document).value() != null) {
            return path.replaceNode(document, value);
        }
        String name = path.property()
                .orElseThrow(() -> new Mistake("there is no " + path + " to put a field in"))
                .name();
        List<Node.Entry> entries = new ArrayList<>();
        Node holder = path.parent().locate(document).value();
        if (holder instanceof Node.Mapping object) {
            entries.addAll(object.entries());
        }
        entries.add(new Node.Entry(new Node.Scalar(key, name, Node.Style.VERBATIM), value, false));
        return put(document, path.parent(), key, new Node.Mapping(holder == null ? key : holder.span(), entries));
    }

    private FieldPath.Place locate(FieldPath source) {
        FieldPath.Place place = source.locate(Manifest.SPEC.around(spec));
        return place.value() == null && source.parent().toString().equals("spec")
                ? new FieldPath.Place(unwritten, null)
                : place;
    }

    private FieldPath pathIn(Shape shape, String written) {
        FieldPath path = FieldPath.parse("spec." + written).withAliases(any -> Optional.of(shape));
        if (path.property().isEmpty()) {
            throw new Mistake(
                    (shape.equals(first) ? Manifest.API_VERSION : version.apiVersion()) + " has no field " + path);
        }
        return path;
    }

    private void fault(Span span, FieldPath path, String what) {
        problems.error(
                Code.MODULE_FAILED,
                span,
                path.toString(),
                "the conversion of " + kind.name() + " from " + version.name() + " " + what,
                "Its author writes that in module/" + LaterVersion.conversionClass(version.name())
                        + ".java. Until then, write this manifest in " + Manifest.API_VERSION + ".");
    }
}
