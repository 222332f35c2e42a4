package dev.plinth.core.load.manifests;

import com.google.protobuf.Message;
import dev.plinth.core.bind.Binder;
import dev.plinth.core.bind.Keys;
import dev.plinth.core.diagnostic.Diagnostics;
import dev.plinth.core.kind.Kind;
import dev.plinth.core.load.versions.VersionChooser;
import dev.plinth.core.manifest.Manifest;
import dev.plinth.core.schema.FieldPath;
import dev.plinth.core.schema.Names;
import dev.plinth.core.schema.Property;
import dev.plinth.core.source.Span;
import dev.plinth.core.syntax.Node;
import dev.plinth.core.version.ChosenRelease;
import dev.plinth.core.version.Publisher;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Puts the chosen version into a spec's nodes, so that the kind's rules and its module see only a real one. */
final class SpecVersion {
    private final Kind kind;
    private final Node written;
    private final Optional<Property> field;
    private final Optional<VersionChooser.Choice> choice;

    SpecVersion(Kind kind, Node written, String env, Span manifest, VersionChooser versions, Diagnostics problems) {
        this.kind = kind;
        this.written = written;
        this.field =
                Publisher.fieldOf(kind.spec().getDescriptorForType()).filter(any -> written instanceof Node.Mapping);
        versions.checkFiles(env);
        this.choice = field.flatMap(version -> {
            Optional<Node> own = Optional.ofNullable(
                            FieldPath.ROOT.field(version).locate(written).value())
                    .filter(node -> !node.isNull());
            Node.Scalar fallback = new Node.Scalar(manifest, version.options().getDefault(), Node.Style.VERBATIM);
            // The binder reports one that is not text.
            return own.isPresent()
                            && (!(own.get() instanceof Node.Scalar) || own.get().isDeferred())
                    ? Optional.empty()
                    : Optional.of(versions.choose(
                            kind, env, own.map(Node.Scalar.class::cast), fallback, this::publisher, problems));
        });
    }

    /** While the version is not known, the rules are run with the nearest that is. */
    Node spec() {
        if (choice.isEmpty() || !(written instanceof Node.Mapping object)) {
            return written;
        }
        Property version = field.orElseThrow();
        Node.Scalar chosen = choice.get().version();
        String standIn = chosen.text().contains(".")
                ? chosen.text() + ".0"
                : version.options().getDefault();
        String key = object.entries().stream()
                .map(Node.Entry::name)
                .filter(version.spellings()::contains)
                .findFirst()
                .orElse(version.name());
        return object.with(key, choice.get().unknown() ? chosen.with(standIn) : chosen);
    }

    Optional<ChosenRelease> release(Message bound) {
        return choice.flatMap(chosen -> Publisher.of(bound)
                .map(publisher ->
                        new ChosenRelease(publisher, chosen.version().text(), chosen.origins(), chosen.digests())));
    }

    /** Takes the stand-in out again, so that nothing shows or compares it. */
    Manifest withoutStandIn(Manifest manifest) {
        return choice.filter(VersionChooser.Choice::unknown)
                .map(chosen -> manifest.withSpec(manifest.spec().toBuilder()
                        .setField(field.orElseThrow().field(), chosen.version().text())
                        .build()))
                .orElse(manifest);
    }

    private Optional<Publisher> publisher() {
        Diagnostics found = new Diagnostics();
        return Publisher.of(bind(found)).filter(publisher -> {
            List<String> addresses = Stream.of(
                            publisher.publication().getSourceField(),
                            publisher.publication().getFeedField())
                    .map(Names::lowerCamel)
                    .filter(name -> !name.isEmpty())
                    .toList();
            return found.sorted().stream()
                    .noneMatch(problem -> problem.isError() && addresses.contains(problem.path()));
        });
    }

    private Message bind(Diagnostics problems) {
        Binder binder = new Binder(written, new Keys(List.of(), Map.of()), problems);
        Message spec = binder.bindSpec(kind.spec(), written, FieldPath.ROOT);
        binder.checkRules();
        return spec;
    }
}
