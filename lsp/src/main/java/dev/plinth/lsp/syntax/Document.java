package dev.plinth.lsp.syntax;

import static java.util.Objects.requireNonNullElse;

import com.google.common.collect.Streams;
import com.google.common.graph.Traverser;
import dev.plinth.core.kind.Kind;
import dev.plinth.core.kind.KindNames;
import dev.plinth.core.kind.Kinds;
import dev.plinth.core.manifest.Definition;
import dev.plinth.core.schema.FieldPath;
import dev.plinth.core.syntax.Node;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** One document of a file, read for what it means to say. Nothing in it is checked. */
public record Document(Sort sort, Node root, Kinds kinds) {
    /** The first two go by the file's place. Whatever is none of the others counts as a manifest. */
    public enum Sort {
        SETTINGS,
        ENVIRONMENT,
        BLUEPRINT,
        POLICY,
        MANIFEST
    }

    /** {@code ofFile} is the sort that the file's place suggests. A list is one of manifests. */
    static List<Document> in(Node root, Sort ofFile, Kinds kinds) {
        return (root instanceof Node.Sequence list ? list.items() : List.of(root))
                .stream()
                        .map(node -> new Document(
                                Definition.sortOf(node, kinds)
                                        .map(sort -> sort.equals(Definition.BLUEPRINT) ? Sort.BLUEPRINT : Sort.POLICY)
                                        .orElse(ofFile),
                                node,
                                kinds))
                        .toList();
    }

    /** Each value, before those inside it. One with an anchor comes once for each use. */
    public Stream<Site> sites() {
        Site top = Site.top(this, new DocumentForms(kinds).of(sort, root));
        return Streams.stream(Traverser.forTree(Site::children).depthFirstPreOrder(top));
    }

    /** The manifest itself, also where it is a stack input's. */
    public Node manifest() {
        return requireNonNullElse(FieldPath.ROOT.key("target").locate(root).value(), root);
    }

    /** Of a manifest, or the one that a blueprint defines. */
    public Optional<Kind> kind() {
        return switch (sort) {
            case MANIFEST -> kinds.find(Definition.textAt("kind", manifest()));
            case BLUEPRINT -> kinds.find(textAt("spec.kind"));
            default -> Optional.empty();
        };
    }

    public String name() {
        return textAt("metadata.name");
    }

    /** False for another tool's document, and for a chart's values. */
    public boolean isOurs() {
        return sort != Sort.MANIFEST
                || kind().isPresent()
                || textAt("apiVersion").contains(KindNames.BUILT_IN);
    }

    public Optional<Node> at(String path) {
        return Optional.ofNullable(FieldPath.parse(path).locate(manifest()).value());
    }

    public String textAt(String path) {
        return at(path).orElse(null) instanceof Node.Scalar text ? text.text() : "";
    }
}
