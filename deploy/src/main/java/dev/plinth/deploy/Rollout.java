package dev.plinth.deploy;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Maps;
import dev.plinth.core.diagnostic.Refusal;
import dev.plinth.runtime.Deployment;
import dev.plinth.runtime.LinkResolver;
import dev.plinth.runtime.engine.StackId;
import dev.plinth.runtime.engine.StackState;
import dev.plinth.runtime.operation.Outcome;
import dev.plinth.runtime.operation.StalePlan;
import dev.plinth.runtime.operation.Step;
import dev.plinth.runtime.provider.Inside;
import dev.plinth.runtime.provider.StoredResource;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Deploys a plan's updates in order, each only while the plan still holds for it. */
record Rollout(Session session, List<DeploymentPlan.Update> updates, Author author) {
    private static final String BY_POLICY = "a policy has refused it";

    List<StackResult> apply(Guard.Mode mode) {
        Map<StackId, DeploymentPlan.Update> byStack = new LinkedHashMap<>();
        updates.forEach(update -> byStack.put(update.preview().stack(), update));
        Guard guard = new Guard(session, Maps.transformValues(byStack, DeploymentPlan.Update::permission), mode);
        return session.walk()
                .inTurns(
                        List.copyOf(byStack.keySet()),
                        stack -> new DeploymentBuilder(session)
                                .withBuilt(
                                        stack,
                                        LinkResolver.RunValues.NONE,
                                        deployment -> apply(requireNonNull(byStack.get(stack)), deployment, guard)));
    }

    private StackResult apply(DeploymentPlan.Update planned, Deployment deployment, Guard guard) {
        StackId stack = planned.preview().stack();
        Engine engine = session.engine();
        boolean asPreviewed = session.linkDigest(deployment).equals(planned.linkDigest());
        StackPolicies policies = new StackPolicies(session);
        Outcome preview = requireNonNull(session.previews().get(stack));
        if (asPreviewed && planned.current() && !session.stacks().lastRun(stack).failed()) {
            if (!policies.admitCurrent(stack, deployment, preview)) {
                return refused(stack, BY_POLICY);
            }
            return session.results()
                    .conclude(stack, new Outcome(true, List.of(), "", Optional.empty()), StackResult.Status.UNCHANGED);
        }
        new Freshness(session).require(planned);
        StackState state = session.open(stack);
        if (engine.hasUnknownTarget(state)) {
            engine.requireTarget(stack);
        }
        boolean refreshed = refresh(planned, state);
        // A value that the preview did not know may turn out to do more.
        boolean isNew = state.deployed().isEmpty() && preview.adopted().isEmpty();
        boolean again = (!asPreviewed || refreshed) && (!isNew || policies.readPreviews(stack, deployment));
        Outcome latest = again
                ? engine.preview(stack, deployment, planned.refresh(), session.progressOf(stack), session.problems())
                : preview;
        if (!latest.succeeded()) {
            return session.results().conclude(stack, latest, StackResult.Status.FAILED);
        }
        if (!policies.admit(stack, deployment, latest)) {
            return refused(stack, BY_POLICY);
        }
        // A new stack has nothing to lose.
        if (again && !isNew) {
            preview = latest;
            if (!guard.admits(deployment, preview)
                    || !new LiveValues(session, session.open(stack)).admits(preview.steps())) {
                return refused(stack, "a destructive change was refused");
            }
            Coverage.excess(planned.preview().steps(), preview.steps()).ifPresent(excess -> {
                throw new StalePlan(excess);
            });
        }
        List<StoredResource> stranded = new Move(session, session.open(stack), deployment).stranded(preview);
        if (!stranded.isEmpty()) {
            engine.forget(stack, stranded);
        }
        session.say(stack, "deploying");
        Outcome applied = engine.apply(
                stack,
                policies.heldTo(stack, deployment),
                preview,
                RunNote.write(
                        author, Protection.addStep(state, deployment, preview).steps()),
                session.progressOf(stack));
        Outcome outcome = Protection.addStep(state, deployment, withObjects(applied, preview));
        return session.results()
                .conclude(
                        stack,
                        outcome,
                        outcome.succeeded() && outcome.steps().isEmpty()
                                ? StackResult.Status.UNCHANGED
                                : StackResult.Status.DEPLOYED);
    }

    private StackResult refused(StackId stack, String note) {
        session.say(stack, StackResult.Status.FAILED.toString());
        return StackResult.of(stack, StackResult.Status.FAILED, note);
    }

    /** Says whether the state was refreshed, in whole or in part. */
    private boolean refresh(DeploymentPlan.Update planned, StackState state) {
        if (!planned.refresh() || state.deployed().isEmpty()) {
            return new LiveValues(session, state)
                    .refreshBefore(planned.preview().steps());
        }
        session.say(state.id(), "refreshing");
        Outcome outcome = session.engine().refresh(state.id(), false, session.progressOf(state.id()));
        if (!outcome.succeeded()) {
            throw new Refusal(outcome.error());
        }
        return true;
    }

    /** The engine reports nothing of the objects inside a resource, nor of their repair. */
    private static Outcome withObjects(Outcome applied, Outcome preview) {
        List<Step> holders = preview.steps().stream()
                .filter(step -> step.inside().sight() != Inside.Sight.NO_OBJECTS)
                .toList();
        return applied.withSteps(Stream.concat(
                        applied.steps().stream().filter(step -> holders.stream().noneMatch(step::isOfSameResource)),
                        holders.stream())
                .toList());
    }
}
