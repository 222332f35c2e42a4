package dev.plinth.core.blueprint;

import dev.plinth.core.diagnostic.Code;
import dev.plinth.core.diagnostic.Diagnostic;
import dev.plinth.core.diagnostic.Diagnostics;
import dev.plinth.core.diagnostic.Excerpt;
import dev.plinth.core.diagnostic.Severity;
import dev.plinth.core.diagnostic.Suggestions;
import dev.plinth.core.environment.Merge;
import dev.plinth.core.kind.Kinds;
import dev.plinth.core.manifest.AdoptedIds;
import dev.plinth.core.manifest.Manifest;
import dev.plinth.core.schema.FieldPath;
import dev.plinth.core.schema.Names;
import dev.plinth.core.source.Span;
import dev.plinth.core.syntax.Node;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** What an instance's metadata means for its children. */
public final class InstanceMetadata {
    /** What a blueprint cannot set for a child. */
    static final Set<String> FROM_INSTANCE = Set.of("name", "env", "environments", "ownedBy");

    private static final FieldPath OWNED_BY = Manifest.METADATA.key("ownedBy");
    private static final String MOVED_FROM = "movedFrom";
    private static final String ADOPT = "adopt";
    private static final List<String> INHERITED = List.of(
            "env", "environments", "org", "labels", "annotations", "protect", "dependsOn", "external", "exemptions");

    private final Manifest instance;
    private final Node written;

    /** {@code written} is the metadata with the parts that {@link #withoutChildEntries} leaves out. */
    InstanceMetadata(Manifest instance, Node written) {
        this.instance = instance;
        this.written = written;
    }

    /** Without the objects that have an entry for each child, which no other kind's metadata takes. */
    public static Node withoutChildEntries(Node metadata) {
        return metadata instanceof Node.Mapping object
                ? object.keeping(key -> Stream.of(MOVED_FROM, ADOPT)
                        .noneMatch(field -> Names.lowerCamel(key).equals(field)
                                && byChild(metadata, field).isPresent()))
                : metadata;
    }

    /** For a project's own files. Elsewhere, what {@code plinth build} has printed may be deployed as it is. */
    public static void refuseWrittenOwner(Manifest manifest, Kinds kinds, Diagnostics problems) {
        String owner = manifest.metadata().getOwnedBy();
        if (!owner.isEmpty()
                && manifest.document().span().source().expansion().isEmpty()
                && kinds.find(owner.replaceFirst("/.*", "")).orElse(null) instanceof Blueprint) {
            problems.error(
                    Code.BLUEPRINT,
                    manifest.spanOf(OWNED_BY),
                    OWNED_BY.toString(),
                    "this manifest is written out, so no instance owns it",
                    "Remove ownedBy. If this file is the output of `plinth build`, keep it outside the project.");
        }
    }

    /** A manifest that is taken in keeps its name, and with that its stack, the names of its resources and the references to it. */
    String nameOf(String suffix) {
        return entryOf(MOVED_FROM, suffix).orElse(null) instanceof Node.Scalar former
                ? former.text().substring(former.text().indexOf('/') + 1)
                : instance.name() + "-" + suffix;
    }

    /** Reports the entries that are for no child. One whose id is right may be for a child that another environment has. */
    void check(List<Sibling> children, Diagnostics problems) {
        if (instance.metadata().hasAdopt()) {
            problems.error(
                    Code.ADOPTION,
                    instance.spanOf(AdoptedIds.PATH),
                    AdoptedIds.PATH.toString(),
                    "an instance has no resource of its own",
                    "Say which child adopts it, as in adopt: {"
                            + children.get(0).suffix("KEY") + ": ID}.");
        }
        for (String field : List.of(MOVED_FROM, ADOPT)) {
            Set<String> seen = new HashSet<>();
            for (Node.Entry entry :
                    byChild(written, field).map(Node.Mapping::entries).orElse(List.of())) {
                String suffix = Names.kebab(entry.name());
                String path = Manifest.METADATA.key(field).key(entry.name()).toString();
                if (children.stream()
                        .noneMatch(child -> child.repeats()
                                ? suffix.startsWith(child.suffix(""))
                                : suffix.equals(child.suffix("")))) {
                    problems.error(
                            Code.UNKNOWN_FIELD,
                            entry.key().span(),
                            path,
                            instance.kind().name() + " has no child " + Excerpt.quote(entry.name()),
                            Suggestions.hint(
                                    suffix,
                                    children.stream()
                                            .map(child -> child.suffix("KEY"))
                                            .toList(),
                                    "Its children are"));
                } else if (!seen.add(suffix) || entry.value().isNull()) {
                    problems.error(
                            Code.BLUEPRINT,
                            entry.key().span(),
                            path,
                            "a child takes one value here",
                            "Give it just one, or remove the entry.");
                }
            }
        }
    }

    /** An entry for a key that a loop lacks takes nothing in. That is a slip, or else the key is another environment's. */
    void checkKeys(Sibling loop, Set<String> keys, Set<String> allSuffixes, Diagnostics problems) {
        for (String field : List.of(MOVED_FROM, ADOPT)) {
            List<String> withoutEntry = keys.stream()
                    .map(loop::suffix)
                    .filter(suffix -> entryOf(field, suffix).isEmpty())
                    .toList();
            for (Node.Entry entry :
                    byChild(written, field).map(Node.Mapping::entries).orElse(List.of())) {
                String suffix = Names.kebab(entry.name());
                if (suffix.startsWith(loop.suffix("")) && !allSuffixes.contains(suffix) && !withoutEntry.isEmpty()) {
                    Optional<String> near = Suggestions.nearest(
                            suffix.substring(loop.suffix("").length()),
                            keys.stream()
                                    .filter(key -> withoutEntry.contains(loop.suffix(key)))
                                    .toList());
                    problems.add(new Diagnostic(
                            near.isPresent() ? Severity.WARNING : Severity.NOTE,
                            Code.NO_EFFECT.toString(),
                            entry.key().span(),
                            Manifest.METADATA.key(field).key(entry.name()).toString(),
                            instance.id() + " has no child " + Excerpt.quote(entry.name())
                                    + " here, so this entry has no effect",
                            Suggestions.hint(
                                    near.map(loop::suffix).orElse(suffix), withoutEntry, "Those without one are")));
                }
            }
        }
    }

    /** The child's own metadata, with what it has from the instance. Where both have a value, the blueprint's holds. */
    Node.Mapping ofChild(Node.Mapping own, Sibling child, String suffix, Span nameSpan) {
        Node.Mapping all = new Node.Mapping(
                own.span(),
                own.entries().stream()
                        .map(entry -> entry.named(Names.lowerCamel(entry.name())))
                        .filter(entry -> !FROM_INSTANCE.contains(entry.name()))
                        .toList());
        List<String> unused = child.kind()
                .map(kind -> List.copyOf(kind.options().getUnusedMetadataList()))
                .orElse(List.of());
        for (String field : INHERITED) {
            Optional<Node.Entry> inherited =
                    entryNamed(written, field).filter(entry -> !entry.value().isNull() && !unused.contains(field));
            if (inherited.isPresent()) {
                Node mine = all.find(field)
                        .map(Node.Entry::value)
                        .filter(node -> !node.isNull())
                        .orElse(null);
                all = all.with(
                        field,
                        mine == null
                                ? inherited.get().value()
                                : joined(inherited.get().value(), mine));
            }
        }
        Optional<Node> taken = entryOf(MOVED_FROM, suffix);
        Optional<Node> former = taken.isPresent()
                ? taken.filter(node ->
                        !(node instanceof Node.Scalar name) || name.text().contains("/"))
                : entryNamed(written, MOVED_FROM)
                        .map(entry -> entry.value() instanceof Node.Scalar name && !name.isNull()
                                ? name.with(name.text() + "-" + suffix)
                                : null);
        if (taken.isPresent() || former.isPresent()) {
            all = all.keeping(key -> !key.equals(MOVED_FROM));
        }
        String owner = instance.metadata().getOwnedBy().isEmpty()
                ? instance.id()
                : instance.metadata().getOwnedBy();
        all = all.with(
                        "name",
                        new Node.Scalar(taken.map(Node::span).orElse(nameSpan), nameOf(suffix), Node.Style.VERBATIM))
                .with("ownedBy", new Node.Scalar(nameSpan, owner, Node.Style.VERBATIM));
        all = former.isPresent() ? all.with(MOVED_FROM, former.get()) : all;
        Optional<Node> adopted = entryOf(ADOPT, suffix);
        return adopted.isPresent() ? all.with(ADOPT, adopted.get()) : all;
    }

    private static Node joined(Node inherited, Node own) {
        return inherited instanceof Node.Sequence first && own instanceof Node.Sequence second
                ? new Node.Sequence(
                        own.span(),
                        Stream.concat(first.items().stream(), second.items().stream())
                                .toList())
                : Merge.freeForm(inherited, own);
    }

    private Optional<Node> entryOf(String field, String suffix) {
        return byChild(written, field).stream()
                .flatMap(entries -> entries.entries().stream())
                .filter(entry -> Names.kebab(entry.name()).equals(suffix))
                .map(Node.Entry::value)
                .findFirst();
    }

    private static Optional<Node.Mapping> byChild(Node metadata, String field) {
        return entryNamed(metadata, field).map(entry -> entry.value() instanceof Node.Mapping entries ? entries : null);
    }

    private static Optional<Node.Entry> entryNamed(Node metadata, String field) {
        return metadata instanceof Node.Mapping object
                ? object.entries().stream()
                        .filter(entry -> Names.fold(entry.name()).equals(Names.fold(field)))
                        .findFirst()
                : Optional.empty();
    }
}
