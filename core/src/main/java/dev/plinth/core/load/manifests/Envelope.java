package dev.plinth.core.load.manifests;

import static java.util.Objects.requireNonNull;

import dev.plinth.core.bind.Keys;
import dev.plinth.core.diagnostic.Code;
import dev.plinth.core.diagnostic.Diagnostic;
import dev.plinth.core.diagnostic.Diagnostics;
import dev.plinth.core.schema.FieldPath;
import dev.plinth.core.schema.Names;
import dev.plinth.core.syntax.Node;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** The top-level keys of a manifest, or of a stack input and the manifest inside it. */
final class Envelope {
    static final List<String> MANIFEST_KEYS = List.of("apiVersion", "kind", "metadata", "spec", "status");
    private static final List<String> STACK_INPUT_KEYS = List.of("target", "providerConfig");

    private final Map<String, Node.Entry> sections = new LinkedHashMap<>();
    private final List<Node.Entry> strays = new ArrayList<>();
    private final List<Node.Entry> straysAroundTarget = new ArrayList<>();
    private final List<Diagnostic> faults = new ArrayList<>();
    private final Node.Mapping document;
    private boolean partial;

    Envelope(Node.Mapping document) {
        this.document = document;
        if (document.find("target").isEmpty()) {
            sort(document, MANIFEST_KEYS, strays);
            return;
        }
        sort(document, STACK_INPUT_KEYS, straysAroundTarget);
        Node.Entry target = requireNonNull(sections.remove("target"));
        if (target.value() instanceof Node.Mapping manifest) {
            sort(manifest, MANIFEST_KEYS, strays);
        } else {
            target.value().hide();
            faults.add(Diagnostic.error(
                    Code.WRONG_TYPE,
                    target.key().span(),
                    "target",
                    "target must be a manifest, but this is " + target.value().describe(),
                    "Nest the manifest under it as an object, not as text or a path."));
        }
    }

    private void sort(Node.Mapping object, List<String> known, List<Node.Entry> unknown) {
        for (Node.Entry entry : object.entries()) {
            String name = entry.name().indexOf('_') < 0 ? entry.name() : Names.lowerCamel(entry.name());
            if (known.contains(name)) {
                Node.Entry first = sections.putIfAbsent(name, entry);
                if (first != null) {
                    entry.value().hide();
                    faults.add(Keys.repeated(first, entry, FieldPath.ROOT.key(name)));
                }
            } else if (!holdsAnchors(entry)) {
                unknown.add(entry);
            }
        }
    }

    /** As in Docker Compose, a top-level {@code x-} key is a place to define anchors. */
    private static boolean holdsAnchors(Node.Entry entry) {
        return entry.name().startsWith("x-");
    }

    /** The same with another value for one of its sections. */
    Envelope with(String name, Node value) {
        Envelope copy = new Envelope(document);
        copy.partial = partial;
        copy.sections.putAll(sections);
        copy.sections.computeIfPresent(name, (any, entry) -> entry.with(value));
        return copy;
    }

    /** For an example in a policy, which may leave out required fields. */
    static Envelope ofPart(Node.Mapping document) {
        Envelope envelope = new Envelope(document);
        envelope.partial = true;
        return envelope;
    }

    boolean isPartial() {
        return partial;
    }

    /** The entry of a section, unless it is absent or empty. */
    Optional<Node.Entry> find(String section) {
        return Optional.ofNullable(sections.get(section))
                .filter(entry -> !entry.value().isNull());
    }

    /** An absent section reads as an empty one, so that its rules say what it lacks. */
    Node section(String name) {
        return find(name).map(Node.Entry::value).orElseGet(() -> new Node.Mapping(document.span(), List.of()));
    }

    /** A text of the metadata as it is written; empty if there is none. */
    String declared(String key) {
        return FieldPath.ROOT.key(key).locate(section("metadata")).value() instanceof Node.Scalar text && !text.isNull()
                ? text.text()
                : "";
    }

    /** The sections side by side, whether or not some stood under {@code target}, so that paths are the same for both. */
    Node.Mapping flattened() {
        List<Node.Entry> entries = new ArrayList<>(sections.values());
        Node.Entry config = sections.get("providerConfig");
        if (config != null && entries.remove(config)) {
            entries.add(config);
        }
        return new Node.Mapping(document.span(), entries);
    }

    /** Reports the keys that do not belong, and gives the paths that they were probably meant for. */
    List<String> reportStrays(Keys keys, Diagnostics problems) {
        faults.forEach(problems::add);
        List<String> meant = new ArrayList<>();
        for (Node.Entry entry : strays) {
            if (Names.fold(entry.name()).equals("providerconfig")) {
                entry.value().hide();
                problems.error(
                        Code.MISPLACED_FIELD,
                        entry.key().span(),
                        entry.name(),
                        entry.name() + " belongs beside 'target', in a stack input",
                        "Write {target: MANIFEST, providerConfig: ...}.");
            } else {
                report(entry, keys, MANIFEST_KEYS, problems).ifPresent(meant::add);
            }
        }
        straysAroundTarget.forEach(entry -> report(entry, new Keys(List.of(), Map.of()), STACK_INPUT_KEYS, problems));
        return meant;
    }

    private static Optional<String> report(Node.Entry entry, Keys keys, List<String> names, Diagnostics problems) {
        // A mistyped section may hold secrets that no schema will now point out, and so may JSON that is given as text.
        if (!(entry.value() instanceof Node.Scalar text)
                || text.text().strip().startsWith("{")
                || keys.namesSecret(entry.name())) {
            entry.value().hide();
        }
        Keys.Stray stray = keys.strayAtTop(entry, names);
        problems.add(stray.problem());
        return stray.meant();
    }

    /** For a document that will not be read, so that nothing is known about its secrets. */
    void hideContent() {
        Stream.of("spec", "providerConfig", "status")
                .flatMap(name -> find(name).stream())
                .forEach(entry -> entry.value().hide());
        Stream.concat(strays.stream(), straysAroundTarget.stream())
                .forEach(entry -> entry.value().hide());
    }

    boolean isBroken() {
        return !faults.isEmpty()
                && faults.stream().anyMatch(fault -> fault.path().equals("target"));
    }
}
