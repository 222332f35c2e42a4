package dev.plinth.deploy;

import dev.plinth.core.diagnostic.Code;
import dev.plinth.core.diagnostic.Diagnostic;
import dev.plinth.core.diagnostic.Diagnostics;
import dev.plinth.core.manifest.Link;
import dev.plinth.core.manifest.Manifest;
import dev.plinth.core.project.Change;
import dev.plinth.core.schema.FieldPath;
import dev.plinth.runtime.Deployment;
import dev.plinth.runtime.LinkResolver;
import dev.plinth.runtime.Resolved;
import dev.plinth.runtime.engine.StackId;
import dev.plinth.runtime.engine.UnreadableStack;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Names and guards the deployed stacks that a run leaves out, although it changes what they read. */
record Dependents(Session session, Guard guard, LinkResolver.RunValues previewed) {
    void check(List<DeploymentPlan.Update> updates) {
        Set<StackId> changing = new HashSet<>();
        Set<StackId> replaced = new HashSet<>();
        for (DeploymentPlan.Update update : updates) {
            if (update.preview().succeeded()
                    && !update.current()
                    && session.stacks().contains(update.preview().stack())) {
                changing.add(update.preview().stack());
            }
            if (update.preview().steps().stream()
                    .anyMatch(step -> step.isDestructive() && step.action() == Change.Action.REPLACE)) {
                replaced.add(update.preview().stack());
            }
        }
        Set<StackId> selected = Set.copyOf(session.selected());
        for (Manifest manifest : session.graph().order()) {
            StackId stack = session.stackOf(manifest);
            if (!selected.contains(stack)
                    && session.needsOf(stack).stream().anyMatch(changing::contains)
                    && isDeployed(stack)) {
                List<Change> changes = throughLinks(manifest, changing);
                guard.judgeDependent(manifest, changes);
                if (changes.stream().anyMatch(change -> change.action() == Change.Action.REPLACE)) {
                    changing.add(stack);
                    replaced.add(stack);
                }
            }
        }
        if (!replaced.isEmpty() && !session.isGivenWholeProject()) {
            checkOutOfSight(replaced);
        }
    }

    /** Its own edits are not this run's concern. */
    private List<Change> throughLinks(Manifest manifest, Set<StackId> changing) {
        Set<StackId> selected = Set.copyOf(session.selected());
        // One that is changing without having been previewed is a dependent that would be replaced.
        LinkResolver.RunValues values = (link, target) -> changing.contains(session.stackOf(target))
                        && !selected.contains(session.stackOf(target))
                        && link.readsOutput()
                ? Optional.of(Resolved.UNKNOWN)
                : previewed.valueOf(link, target);
        Deployment deployment = new DeploymentBuilder(session).build(manifest, values, new Diagnostics());
        List<Change> changes = guard.changes(deployment);
        return session.graph().targets(manifest).entrySet().stream()
                .filter(link -> changing.contains(session.stackOf(link.getValue())))
                .flatMap(link -> changeAt(link.getKey(), link.getValue(), deployment, changes).stream())
                .distinct()
                .toList();
    }

    private static Optional<Change> changeAt(Link link, Manifest target, Deployment deployment, List<Change> changes) {
        String path = link.field();
        boolean unknown =
                Resolved.UNKNOWN.equals(deployment.input().references().values().get(link));
        if (link.type() == Link.Type.SELECTOR && unknown) {
            return Optional.of(new Change(
                    path,
                    Change.Action.REPLACE,
                    target.id() + " is replaced",
                    Optional.of(new Change.Hazard("deletes all that it has deployed there", ""))));
        }
        return changes.stream()
                .filter(change -> link.type() == Link.Type.VALUE && FieldPath.isWithin(path, change.path()))
                .findFirst()
                .or(() -> Optional.of(new Change(
                                path, Change.Action.UPDATE, "it comes from " + target.id(), Optional.empty()))
                        .filter(any -> link.type() == Link.Type.VALUE && unknown));
    }

    /** Of a stack whose manifest was not given, only its record tells what it needs. */
    private void checkOutOfSight(Set<StackId> replaced) {
        session.walk()
                .checkEach(
                        session.stacks().stacks().stream()
                                .filter(stack -> session.owns(stack)
                                        && session.manifest(stack).isEmpty())
                                .toList(),
                        stack -> {
                            List<StackId> needs = isDeployed(stack) ? session.recordedNeedsOf(stack) : List.of();
                            var unused = guard.report(needs.stream()
                                    .filter(replaced::contains)
                                    .map(needed -> Diagnostic.error(
                                            Code.DESTRUCTIVE_CHANGE,
                                            session.spanOf(needed),
                                            "",
                                            needed.label() + " would be replaced, and the stack " + stack + " needs it",
                                            "Give that stack's manifest too, so that the effect on it can be judged."))
                                    .toList());
                        });
    }

    /** A damaged stack blocks only those that need it. */
    private boolean isDeployed(StackId stack) {
        try {
            return !session.peek(stack).deployed().isEmpty();
        } catch (UnreadableStack damaged) {
            return false;
        }
    }
}
