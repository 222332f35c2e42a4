package dev.plinth.core.change;

import dev.plinth.core.diagnostic.Diagnostic;
import dev.plinth.core.manifest.DeferredValue;
import dev.plinth.core.manifest.Manifest;
import dev.plinth.core.manifest.StoredManifests;
import dev.plinth.core.project.Change;
import dev.plinth.core.project.Changes;
import dev.plinth.core.project.Graph;
import dev.plinth.core.schema.FieldPath;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Decides what a new version of a project would destroy, for {@code diff}, {@code up} and the platform program alike.
 * Compare each manifest after those that it links to, so that a replacement is followed through the links.
 */
public final class ChangeAnalysis {

    private final Graph graph;
    private final Set<String> secrets;
    private final Set<Manifest> replaced = ConcurrentHashMap.newKeySet();

    /** No change will quote one of the {@code secrets}, nor the value that it replaces. */
    public ChangeAnalysis(Graph graph, Set<String> secrets) {
        this.graph = graph;
        this.secrets = secrets;
    }

    public List<Change> compare(Manifest before, Manifest now) {
        return compare(before, path -> Optional.empty(), now);
    }

    /** A reference may take the place of the text that it is known to give, and the other way round. {@code oldText} is by path. */
    List<Change> compare(Manifest before, Function<String, Optional<String>> oldText, Manifest now) {
        if (!before.kind().owner().equals(now.kind().owner())) {
            return List.of(Takeover.from(before.kind().owner(), now.kind()));
        }
        Renames renames = new Renames(now, graph);
        Object data = renames.followedIn(before.toDataWithTarget());
        List<Change> changes = renames.revise(Changes.between(before, data, now, graph.targets(now)), data).stream()
                .filter(change -> !renames.onlyFollows(change.path(), before))
                .filter(change -> change.hazard().isEmpty() || !keepsItsText(change.path(), before, oldText, now))
                .toList();
        return complete(now, changes, null);
    }

    private boolean keepsItsText(
            String path, Manifest before, Function<String, Optional<String>> oldText, Manifest now) {
        boolean refers = Stream.concat(before.links().stream(), now.links().stream())
                .anyMatch(link -> link.field().equals(path));
        Optional<String> text = refers ? graph.knownTextAt(now, path) : Optional.empty();
        return text.isPresent() && text.equals(oldText.apply(path));
    }

    /** For what a stack has stored and would store, in which a known reference has its value beside it. */
    public List<Change> compareStored(@Nullable Object stored, Manifest now, @Nullable Object after) {
        Renames renames = new Renames(now, graph);
        Object before = StoredManifests.respelled(now.kind(), stored);
        return before == null
                ? List.of()
                : complete(
                        now,
                        renames.revise(
                                Changes.between(now.kind(), renames.followedIn(before), after, graph.targets(now)),
                                before),
                        after);
    }

    /** The same, for a stack that has stored its kind's {@code owner}, or empty text. */
    public List<Change> compareStored(String owner, @Nullable Object before, Manifest now, @Nullable Object after) {
        return Takeover.of(owner, before, now.kind(), graph.kinds())
                .filter(any -> before != null)
                .map(List::of)
                .orElseGet(() -> compareStored(before, now, after));
    }

    /** The errors that stop these changes. {@code override} gives, for a field's path, the sentence that says how to go ahead anyway. */
    public static List<Diagnostic> refusals(Manifest manifest, List<Change> changes, UnaryOperator<String> override) {
        return changes.stream()
                .flatMap(change -> change.explain(manifest, override.apply(change.path())).stream())
                .toList();
    }

    private List<Change> complete(Manifest manifest, List<Change> own, @Nullable Object after) {
        List<Change> changes = new ArrayList<>(own);
        graph.targets(manifest).forEach((link, target) -> {
            if (replaced.contains(target)) {
                Changes.ofReplacedTarget(manifest, link)
                        .filter(change ->
                                own.stream().noneMatch(known -> known.path().equals(change.path())))
                        // A value that is known has been compared already.
                        .filter(change -> after == null
                                || DeferredValue.isShownBy(
                                        FieldPath.parse(change.path()).valueIn(after)))
                        .ifPresent(changes::add);
            }
        });
        if (changes.stream().anyMatch(change -> change.action() == Change.Action.REPLACE)) {
            replaced.add(manifest);
        }
        return changes.stream().map(this::withoutSecrets).toList();
    }

    private Change withoutSecrets(Change change) {
        return secrets.stream().anyMatch(change.detail()::contains)
                ? new Change(change.path(), change.action(), "", change.hazard())
                : change;
    }
}
