package dev.plinth.core.load.manifests;

import dev.plinth.core.diagnostic.Code;
import dev.plinth.core.diagnostic.Diagnostics;
import dev.plinth.core.diagnostic.Excerpt;
import dev.plinth.core.environment.EnvironmentStore;
import dev.plinth.core.kind.Kind;
import dev.plinth.core.kind.KindNames;
import dev.plinth.core.load.environments.Environments;
import dev.plinth.core.manifest.Link;
import dev.plinth.core.manifest.Manifest;
import dev.plinth.core.manifest.UnknownEnvironment;
import dev.plinth.core.project.Graph;
import dev.plinth.core.schema.FieldPath;
import dev.plinth.core.schema.Names;
import dev.plinth.core.schema.Shape;
import dev.plinth.core.source.Span;
import dev.plinth.core.syntax.Node;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiConsumer;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Decides which environments have a manifest, by its {@code metadata.environments}, and remembers those that one lacks. */
public final class Presence {
    private static final FieldPath LIST = Manifest.METADATA.key("environments");

    /** A manifest that an environment lacks. {@code span} is its list of those that have it. */
    private record Absent(Kind kind, String env, Span span) {}

    private final Environments environments;
    private final Map<String, List<Absent>> absentByName = new ConcurrentHashMap<>();

    Presence(Environments environments) {
        this.environments = environments;
    }

    /** Those of these environments that have it. A list that is not one of names is left for the binder to report. */
    List<String> among(List<String> candidates, Kind kind, Envelope envelope, Diagnostics problems) {
        Optional<Node.Entry> entry = envelope.section("metadata") instanceof Node.Mapping metadata
                ? metadata.find("environments")
                : Optional.empty();
        if (entry.isEmpty()
                || !(entry.get().value() instanceof Node.Sequence list)
                || !list.items().stream()
                        .allMatch(item -> item instanceof Node.Scalar name
                                && EnvironmentStore.NAME.matcher(name.text()).matches())) {
            return candidates;
        }
        Span span = entry.get().key().span();
        List<String> listed =
                list.items().stream().map(item -> ((Node.Scalar) item).text()).toList();
        checkNames(list, listed, problems);
        String pinned = envelope.declared("env");
        if (listed.isEmpty() || (!pinned.isEmpty() && !listed.contains(pinned))) {
            problems.error(
                    Code.WRONG_ENVIRONMENT,
                    span,
                    LIST.toString(),
                    listed.isEmpty()
                            ? "this list is empty, so no environment would have the manifest"
                            : "this list lacks " + Excerpt.quote(pinned) + ", which metadata.env names",
                    "List the environments that have it, or remove the field.");
        }
        String name = envelope.declared("name");
        List<Absent> absent = candidates.stream()
                .filter(env -> !listed.contains(env))
                .map(env -> new Absent(kind, env, span))
                .toList();
        if (!absent.isEmpty()) {
            add(name, absent);
        }
        return candidates.stream().filter(listed::contains).toList();
    }

    void addAll(Presence other) {
        other.absentByName.forEach(this::add);
    }

    private void add(String name, List<Absent> absent) {
        absentByName.merge(
                name,
                absent,
                (earlier, added) ->
                        Stream.concat(earlier.stream(), added.stream()).toList());
    }

    /** How many times a manifest was left out of an environment. */
    public int absences() {
        return absentByName.values().stream().mapToInt(List::size).sum();
    }

    boolean lacksAny(String name) {
        return absentByName.containsKey(name);
    }

    /**
     * Its stack may still be deployed there, and a link to it would read what is about to be pruned. {@code refused} names those that have
     * errors, and {@code others} those that this run was not given.
     */
    public void checkLinks(Graph graph, Predicate<String> refused, Declarations others, Diagnostics problems) {
        for (Manifest owner : graph.asGiven()) {
            for (Link link : owner.links()) {
                String name = link.target().getName();
                String env = link.env(owner);
                if (graph.targets(owner).containsKey(link) || refused.test(name)) {
                    continue;
                }
                BiConsumer<String, Span> refuse = (kind, span) -> problems.add(link.error(
                        owner,
                        kind + "/" + name + " is absent from the environment " + env + ", by " + span,
                        "Add " + env
                                + " to its metadata.environments, or keep this to the environments that have it."));
                List<Declarations.Declared> declared = others.namedBy(link);
                if (declared.isEmpty() || link.type() == Link.Type.SELECTOR) {
                    absentByName.getOrDefault(name, List.of()).stream()
                            .filter(absent -> absent.env().equals(env) && couldBe(absent.kind(), link))
                            .findFirst()
                            .ifPresent(absent -> refuse.accept(absent.kind().name(), absent.span()));
                } else if (declared.stream().noneMatch(other -> other.isIn(env))) {
                    refuse.accept(declared.get(0).kind(), declared.get(0).span());
                }
            }
        }
    }

    /** For a module's own program, where leaving the manifest out would delete the stack. */
    public void refuseAbsences(Diagnostics problems) {
        absentByName.values().stream()
                .flatMap(List::stream)
                .forEach(absent -> problems.error(
                        Code.WRONG_ENVIRONMENT,
                        absent.span(),
                        LIST.toString(),
                        "this manifest is not for the environment " + absent.env(),
                        "A stack gets the environment of its own name, where there is one. Select such a stack, or add "
                                + absent.env() + " here."));
    }

    private static boolean couldBe(Kind kind, Link link) {
        String named = Names.fold(link.target().getKind());
        if (named.isEmpty()) {
            return link.type() != Link.Type.SELECTOR
                    || Shape.of(kind.outputs())
                            .find(link.target().getFieldPath())
                            .isPresent();
        }
        return KindNames.fits(named, kind);
    }

    private void checkNames(Node.Sequence list, List<String> listed, Diagnostics problems) {
        for (int i = 0; i < listed.size(); i++) {
            UnknownEnvironment.at(list.items().get(i).span(), LIST.item(i), listed.get(i), listed, environments.names())
                    .ifPresent(problems::add);
        }
    }
}
