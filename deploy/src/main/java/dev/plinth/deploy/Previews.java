package dev.plinth.deploy;

import static java.util.Objects.requireNonNull;

import dev.plinth.core.diagnostic.Code;
import dev.plinth.core.diagnostic.Diagnostics;
import dev.plinth.core.manifest.Link;
import dev.plinth.core.manifest.Manifest;
import dev.plinth.core.manifest.ReferencedFile;
import dev.plinth.runtime.Deployment;
import dev.plinth.runtime.Resolved;
import dev.plinth.runtime.StandIns;
import dev.plinth.runtime.engine.StackId;
import dev.plinth.runtime.engine.StackState;
import dev.plinth.runtime.operation.Outcome;
import dev.plinth.runtime.operation.ProgramResult;
import dev.plinth.runtime.operation.Step;
import dev.plinth.runtime.provider.Inside;
import dev.plinth.v1.FieldOptions;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Previews the selected stacks in order, each with the values that those before it will have. Changes nothing. */
final class Previews {
    /** Unlike a plan, this holds secrets. */
    private record Previewed(
            @Nullable Object manifest, Map<String, @Nullable Object> outputs, DeploymentPlan.Update update) {}

    private final Session session;
    private final Guard guard;
    private final Map<StackId, Previewed> done = new ConcurrentHashMap<>();

    Previews(Session session, Guard guard) {
        this.session = session;
        this.guard = guard;
    }

    /** The engine starts only if every secret can be read and no stack was left half-made. */
    List<DeploymentPlan.Update> run(boolean refresh) {
        for (StackId stack : session.selected()) {
            Manifest manifest = session.manifest(stack).orElseThrow();
            var unused = new DeploymentBuilder(session).secrets(manifest, session.problems());
            Resolved.checkFields(session.graph(), manifest, session.problems());
            ReferencedFile.of(manifest).forEach(file -> file.readInto(session.files(stack)));
        }
        session.walk().checkEach(session.deployed(), this::checkPending);
        if (session.problems().hasErrors()) {
            return List.of();
        }
        List<DeploymentPlan.Update> updates = session
                .walk()
                .inOrder(
                        session.selected(),
                        stack -> new DeploymentBuilder(session)
                                .withBuilt(
                                        stack, this::previewedValue, deployment -> preview(stack, deployment, refresh)))
                .stream()
                .map(result -> result.succeeded()
                        ? requireNonNull(done.get(result.stack())).update()
                        : DeploymentPlan.Update.notPreviewed(result))
                .toList();
        new Dependents(session, guard, this::previewedValue).check(updates);
        return updates;
    }

    private void checkPending(StackId stack) {
        List<String> pending =
                session.stacks().open(stack).map(StackState::pendingCreates).orElse(List.of());
        if (!pending.isEmpty()) {
            session.problems()
                    .error(
                            Code.DEPLOYMENT_FAILED,
                            session.spanOf(stack),
                            "",
                            "another run is creating " + String.join(", ", pending) + " in " + stack.label()
                                    + ", or died doing so",
                            "If it died, the resource may exist without being in state, and a new run would create it twice. Look at the provider and delete it there, then run: plinth refresh --clear-pending --only "
                                    + stack.label());
        }
    }

    private StackResult preview(StackId stack, Deployment deployment, boolean refresh) {
        session.say(stack, "previewing");
        new StandIns(deployment.input()).warn(session.problems());
        StackState state = session.open(stack);
        Outcome outcome = Protection.addStep(
                state,
                deployment,
                session.engine().preview(stack, deployment, refresh, session.progressOf(stack), session.problems()));
        var unusedUntilApplied = new Move(session, state, deployment).stranded(outcome);
        // The guard is asked after a failure too, since a destructive change may be its cause.
        var unused = guard.admits(deployment, outcome);
        Map<String, @Nullable Object> outputs =
                outcome.program().map(ProgramResult::outputs).orElse(Map.of());
        boolean current =
                outcome.steps().stream().allMatch(step -> step.inside().sight() == Inside.Sight.RESTATED)
                        && state.holds(deployment.record(), outputs)
                        && state.targets().recorded().equals(outcome.targets())
                        && (outcome.steps().isEmpty()
                                || !session.stacks().lastRun(stack).failed());
        // A stack that is current is not deployed, so the engine never takes a step that only restates its inputs.
        Outcome shown = current ? outcome.withSteps(List.of()) : outcome;
        new StackPolicies(session).checkPreview(stack, deployment, outcome, shown.steps());
        StackResult result = session.results()
                .conclude(
                        stack,
                        shown,
                        shown.steps().isEmpty() ? StackResult.Status.UNCHANGED : StackResult.Status.WOULD_CHANGE);
        session.previews().put(stack, outcome);
        done.put(
                stack,
                new Previewed(
                        deployment.record().manifest(),
                        outputs,
                        new DeploymentPlan.Update(
                                result,
                                deployment.record().needs(),
                                session.linkDigest(deployment),
                                session.digestOf(state.content()),
                                refresh,
                                current,
                                outcome.targets(),
                                guard.permissionOf(stack))));
        return result;
    }

    /** What a link will lead to once its target is deployed; nothing where the deployed value will stand. */
    private Optional<Resolved> previewedValue(Link link, Manifest target) {
        StackId stack = session.stackOf(target);
        Previewed previewed = done.get(stack);
        if (previewed == null) {
            return Optional.empty();
        }
        Resolved value = link.type() == Link.Type.ORDER
                ? Resolved.UNKNOWN
                : Resolved.read(link, Optional.of(target.kind()), previewed.manifest(), previewed.outputs())
                        .orElse(Resolved.UNKNOWN);
        boolean survives = !session.peek(stack).deployed().isEmpty()
                && previewed.update().preview().steps().stream().noneMatch(Step::isDestructive);
        boolean expires = reads(link, target, FieldOptions::hasRenewal);
        boolean lasts = !reads(link, target, FieldOptions::getChangesOnUpdate);
        // A provider may call an output unknown during any update, and the preview's copy of a credential may have
        // expired.
        if (survives && lasts && (value.text().isEmpty() || expires)) {
            return session.outputs()
                    .read(link, target, stack, new Diagnostics())
                    .or(() -> Optional.of(value));
        }
        return Optional.of(value);
    }

    private static boolean reads(Link link, Manifest target, Predicate<FieldOptions> sort) {
        return link.type() != Link.Type.ORDER
                && link.fieldsIn(target.kind()).stream()
                        .flatMap(Optional::stream)
                        .anyMatch(output -> sort.test(output.options()));
    }
}
