package dev.plinth.core.load.manifests;

import dev.plinth.core.blueprint.Blueprint;
import dev.plinth.core.diagnostic.Code;
import dev.plinth.core.diagnostic.Diagnostics;
import dev.plinth.core.expression.Instances;
import dev.plinth.core.expression.Mistake;
import dev.plinth.core.expression.OutputReference;
import dev.plinth.core.manifest.Manifest;
import dev.plinth.core.schema.FieldPath;
import dev.plinth.core.source.Limits;
import dev.plinth.core.syntax.Node;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Finds the instances of blueprints that a manifest names, to put their children in their place. */
abstract class InstanceLookup implements Instances {
    private static final FieldPath DEPENDS_ON = FieldPath.parse("dependsOn");
    /** How many look-ups this thread is inside of. */
    private static final ThreadLocal<Integer> DEPTH = ThreadLocal.withInitial(() -> 0);

    /** Asks something of an instance. */
    interface Question<T> {
        T of(Instance instance) throws Mistake;
    }

    final EnvironmentBinding environment;

    InstanceLookup(EnvironmentBinding environment) {
        this.environment = environment;
    }

    abstract <T> T ask(Blueprint kind, String name, Question<T> question) throws Mistake;

    /** The kind of the instance with this name, unless a manifest of another kind has it too. */
    abstract Optional<Blueprint> kindOfOnly(String name);

    @Override
    public final boolean isBlueprint(String kind) {
        return blueprint(kind).isPresent();
    }

    @Override
    public final String celOf(OutputReference output) throws Mistake {
        return askWithinLimit(
                blueprint(output.kind()).orElseThrow(), output.name(), instance -> instance.celOf(output.output()));
    }

    /** With the children of each instance that {@code metadata.dependsOn} names in its place. */
    final Envelope withChildrenAwaited(Envelope envelope, Diagnostics problems) {
        Node metadata = envelope.section("metadata");
        if (!(DEPENDS_ON.locate(metadata).value() instanceof Node.Sequence entries)) {
            return envelope;
        }
        List<Node> named = new ArrayList<>();
        for (int i = 0; i < entries.items().size(); i++) {
            Node entry = entries.items().get(i);
            try {
                named.addAll(entry instanceof Node.Scalar text ? awaitedBy(text) : List.of(entry));
            } catch (Mistake e) {
                Node.Scalar text = (Node.Scalar) entry;
                problems.add(e.within(text.text().length())
                        .in(text, Manifest.METADATA.key("dependsOn").item(i)));
            }
        }
        return envelope.with("metadata", DEPENDS_ON.replaceNode(metadata, new Node.Sequence(entries.span(), named)));
    }

    private List<Node> awaitedBy(Node.Scalar entry) throws Mistake {
        int slash = entry.text().indexOf('/');
        String name = entry.text().substring(slash + 1);
        Optional<Blueprint> kind =
                slash < 0 ? kindOfOnly(name) : blueprint(entry.text().substring(0, slash));
        return kind.isEmpty()
                ? List.of(entry)
                : askWithinLimit(kind.get(), name, Instance::deployedChildren).stream()
                        .<Node>map(entry::with)
                        .toList();
    }

    private <T> T askWithinLimit(Blueprint kind, String name, Question<T> question) throws Mistake {
        int depth = DEPTH.get();
        if (depth >= Limits.INSTANCE_CHAIN) {
            throw new Mistake(
                    Code.LIMIT,
                    0,
                    0,
                    "more than " + Limits.INSTANCE_CHAIN + " instances in a row each need the next",
                    "Name one of a child's outputs instead.");
        }
        DEPTH.set(depth + 1);
        try {
            return ask(kind, name, question);
        } finally {
            DEPTH.set(depth);
        }
    }

    final Optional<Blueprint> blueprint(String kind) {
        return environment
                .kinds()
                .find(kind)
                .filter(Blueprint.class::isInstance)
                .map(Blueprint.class::cast);
    }
}
