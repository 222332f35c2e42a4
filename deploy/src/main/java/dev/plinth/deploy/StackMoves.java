package dev.plinth.deploy;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toSet;

import dev.plinth.core.change.Lookalikes;
import dev.plinth.core.diagnostic.Code;
import dev.plinth.core.diagnostic.Refusal;
import dev.plinth.core.kind.Kind;
import dev.plinth.core.manifest.FormerName;
import dev.plinth.core.manifest.Manifest;
import dev.plinth.core.project.Change;
import dev.plinth.core.source.Span;
import dev.plinth.runtime.engine.PulumiStackStore;
import dev.plinth.runtime.engine.StackId;
import dev.plinth.runtime.operation.StackOperation;
import dev.plinth.runtime.operation.Step;
import dev.plinth.runtime.operation.Targets;
import dev.plinth.runtime.plan.PropertyChange;
import dev.plinth.runtime.plan.WireFormat;
import dev.plinth.runtime.provider.Inside;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Carries out {@code metadata.movedFrom}, and follows a renamed kind. Until then every command sees the old stack under its new name, so that it is previewed,
 * guarded and read like any other.
 */
final class StackMoves {
    private final Session session;
    private final Targets targets;
    private final PulumiStackStore store;

    /** The old names, by the new ones. */
    private final Map<StackId, StackId> pending = new HashMap<>();

    /** Those of them whose state was written under the new name before a run was cut off. */
    private final Set<StackId> copied = new HashSet<>();

    private final Map<StackId, StackId> blocked = new HashMap<>();

    StackMoves(Session session, Targets targets) {
        this.session = session;
        this.targets = targets;
        this.store = targets.store();
    }

    /** Call this before anything reads a stack. Changes no state. */
    void find() {
        for (Manifest manifest : session.graph().order()) {
            StackId to = session.stackOf(manifest);
            Optional<StackId> named =
                    formerStackOf(manifest, manifest.kind().name()).filter(store::contains);
            StackId from = named.or(() -> underFormerKind(manifest)).orElse(null);
            if (from == null) {
                continue;
            }
            if (!store.contains(to) || store.isOnlyBackup(to)) {
                store.expectMove(from, to);
                pending.put(to, from);
            } else if (holdTheSame(from, to)) {
                store.removed(from);
                pending.put(to, from);
                copied.add(to);
            } else if (named.isPresent()) {
                blocked.put(to, from);
            }
        }
    }

    /** For a command that deploys. */
    void check() {
        for (StackId to : session.selected()) {
            Manifest manifest = session.manifest(to).orElseThrow();
            Span place = manifest.spanOf(FormerName.PATH);
            String path = FormerName.PATH.toString();
            if (blocked.containsKey(to) && !hasMovedAlready(to, manifest)) {
                session.problems()
                        .error(
                                Code.MOVE,
                                place,
                                path,
                                "the stack " + blocked.get(to) + " cannot move to " + to + ", which exists",
                                "Choose another name, or first destroy or forget one of the two.");
            } else if (pending.containsKey(to)) {
                dependentsOf(to).stream()
                        .filter(dependent -> session.manifest(dependent).isEmpty()
                                && !from(to).label().endsWith("/" + manifest.name()))
                        .forEach(dependent -> session.problems()
                                .warning(
                                        Code.MOVE,
                                        place,
                                        path,
                                        "the stack " + dependent + " knows this one by its old name",
                                        "Change its manifest before its next deployment."));
            } else if (!store.contains(to)) {
                formerStackOf(manifest, manifest.kind().name())
                        .ifPresent(from -> session.problems()
                                .warning(
                                        Code.MOVE,
                                        place,
                                        path,
                                        "there is no stack " + from + " to move, so " + to.label() + " will be created",
                                        "Check the old name, the project and the environment."));
            }
        }
    }

    /** Warns where a new manifest looks like one that is gone, whose stack a prune would delete. */
    void suggest() {
        List<Manifest> added = session.selected().stream()
                .filter(stack -> !store.contains(stack))
                .flatMap(stack -> session.manifest(stack).stream())
                .toList();
        for (StackId orphan : added.isEmpty() ? List.<StackId>of() : session.orphans()) {
            String name = orphan.label().replaceFirst(".*/", "");
            added.stream()
                    .filter(manifest -> orphan.equals(
                            StackId.of(session.projectName(), manifest.kind().name(), name, manifest.env())))
                    .filter(manifest -> Lookalikes.areAlike(deployedManifestOf(orphan), manifest))
                    .findFirst()
                    .ifPresent(manifest -> session.problems()
                            .warning(
                                    Code.MOVE,
                                    session.spanOf(session.stackOf(manifest)),
                                    "",
                                    orphan.label()
                                            + " has lost its manifest, and this new one looks like it, but would start empty",
                                    Lookalikes.hint(name, manifest)));
        }
    }

    private @Nullable Object deployedManifestOf(StackId stack) {
        try {
            return session.recordedManifestOf(stack);
        } catch (Refusal unreadable) {
            return null;
        }
    }

    /** The result with the stack's move as its first step, if it has one. */
    StackResult shownIn(StackResult result, StackResult.Status status) {
        StackId to = result.stack();
        if (!pending.containsKey(to) || !result.succeeded()) {
            return result;
        }
        Step move = new Step(
                Change.Action.MOVE,
                WireFormat.STACK_TYPE,
                "stack",
                List.of(),
                List.of(new PropertyChange("name", from(to).toString(), to.toString(), false)),
                Inside.NOTHING);
        return new StackResult(
                to,
                status,
                Stream.concat(Stream.of(move), result.steps().stream()).toList(),
                result.note());
    }

    boolean isPending(StackId stack) {
        return pending.containsKey(stack);
    }

    /** Those that need it learn its new name first, so that at no moment can it be destroyed from under them. */
    void finish(StackId to) {
        session.say(to, "moving");
        dependentsOf(to).stream()
                .filter(dependent -> !needsOf(dependent).contains(to))
                .forEach(dependent -> new StackOperation(targets, dependent, line -> {}).addNeed(to));
        if (copied.contains(to)) {
            store.remove(from(to));
        } else {
            store.finishMove(to);
        }
    }

    private StackId from(StackId to) {
        return requireNonNull(pending.get(to));
    }

    private Optional<StackId> formerStackOf(Manifest manifest, String kind) {
        return FormerName.of(manifest)
                .map(former ->
                        StackId.of(former.projectOr(session.projectName()), kind, former.name(), manifest.env()));
    }

    /** A kind that was renamed keeps its earlier name as an alias, unless that name means another kind here. */
    private Optional<StackId> underFormerKind(Manifest manifest) {
        Kind kind = manifest.kind();
        return kind.aliases().stream()
                .filter(alias -> session.graph().kinds().find(alias).equals(Optional.of(kind)))
                .flatMap(alias -> Stream.concat(
                        Stream.of(StackId.of(session.projectName(), alias, manifest.name(), manifest.env())),
                        formerStackOf(manifest, alias).stream()))
                .filter(stack ->
                        store.contains(stack) && session.manifest(stack).isEmpty() && isOf(stack, kind))
                .findFirst();
    }

    /** A stack that cannot be read is taken for the kind's, so that nothing is created beside it. */
    private boolean isOf(StackId stack, Kind kind) {
        try {
            return session.peek(stack).record().stream().allMatch(record -> record.mayBeOwnedBy(kind));
        } catch (Refusal unreadable) {
            return true;
        }
    }

    private List<StackId> dependentsOf(StackId to) {
        return store.stacks().stream()
                .filter(stack -> store.mayMention(stack, from(to).toString())
                        && needsOf(stack).contains(from(to)))
                .toList();
    }

    private List<StackId> needsOf(StackId stack) {
        try {
            return session.recordedNeedsOf(stack);
        } catch (Refusal unreadable) {
            return List.of();
        }
    }

    /** A provider's id is drawn by chance, so only a copy has the same. */
    private boolean holdTheSame(StackId from, StackId to) {
        Function<StackId, Set<List<String>>> held = stack -> session.peek(stack).stored().stream()
                .filter(resource -> !resource.id().isEmpty())
                .map(resource -> List.of(resource.type(), resource.name(), resource.id()))
                .collect(toSet());
        try {
            return !held.apply(to).isEmpty() && held.apply(to).equals(held.apply(from));
        } catch (Refusal unreadable) {
            return false;
        }
    }

    /** The old name may since have gone to another manifest, in its own project. */
    private boolean hasMovedAlready(StackId to, Manifest manifest) {
        return manifest.metadata().getMovedFrom().equals(FormerName.PATH.valueIn(deployedManifestOf(to)));
    }
}
