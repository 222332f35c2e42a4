package dev.plinth.core.project;

import static java.util.stream.Collectors.joining;

import dev.plinth.core.diagnostic.Code;
import dev.plinth.core.diagnostic.Diagnostics;
import dev.plinth.core.kind.Kinds;
import dev.plinth.core.manifest.Link;
import dev.plinth.core.manifest.Manifest;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** Manifests, and which needs which. Everything that can be checked about a link without a deployed stack is checked. */
public final class Graph {
    private final List<Manifest> given;
    private final Map<Manifest, Map<Link, Manifest>> targets = new HashMap<>();
    private final List<Manifest> order;

    public Graph(List<Manifest> manifests, Kinds kinds, Diagnostics problems) {
        LinkFinder finder = new LinkFinder(manifests, kinds, problems);
        this.given = List.copyOf(manifests);
        Needs needs = new Needs(manifests, problems);
        for (Manifest manifest : manifests) {
            Map<Link, Manifest> linked = finder.targetsOf(manifest);
            linked.putAll(needs.of(manifest, linked.values()));
            targets.put(manifest, linked);
        }
        this.order = sort(problems);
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

    /** A depth-first walk with its own stack, since a chain may be as long as the project is large. */
    private List<Manifest> sort(Diagnostics problems) {
        record Visit(Manifest manifest, Iterator<Map.Entry<Link, Manifest>> next) {}
        List<Manifest> sorted = new ArrayList<>();
        Map<Manifest, Boolean> finished = new HashMap<>();
        Deque<Visit> path = new ArrayDeque<>();
        Consumer<Manifest> enter = manifest -> {
            if (finished.putIfAbsent(manifest, false) == null) {
                path.addLast(new Visit(manifest, targets(manifest).entrySet().iterator()));
            }
        };
        for (Manifest start : given) {
            for (enter.accept(start); !path.isEmpty(); ) {
                Visit visit = path.getLast();
                if (!visit.next().hasNext()) {
                    finished.put(visit.manifest(), true);
                    sorted.add(path.removeLast().manifest());
                    continue;
                }
                Map.Entry<Link, Manifest> edge = visit.next().next();
                Manifest target = edge.getValue();
                if (Boolean.FALSE.equals(finished.get(target))) {
                    String cycle = path.stream()
                            .map(Visit::manifest)
                            .dropWhile(other -> !other.equals(target))
                            .map(Manifest::id)
                            .collect(joining(" -> "));
                    problems.error(
                            Code.CYCLE,
                            edge.getKey().span(visit.manifest()),
                            edge.getKey().path(),
                            "these manifests need each other: " + cycle + " -> " + target.id(),
                            "Remove one of the links.");
                }
                enter.accept(target);
            }
        }
        return List.copyOf(sorted);
    }
}
