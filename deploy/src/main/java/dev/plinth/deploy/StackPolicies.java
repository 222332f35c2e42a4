package dev.plinth.deploy;

import dev.plinth.core.diagnostic.Diagnostics;
import dev.plinth.core.kind.Kind;
import dev.plinth.core.policy.Stage;
import dev.plinth.core.policy.Subject;
import dev.plinth.core.project.Change;
import dev.plinth.core.project.Graph;
import dev.plinth.runtime.Deployment;
import dev.plinth.runtime.PolicyCheck;
import dev.plinth.runtime.PolicyViolation;
import dev.plinth.runtime.engine.StackId;
import dev.plinth.runtime.engine.StackRecord;
import dev.plinth.runtime.engine.StackState;
import dev.plinth.runtime.operation.Outcome;
import dev.plinth.runtime.operation.Step;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Holds a session's stacks to the project's policies. No permission lifts one. */
record StackPolicies(Session session) {
    /** What is not known yet is left for later. {@code steps} are those that the plan shows. */
    void checkPreview(StackId stack, Deployment deployment, Outcome preview, List<Step> steps) {
        var unused = passes(stack, deployment, preview, steps, Stage.EARLY, Stage.EARLY);
    }

    /** For a step that no engine takes. */
    void checkMove(StackResult preview) {
        List<Step> moves = preview.steps().stream()
                .filter(step -> step.action() == Change.Action.MOVE)
                .toList();
        if (!moves.isEmpty()) {
            checkOf(Subject.Holder.of(session.manifest(preview.stack()).orElseThrow()))
                    .steps(moves, List.of(), Stage.LAST, session.problems());
        }
    }

    /** Whether a rule reads a preview, which must then have the values that the stack is deployed with. */
    boolean readPreviews(StackId stack, Deployment deployment) {
        PolicyCheck check = checkOf(stack, deployment);
        return check.has(Subject.Sort.RESOURCE) || check.has(Subject.Sort.CHANGE);
    }

    /** Just before a stack is applied. Only a resource's inputs may still be unknown; see {@link #heldTo}. */
    boolean admit(StackId stack, Deployment deployment, Outcome preview) {
        return passes(stack, deployment, preview, preview.steps(), Stage.LAST, Stage.EARLY);
    }

    /** For a stack that needs no deployment, and so registers nothing. */
    boolean admitCurrent(StackId stack, Deployment deployment, Outcome preview) {
        return passes(stack, deployment, preview, List.of(), Stage.LAST, Stage.LAST);
    }

    /** The same deployment, which stops at a resource that a rule refuses. */
    Deployment heldTo(StackId stack, Deployment deployment) {
        PolicyCheck check = checkOf(stack, deployment);
        return !check.has(Subject.Sort.RESOURCE)
                ? deployment
                : deployment.heldTo(resource -> {
                    check.withdrawNotes(resource, session.problems());
                    PolicyViolation.stopAt(
                            found -> check.resource(resource, rendererOf(deployment), Stage.LAST, Stage.LAST, found),
                            session.problems());
                });
    }

    void checkRemoval(StackResult removal) {
        StackId stack = removal.stack();
        if (Lifecycle.owns(session.projectName())
                || session.graph().policies().rules().stream()
                        .noneMatch(rule -> rule.sort() == Subject.Sort.CHANGE && rule.holdsIn(stack.stack()))) {
            return;
        }
        StackState state = session.open(stack);

        Subject.Holder holder = session.manifest(stack)
                .map(Subject.Holder::of)
                // A destroy has shown no exemption as it loaded, and a holder with no manifest shows its own.
                .map(own -> own.exemptions().isEmpty()
                        ? own
                        : new Subject.Holder(
                                own.env(), own.kind(), own.name(), own.exemptions(), own.place(), Optional.empty()))
                .orElseGet(() -> holderOfGone(stack, state));
        checkOf(holder).steps(removal.steps(), state.stored(), Stage.LAST, session.problems());
    }

    /** It has the exemptions that it was last deployed with. A child that has disappeared also has its instance's, and is shown there. */
    private Subject.Holder holderOfGone(StackId stack, StackState state) {
        String[] label = stack.label().split("/", 2);
        Subject.Holder stored = PolicyCheck.holderOf(
                stack.stack(),
                state.record()
                        .flatMap(record -> record.kindAmong(session.graph().kinds()))
                        .map(Kind::name)
                        .orElse(label[0]),
                label[1],
                state.record().map(StackRecord::manifest).orElse(null),
                session.spanOf(stack));
        return new ChildStacks(session)
                .instanceOf(stack)
                .map(Subject.Holder::of)
                .map(instance -> {
                    Map<String, String> exemptions = new HashMap<>(stored.exemptions());
                    exemptions.putAll(instance.exemptions());
                    return new Subject.Holder(
                            stored.env(), stored.kind(), stored.name(), exemptions, instance.place(), Optional.empty());
                })
                .orElse(stored);
    }

    private boolean passes(
            StackId stack, Deployment deployment, Outcome preview, List<Step> steps, Stage stage, Stage ofResources) {
        PolicyCheck check = checkOf(stack, deployment);
        Diagnostics problems = new Diagnostics();
        preview.registered()
                .forEach(resource ->
                        check.resource(resource, rendererOf(deployment), ofResources, Stage.LAST, problems));
        if (check.has(Subject.Sort.CHANGE)) {
            // The stacks of a lifecycle check are its own, to change and to delete.
            boolean own = Lifecycle.owns(session.projectName());
            check.steps(
                    steps.stream()
                            .filter(step -> !own || step.action() == Change.Action.CREATE)
                            .toList(),
                    session.open(stack).stored(),
                    stage,
                    problems);
        }
        session.problems().addAll(problems);
        return check.manifest(stage, session.problems()) && !problems.hasErrors();
    }

    private PolicyCheck.Renderer rendererOf(Deployment deployment) {
        return resource -> session.engine().objectsOf(deployment, resource);
    }

    private PolicyCheck checkOf(StackId stack, Deployment deployment) {
        Graph graph = session.graph();
        return new PolicyCheck(
                graph.policies(),
                session.engine().providers(),
                session.isSandbox(),
                graph.known(session.manifest(stack).orElseThrow()),
                deployment.input());
    }

    private PolicyCheck checkOf(Subject.Holder holder) {
        return new PolicyCheck(session.graph().policies(), session.engine().providers(), session.isSandbox(), holder);
    }
}
