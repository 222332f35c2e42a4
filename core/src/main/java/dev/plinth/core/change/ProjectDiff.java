package dev.plinth.core.change;

import com.google.common.collect.LinkedListMultimap;
import com.google.common.collect.ListMultimap;
import dev.plinth.core.blueprint.Blueprint;
import dev.plinth.core.diagnostic.Diagnostic;
import dev.plinth.core.manifest.AdoptedIds;
import dev.plinth.core.manifest.FormerName;
import dev.plinth.core.manifest.Manifest;
import dev.plinth.core.project.Change;
import dev.plinth.core.project.Graph;
import dev.plinth.core.source.Source;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The differences between two versions of a project, in one environment, and the errors that the guard has for them.
 * A child whose instance remains has its error among those, and is not in {@code gone}. */
public record ProjectDiff(
        List<Entry> entries, ListMultimap<Manifest, Diagnostic> refusalsByManifest, List<Manifest> gone) {
    /** The manifest is the new one, unless it is gone. */
    public record Entry(Manifest manifest, Change change) {}

    /**
     * Manifests are matched by {@code key}, which ends in their id, or by {@code movedFrom}. A manifest in a file with an error is not compared, since a broken link or a second
     * definition would look like a change.
     *
     * @param whole false where the new side has lost a manifest to an error, so that a child may only seem to be gone
     * @param revised has the last word on each change
     */
    public static ProjectDiff of(
            Graph old,
            String oldProject,
            Graph current,
            Function<Manifest, String> key,
            Set<Source> faulty,
            boolean whole,
            UnaryOperator<List<Change>> revised) {
        Map<String, Manifest> left = new LinkedHashMap<>();
        old.asGiven().forEach(manifest -> left.put(key.apply(manifest), manifest));
        Set<String> doubtful = current.order().stream()
                .filter(manifest ->
                        faulty.contains(manifest.document().span().shown().source()))
                .map(key)
                .collect(Collectors.toSet());
        ChangeAnalysis analysis = new ChangeAnalysis(current, Set.of());
        Map<Manifest, List<Change>> found = new HashMap<>();
        ListMultimap<Manifest, Diagnostic> refusals = LinkedListMultimap.create();
        for (Manifest manifest : current.order()) {
            Optional<FormerName> former = FormerName.of(manifest);
            Manifest same = left.remove(key.apply(manifest));
            Manifest before = same != null
                    ? same
                    : former.filter(name -> name.projectOr(oldProject).equals(oldProject))
                            .map(name -> left.remove(key.apply(manifest).replaceFirst("[^/]*$", name.name())))
                            .orElse(null);
            if (!doubtful.contains(key.apply(manifest))) {
                List<Change> changes = new ArrayList<>();
                if (same == null) {
                    changes.add(arrivalOf(
                            manifest,
                            before != null
                                    || former.flatMap(FormerName::project).isPresent()));
                }
                if (before != null) {
                    changes.addAll(
                            revised.apply(analysis.compare(before, path -> old.knownTextAt(before, path), manifest)));
                }
                found.put(manifest, changes);
                refusals.putAll(manifest, ChangeAnalysis.refusals(manifest, changes, path -> ""));
            }
        }
        Map<String, Manifest> instances = new HashMap<>();
        current.instances().stream()
                .filter(instance -> whole && ((Blueprint) instance.kind()).isSound())
                .forEach(instance -> {
                    instances.put(key.apply(instance), instance);
                    FormerName.of(instance)
                            .ifPresent(former -> instances.putIfAbsent(
                                    key.apply(instance).replaceFirst("[^/]*$", former.name()), instance));
                });
        List<Manifest> gone = new ArrayList<>();
        for (Manifest removed : left.values()) {
            Optional.ofNullable(instances.get(key.apply(removed)
                            .replace(removed.id(), removed.metadata().getOwnedBy())))
                    .ifPresentOrElse(
                            instance -> refusals.put(removed, VanishedChild.refusal(removed.id(), instance)),
                            () -> gone.add(removed));
        }
        Stream<Entry> changed = current.asGiven().stream()
                .flatMap(manifest ->
                        found.getOrDefault(manifest, List.of()).stream().map(change -> new Entry(manifest, change)));
        return new ProjectDiff(
                Stream.concat(
                                changed,
                                left.values().stream()
                                        .map(manifest -> new Entry(manifest, whole(Change.Action.DELETE))))
                        .toList(),
                refusals,
                gone);
    }

    public List<Diagnostic> refusals() {
        return List.copyOf(refusalsByManifest.values());
    }

    /** What to do about a manifest that is gone, if a new one looks like it. */
    public Optional<String> renameHint(Manifest removed) {
        return entries.stream()
                .filter(entry -> entry.change().equals(whole(Change.Action.CREATE)))
                .map(Entry::manifest)
                .filter(added -> added.kind().equals(removed.kind())
                        && added.env().equals(removed.env())
                        && Lookalikes.areAlike(removed.toData(), added))
                .findFirst()
                .map(added -> Lookalikes.hint(removed.name(), added));
    }

    private static Change arrivalOf(Manifest manifest, boolean moved) {
        return moved
                ? new Change(
                        "", Change.Action.MOVE, "from " + manifest.metadata().getMovedFrom(), Optional.empty())
                : whole(AdoptedIds.of(manifest).isEmpty() ? Change.Action.CREATE : Change.Action.IMPORT);
    }

    private static Change whole(Change.Action action) {
        return new Change("", action, "", Optional.empty());
    }
}
