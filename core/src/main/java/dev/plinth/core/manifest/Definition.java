package dev.plinth.core.manifest;

import static java.util.Objects.requireNonNull;

import com.google.protobuf.Message;
import dev.plinth.core.api.Internal;
import dev.plinth.core.bind.Binder;
import dev.plinth.core.bind.Keys;
import dev.plinth.core.diagnostic.Code;
import dev.plinth.core.diagnostic.Diagnostic;
import dev.plinth.core.diagnostic.Diagnostics;
import dev.plinth.core.kind.KindNames;
import dev.plinth.core.kind.Kinds;
import dev.plinth.core.schema.FieldPath;
import dev.plinth.core.schema.Shape;
import dev.plinth.core.syntax.Node;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * A blueprint or a policy as it was written: a document that says something of manifests, and is not deployed.
 *
 * @param shared whether it comes from one of the project's {@code libraries}, and so serves others too
 */
@Internal
public record Definition(Node.Mapping document, boolean shared) {
    public static final String BLUEPRINT = "Blueprint";
    public static final String POLICY = "Policy";

    /** {@link #BLUEPRINT} or {@link #POLICY}, unless it is another tool's document or a company has a kind of that name. */
    public static Optional<String> sortOf(Node document, Kinds kinds) {
        String kind = textAt("kind", document);
        String version = textAt("apiVersion", document);
        return Stream.of(BLUEPRINT, POLICY)
                .filter(sort ->
                        (kind.equalsIgnoreCase(sort) && kinds.named(sort).isEmpty())
                                || kind.equalsIgnoreCase(KindNames.BUILT_IN + "." + sort))
                .filter(sort -> version.isEmpty() || version.contains(KindNames.BUILT_IN))
                .findFirst();
    }

    public FieldPath.Place locate(FieldPath path) {
        return path.locate(document);
    }

    /** The text at a path that the proto requires. */
    public Node.Scalar textAt(FieldPath path) {
        return (Node.Scalar) requireNonNull(locate(path).value());
    }

    /** Nothing after an error. The objects at the paths that {@code apart} accepts are the caller's to read, and count as empty. */
    public <M extends Message> Optional<M> bind(M prototype, Predicate<String> apart, Diagnostics problems) {
        Node bound = without(document.keeping(key -> !key.startsWith("x-")), FieldPath.ROOT, apart);
        Shape shape = Shape.of(prototype.getDescriptorForType());
        int errors = problems.errorCount();
        Binder binder = new Binder(
                bound,
                new Keys(
                        shape.names(),
                        Map.of(
                                "spec",
                                shape.find("spec").orElseThrow().element().getMessageType())),
                problems);
        M message = binder.bind(prototype, bound, FieldPath.ROOT);
        binder.checkRules();
        return Optional.of(message).filter(any -> problems.errorCount() == errors);
    }

    /** Reports a second one that has the same text at this path. */
    public Diagnostic repeats(Definition first, FieldPath path, String what) {
        return Diagnostic.error(
                Code.DUPLICATE_MANIFEST,
                locate(path).span(),
                path.toString(),
                what + " " + textAt(path).text() + " is defined twice: here and at "
                        + first.locate(path).span(),
                "Rename or remove one.");
    }

    private static Node without(Node node, FieldPath path, Predicate<String> apart) {
        return node instanceof Node.Mapping && apart.test(path.toString())
                ? new Node.Mapping(node.span(), List.of())
                : path.mapInside(node, (inner, here) -> without(inner, here, apart));
    }

    /** Empty unless the document has text at this key. */
    public static String textAt(String key, Node document) {
        return document instanceof Node.Mapping object
                        && object.find(key).map(Node.Entry::value).orElse(null) instanceof Node.Scalar text
                ? text.text()
                : "";
    }
}
