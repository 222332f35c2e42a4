package dev.plinth.cli.deploy;

import dev.plinth.core.diagnostic.Code;
import dev.plinth.core.diagnostic.Diagnostic;
import dev.plinth.core.manifest.Manifest;
import dev.plinth.core.project.Change;
import dev.plinth.core.schema.FieldPath;
import dev.plinth.runtime.Deployment;
import dev.plinth.runtime.engine.Operation;
import dev.plinth.runtime.engine.StackId;
import dev.plinth.runtime.engine.StackState;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Stops a change that replaces or deletes something, whether the proto's marks or the engine's preview found it. */
public final class Guard {
    private final Session session;
    private final Set<Manifest> allowed;
    private final boolean refuses;

    private Guard(Session session, Collection<Manifest> allowed, boolean refuses) {
        this.session = session;
        this.allowed = Set.copyOf(allowed);
        this.refuses = refuses;
    }

    public static Guard allowing(Session session, List<String> names) {
        return new Guard(session, names.isEmpty() ? List.of() : Selection.of(names, session.graph()), true);
    }

    /** For a preview, which changes nothing. */
    public static Guard warningOnly(Session session) {
        return new Guard(session, List.of(), false);
    }

    /** The error for a change that a mark makes destructive. */
    public static Optional<Diagnostic> explain(Manifest manifest, Change change, String furtherHint) {
        return change.hazard().map(hazard -> {
            // A removed item's index is that of the old list.
            String place = change.action() == Change.Action.DELETE
                    ? change.path().replaceFirst("\\[[0-9]+]$", "")
                    : change.path();
            String detail = change.detail().isEmpty() ? "" : " (" + change.detail() + ")";
            return Diagnostic.error(
                    Code.DESTRUCTIVE_CHANGE,
                    manifest.spanOf(FieldPath.parse(place)),
                    change.path(),
                    "this change to " + change.path() + detail + " " + hazard.effect(),
                    hazard.instead() + furtherHint);
        });
    }

    /** Reports what is destructive, and says whether the stack may be deployed. */
    boolean admits(Deployment deployment, List<Operation.Step> steps) {
        Manifest manifest = deployment.input().manifest();
        if (allowed.contains(manifest)) {
            return true;
        }
        StackId stack = session.stackOf(manifest);
        String override = " To go ahead anyway: plinth up --allow-replace " + manifest.id();
        List<Diagnostic> found = new ArrayList<>();
        session
                .inventory()
                .open(stack)
                .filter(state -> !state.resources().isEmpty())
                .flatMap(StackState::record)
                .stream()
                .flatMap(record ->
                        record.differences(manifest, deployment.input().references()).stream())
                .forEach(change -> explain(manifest, change, override).ifPresent(found::add));
        // The marks name the field, so the engine's findings add something only where they are silent.
        if (found.isEmpty()) {
            for (Operation.Step step :
                    steps.stream().filter(Operation.Step::isDestructive).toList()) {
                String cause = step.inputs().isEmpty() ? "" : ", because of its " + String.join(", ", step.inputs());
                found.add(Diagnostic.error(
                        Code.DESTRUCTIVE_CHANGE,
                        session.spanOf(stack),
                        "",
                        "Pulumi would " + step.action() + " " + step.name() + " (" + step.type() + ")" + cause,
                        "Undo the change, or deploy the new form under another name and move the data first."
                                + override));
            }
        }
        found.forEach(problem -> session.problems().add(refuses ? problem : problem.asWarning()));
        return found.isEmpty() || !refuses;
    }
}
