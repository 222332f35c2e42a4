package dev.plinth.core.project;

import static java.util.stream.Collectors.joining;

import com.google.common.collect.Lists;
import com.google.common.collect.Maps;
import dev.plinth.core.api.Internal;
import dev.plinth.core.diagnostic.Code;
import dev.plinth.core.diagnostic.Diagnostics;
import dev.plinth.core.graph.Dag;
import dev.plinth.core.kind.Kind;
import dev.plinth.core.kind.Kinds;
import dev.plinth.core.manifest.Holding;
import dev.plinth.core.manifest.Link;
import dev.plinth.core.manifest.Manifest;
import dev.plinth.core.policy.KnownManifest;
import dev.plinth.core.policy.Policies;
import dev.plinth.v1.StringOrRef;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Manifests, and which needs which. Everything that can be checked about a link without a deployed stack is checked. */
@Internal
public final class Graph {
    private final Kinds kinds;
    private final List<Manifest> given;
    private final Map<Manifest, Map<Link, Manifest>> targets = new HashMap<>();
    private final List<Manifest> order;
    private List<ExpandedInstance> instances = List.of();
    private Policies policies = Policies.NONE;

    public Graph(List<Manifest> manifests, Kinds kinds, Diagnostics problems) {
        this(manifests, kinds, problems.hasErrors() ? name -> true : name -> false, problems);
    }

    /** A link to a name that {@code mayBeRefused} draws no warning, since that manifest has an error of its own. */
    public Graph(List<Manifest> manifests, Kinds kinds, Predicate<String> mayBeRefused, Diagnostics problems) {
        this(manifests, kinds, mayBeRefused, problems, problems);
    }

    /** {@code clashes} takes what is found by what the manifests own and use. */
    public Graph(
            List<Manifest> manifests,
            Kinds kinds,
            Predicate<String> mayBeRefused,
            Diagnostics problems,
            Diagnostics clashes) {
        // A manifest that was refused may be the one that another looks for.
        boolean hasAll = !problems.hasErrors();
        LinkFinder finder = new LinkFinder(manifests, kinds, mayBeRefused, problems);
        this.kinds = kinds;
        this.given = List.copyOf(manifests);
        Needs needs = new Needs(manifests, kinds, problems);
        for (Manifest manifest : manifests) {
            Map<Link, Manifest> linked = finder.targetsOf(manifest);
            linked.putAll(needs.of(manifest, linked.values()));
            targets.put(manifest, linked);
        }
        Dag.Order<Manifest> sorted = manifests.size() < 2 ? sort(Map.of()) : checkAndSort(hasAll, clashes);
        sorted.cycles().forEach(cycle -> report(cycle, problems));
        this.order = sorted.nodes();
    }

    private Dag.Order<Manifest> checkAndSort(boolean hasAll, Diagnostics problems) {
        CrossChecks checks = new CrossChecks(given, kinds, this::targets, problems);
        Completions completions = new Completions(given, this::targets);
        Map<Manifest, Map<Link, Manifest>> implied = new HashMap<>();
        for (Manifest manifest : given) {
            checks.checkRules(manifest);
            new Confinement(manifest, targets(manifest), problems).check();
            Map<Link, Manifest> links = checks.impliedLinks(manifest);
            links.putAll(completions.linksOf(manifest));
            implied.put(manifest, links);
        }
        if (hasAll) {
            checks.warnOfMissingOwners(given);
        }
        Dag.Order<Manifest> sorted = sort(implied);
        while (dropFromCycles(implied, sorted.cycles())) {
            sorted = sort(implied);
        }
        implied.forEach((manifest, links) -> targets(manifest).putAll(links));
        checks.takeTurns(sorted.nodes(), (manifest, links) -> targets(manifest).putAll(links));
        return sorted;
    }

    private Dag.Order<Manifest> sort(Map<Manifest, Map<Link, Manifest>> implied) {
        return new Dag<>(
                        given,
                        manifest -> Stream.concat(
                                        targets(manifest).values().stream(),
                                        implied.getOrDefault(manifest, Map.of()).values().stream())
                                .toList())
                .sort();
    }

    /** An order that is only implied gives way, as between two buckets that log to each other. Says whether any did. */
    private static boolean dropFromCycles(Map<Manifest, Map<Link, Manifest>> implied, List<List<Manifest>> cycles) {
        boolean dropped = false;
        for (List<Manifest> cycle : cycles) {
            for (int i = 0; i < cycle.size(); i++) {
                dropped |= implied.getOrDefault(cycle.get(i), new HashMap<>())
                        .values()
                        .remove(cycle.get((i + 1) % cycle.size()));
            }
        }
        return dropped;
    }

    private Graph(Graph whole, Predicate<Manifest> kept) {
        this.kinds = whole.kinds;
        this.given = whole.given.stream().filter(kept).toList();
        this.order = whole.order.stream().filter(kept).toList();
        this.instances = whole.instances;
        this.policies = whole.policies;
        given.forEach(manifest -> targets.put(manifest, Maps.filterValues(whole.targets(manifest), kept::test)));
    }

    /** Some of the manifests, with the links among them. */
    public Graph limitedTo(Predicate<Manifest> kept) {
        return new Graph(this, kept);
    }

    /** Completes a graph as it is loaded. */
    public Graph with(List<ExpandedInstance> expanded, Policies rules) {
        instances = expanded;
        policies = rules;
        return this;
    }

    /** Those of blueprints. They have no stacks, and are not among the manifests; their children are. */
    public List<Manifest> instances() {
        return Lists.transform(instances, ExpandedInstance::manifest);
    }

    public List<ExpandedInstance> expandedInstances() {
        return instances;
    }

    public Policies policies() {
        return policies;
    }

    /** With the text of each reference that leads to text which another manifest states. */
    public KnownManifest known(Manifest manifest) {
        return new KnownManifest(manifest, new KnownNeighbours(manifest, new KnownValues(this::targets))::textOf);
    }

    /** All that the run knows. */
    public Kinds kinds() {
        return kinds;
    }

    /** The kind that a link means, if it names one that the run knows. */
    public Optional<Kind> kindMeantBy(Link link, Manifest owner) {
        return new LinkKinds(kinds).meantBy(link, owner);
    }

    /** The text at a path of a manifest, also where a reference there leads to text that another manifest states. */
    public Optional<String> knownTextAt(Manifest manifest, String path) {
        return manifest.values().stream()
                .filter(found -> found.path().toString().equals(path))
                .findFirst()
                .map(found -> found.value() instanceof String text ? Holding.text(text) : found.value())
                .flatMap(value -> value instanceof StringOrRef text
                        ? known(manifest).texts().apply(text)
                        : Optional.empty());
    }

    public List<Manifest> asGiven() {
        return given;
    }

    /** Each after all that it needs, and otherwise as given. */
    public List<Manifest> order() {
        return order;
    }

    /** Those of a manifest's links that lead to one of these manifests. */
    public Map<Link, Manifest> targets(Manifest manifest) {
        return targets.getOrDefault(manifest, Map.of());
    }

    /** Its targets, without those that it only takes turns with. */
    public List<Manifest> needsOf(Manifest manifest) {
        return List.copyOf(Maps.filterKeys(targets(manifest), link -> link.type() != Link.Type.TURN)
                .values());
    }

    private void report(List<Manifest> cycle, Diagnostics problems) {
        Manifest first = cycle.get(0);
        Manifest last = cycle.get(cycle.size() - 1);
        String path = cycle.stream().map(Manifest::id).collect(joining(" -> ")) + " -> " + first.id();
        targets(last).forEach((link, target) -> {
            if (target.equals(first)) {
                problems.error(
                        Code.CYCLE,
                        link.span(last),
                        link.path(),
                        "these manifests need each other: " + path,
                        "Remove one of the links.");
            }
        });
    }
}
