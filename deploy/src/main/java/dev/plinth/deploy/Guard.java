package dev.plinth.deploy;

import com.google.common.collect.Sets;
import dev.plinth.core.change.ChangeAnalysis;
import dev.plinth.core.diagnostic.Code;
import dev.plinth.core.diagnostic.Diagnostic;
import dev.plinth.core.diagnostic.Excerpt;
import dev.plinth.core.diagnostic.Suggestions;
import dev.plinth.core.manifest.Manifest;
import dev.plinth.core.manifest.StoredManifests;
import dev.plinth.core.project.Change;
import dev.plinth.core.schema.FieldPath;
import dev.plinth.core.source.Span;
import dev.plinth.runtime.Deployment;
import dev.plinth.runtime.engine.StackId;
import dev.plinth.runtime.engine.StackRecord;
import dev.plinth.runtime.engine.StackState;
import dev.plinth.runtime.operation.Outcome;
import dev.plinth.runtime.provider.Inside;
import dev.plinth.runtime.provider.StoredResource;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Reports what a deployment would destroy or expose: by the fields that change, and by the steps of its preview. */
final class Guard {
    /** What a destructive change leads to. */
    enum Mode {
        /** An error that names --allow-replace. */
        REFUSE,
        /** An error, for a command that has no such option. */
        REFUSE_WITHOUT_OVERRIDE,
        /** A warning, for a preview. */
        WARN
    }

    private final Session session;
    private final Map<StackId, Permission> permissions;
    private final Mode mode;
    private final ChangeAnalysis analysis;

    Guard(Session session, Map<StackId, Permission> permissions, Mode mode) {
        this.session = session;
        this.permissions = permissions;
        this.mode = mode;
        this.analysis = new ChangeAnalysis(session.graph(), Set.of());
    }

    Permission permissionOf(StackId stack) {
        return permissions.getOrDefault(stack, Permission.NONE);
    }

    /** How the manifest differs from what is deployed. */
    List<Change> changes(Deployment deployment) {
        StackState state = session.open(session.stackOf(deployment.manifest()));
        Object before = state.deployed().isEmpty()
                ? null
                : state.record().map(StackRecord::manifest).orElse(null);
        // The graph knows the manifest as it was loaded, before its values were filled in.
        return analysis
                .compareStored(
                        state.record().map(StackRecord::owner).orElse(""),
                        before,
                        session.manifest(state.id()).orElseThrow(),
                        deployment.record().manifest())
                .stream()
                .map(change -> readsSecret(deployment, change.path())
                        ? new Change(change.path(), change.action(), "", change.hazard())
                        : change)
                .toList();
    }

    /** The record has a link's value in plain text, also where that is another stack's secret.  */
    private static boolean readsSecret(Deployment deployment, String path) {
        return deployment.input().references().values().entrySet().stream()
                .anyMatch(link ->
                        link.getKey().path().startsWith(path) && link.getValue().secret());
    }

    /** Says whether the stack may be deployed. */
    boolean admits(Deployment deployment, Outcome preview) {
        Manifest manifest = deployment.manifest();
        StackState state = session.open(session.stackOf(manifest));
        Permission permission = permissionOf(state.id());
        List<Change> changes = changes(deployment);
        List<Loss> losses = Loss.in(preview.steps(), state, session.engine().providers());
        List<Change> hazards = unpermitted(changes, losses, preview, permission);
        Span place = changes.stream()
                .map(Change::path)
                .filter(path -> path.startsWith("spec."))
                .findFirst()
                .map(path -> manifest.spanOf(FieldPath.parse(path)))
                .orElse(session.spanOf(state.id()));

        List<Diagnostic> found =
                new ArrayList<>(ChangeAnalysis.refusals(manifest, hazards, path -> override(manifest, "")));
        new ChildStacks(session).refusalOfTakeover(manifest, permission).ifPresent(found::add);
        for (Loss loss : losses) {
            if (loss.isUnseenByEngine() && isProtected(loss, manifest, state)) {
                found.add(refusal(
                        place,
                        loss.describe() + ", but " + manifest.id() + " is protected",
                        loss.advice() + " If it is meant, first deploy with metadata.protect off."));
            } else if (!permission.covers(loss.names()) && (hazards.isEmpty() || loss.isUnseenByEngine())) {
                // A field's hazard says the same as the step that it causes, and says it better.
                found.add(refusal(
                        loss.isUnseenByEngine() ? place : session.spanOf(state.id()),
                        loss.describe(),
                        loss.advice() + override(manifest, loss.names().get(0))));
            }
        }
        preview.steps().stream()
                .filter(step -> step.inside().sight() == Inside.Sight.UNSEEN_WITH_DATA
                        && !permission.covers(List.of(step.name())))
                .forEach(step -> found.add(refusal(
                        place,
                        "whether this deletes data of " + step.name() + " cannot be told",
                        "The warning beside this says why." + override(manifest, step.name()))));
        warnOfIdlePermissions(state.id(), permission, losses, changes, preview);
        if (!preview.steps().isEmpty()) {
            state.record().ifPresent(record -> warnOfUnknownFields(manifest, record, place));
        }
        return report(found);
    }

    /** For a stack that this run leaves out, whose links lead to values that it changes. */
    void judgeDependent(Manifest manifest, List<Change> changes) {
        boolean permitted = permissionOf(session.stackOf(manifest)).all();
        for (Change change : changes) {
            boolean refused = change.hazard().isPresent() && !permitted;
            Diagnostic problem = Diagnostic.error(
                    refused ? Code.DESTRUCTIVE_CHANGE : Code.DEPENDENT_CHANGE,
                    manifest.spanOf(FieldPath.parse(change.path())),
                    change.path(),
                    manifest.id() + " is left out of this run, but its " + change.path() + " would change"
                            + (change.detail().isEmpty() ? "" : " (" + change.detail() + ")")
                            + change.hazard()
                                    .map(hazard -> ", which " + hazard.effect())
                                    .orElse(""),
                    "It keeps the old value until it is deployed again." + (refused ? override(manifest, "") : ""));
            var unused = report(List.of(refused ? problem : problem.asWarning()));
        }
    }

    /** Says whether none of them stops the run. */
    boolean report(List<Diagnostic> found) {
        found.forEach(problem -> session.problems().add(mode == Mode.WARN ? problem.asWarning() : problem));
        return mode == Mode.WARN || found.stream().noneMatch(Diagnostic::isError);
    }

    private static List<Change> unpermitted(
            List<Change> changes, List<Loss> losses, Outcome preview, Permission permission) {
        boolean removesNothing = preview.succeeded()
                && preview.steps().stream()
                        .allMatch(step -> !step.isDestructive()
                                && step.inside().isFullySeen()
                                && step.objects().stream()
                                        .noneMatch(object -> object.action().isDestructive()));
        List<Change> hazards = changes.stream()
                .filter(change -> change.hazard()
                        .filter(hazard -> !(hazard.unlessPreviewed() && removesNothing))
                        .isPresent())
                .filter(change -> !permission.covers(List.of(change.path())))
                .toList();
        // No mark says which resource it is about. So those that delete pass with the named resources, if each can be
        // one's cause.
        long causes = hazards.stream()
                .filter(Guard::deletes)
                .map(Change::hazard)
                .distinct()
                .count();
        boolean accountedFor =
                causes <= losses.size() && losses.stream().allMatch(loss -> permission.covers(loss.names()));
        return hazards.stream()
                .filter(change -> !(accountedFor && deletes(change)))
                .toList();
    }

    private static boolean deletes(Change change) {
        return change.action().isDestructive()
                || change.hazard().filter(Change.Hazard::unlessPreviewed).isPresent();
    }

    /** The engine protects whole resources, and knows nothing of their objects. */
    private static boolean isProtected(Loss loss, Manifest manifest, StackState state) {
        return manifest.metadata().getProtect()
                || state.stored().stream().filter(loss.step()::isOf).anyMatch(StoredResource::isProtected);
    }

    private void warnOfUnknownFields(Manifest manifest, StackRecord record, Span place) {
        StoredManifests.unknownFields(manifest.kind(), record.manifest())
                .forEach(path -> session.problems()
                        .warning(
                                Code.UNSEEN_CHANGE,
                                place,
                                "",
                                manifest.id() + " was deployed with " + path
                                        + ", which its kind no longer has, so a change to that is not judged",
                                "If the field was renamed, its author must add the old name to its aliases."));
    }

    private void warnOfIdlePermissions(
            StackId stack, Permission permission, List<Loss> losses, List<Change> changes, Outcome preview) {
        Set<String> known = new HashSet<>();
        losses.forEach(loss -> known.addAll(loss.names()));
        changes.forEach(change -> known.add(change.path()));
        preview.steps().forEach(step -> known.add(step.name()));
        Sets.difference(permission.parts(), known)
                .forEach(part -> session.problems()
                        .warning(
                                Code.NO_EFFECT,
                                session.spanOf(stack),
                                "",
                                "--allow-replace names " + Excerpt.quote(part)
                                        + ", but nothing of that name would be destroyed",
                                losses.isEmpty()
                                        ? "Leave it out."
                                        : Suggestions.hint(
                                                part,
                                                losses.stream()
                                                        .map(loss ->
                                                                loss.names().get(0))
                                                        .toList(),
                                                "These would")));
    }

    private String override(Manifest manifest, String part) {
        String entry =
                StackSelector.nameOf(manifest, session.graph()) + (part.matches("[\\w./:@-]+") ? ":" + part : "");
        return mode == Mode.REFUSE_WITHOUT_OVERRIDE ? "" : " To go ahead anyway: plinth up --allow-replace " + entry;
    }

    private static Diagnostic refusal(Span place, String message, String hint) {
        return Diagnostic.error(Code.DESTRUCTIVE_CHANGE, place, "", message, hint);
    }
}
