package dev.plinth.core.project;

import dev.plinth.core.diagnostic.Code;
import dev.plinth.core.diagnostic.Diagnostics;
import dev.plinth.core.kind.Kind;
import dev.plinth.core.kind.Kinds;
import dev.plinth.core.manifest.Link;
import dev.plinth.core.manifest.Manifest;
import dev.plinth.core.manifest.Target;
import dev.plinth.core.schema.FieldPath;
import dev.plinth.core.schema.Names;
import dev.plinth.v1.Need;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** Finds, for each kind that a manifest's proto says it needs, the manifests of that kind at the same target. */
final class Needs {
    /** Real projects have one. Without a bound, a large generated one would have a quadratic number of links. */
    private static final int MOST_CANDIDATES = 8;

    private record Place(String env, Kind kind) {}

    private final Kinds kinds;

    private final Map<Place, Map<Target, List<Manifest>>> index = new HashMap<>();
    private final Map<Place, Map<Target, List<Manifest>>> possible = new HashMap<>();
    private final Diagnostics problems;

    Needs(List<Manifest> manifests, Kinds kinds, Diagnostics problems) {
        this.kinds = kinds;
        this.problems = problems;
        Set<Kind> needed = manifests.stream()
                .map(Manifest::kind)
                .distinct()
                .flatMap(kind ->
                        kind.options().getNeedsList().stream().flatMap(need -> kinds.neededBy(kind, need).stream()))
                .collect(Collectors.toSet());
        for (Manifest manifest : manifests) {
            if (needed.contains(manifest.kind())) {
                index.computeIfAbsent(new Place(manifest.env(), manifest.kind()), any -> new LinkedHashMap<>())
                        .computeIfAbsent(Target.of(manifest), any -> new ArrayList<>())
                        .add(manifest);
            }
        }
    }

    /** A kind that the manifest links to by itself needs no further link. */
    Map<Link, Manifest> of(Manifest owner, Collection<Manifest> linked) {
        Map<Link, Manifest> links = new LinkedHashMap<>();
        for (Need need : owner.kind().options().getNeedsList()) {
            List<Manifest> candidates = kinds.neededBy(owner.kind(), need)
                    .filter(kind ->
                            linked.stream().noneMatch(other -> other.kind().equals(kind)))
                    .map(kind -> candidates(owner, kind))
                    .orElse(List.of());
            if (candidates.size() > MOST_CANDIDATES) {
                problems.warning(
                        Code.REFERENCE,
                        owner.spanOf(FieldPath.parse("kind")),
                        "kind",
                        "this comes after " + Names.withArticle(need.getKind()) + ", and there are " + candidates.size()
                                + " that it could be",
                        "Name the right one in metadata.dependsOn.");
            } else {
                candidates.forEach(other -> links.put(Link.toNeeded(need, other.name()), other));
            }
        }
        return links;
    }

    /** Those at the same target, or else all that may be. */
    private List<Manifest> candidates(Manifest owner, Kind kind) {
        Place place = new Place(owner.env(), kind);
        Map<Target, List<Manifest>> byTarget = index.getOrDefault(place, Map.of());
        return possible.computeIfAbsent(place, any -> new HashMap<>(byTarget))
                .computeIfAbsent(
                        Target.of(owner),
                        target -> byTarget.entrySet().stream()
                                .filter(other -> other.getKey().compare(target) != Target.Relation.DIFFERENT)
                                .flatMap(other -> other.getValue().stream())
                                .toList());
    }
}
