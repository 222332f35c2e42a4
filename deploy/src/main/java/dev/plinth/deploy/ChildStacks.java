package dev.plinth.deploy;

import com.google.common.collect.Maps;
import dev.plinth.core.change.VanishedChild;
import dev.plinth.core.diagnostic.Code;
import dev.plinth.core.diagnostic.Diagnostic;
import dev.plinth.core.manifest.FormerName;
import dev.plinth.core.manifest.Manifest;
import dev.plinth.core.syntax.Data;
import dev.plinth.runtime.engine.StackId;
import dev.plinth.runtime.engine.UnreadableStack;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** Holds the stacks of blueprints' children to the owners that they have recorded. */
record ChildStacks(Session session) {
    private static final String OWNER = "metadata.ownedBy";

    /** A run that is given the whole project has seen that nothing else claims the name. Any other must not take a child over. */
    Optional<Diagnostic> refusalOfTakeover(Manifest manifest, Permission permission) {
        String recorded = session.isGivenWholeProject() ? "" : ownerOf(session.stackOf(manifest));
        return recorded.isEmpty()
                        || recorded.equals(manifest.metadata().getOwnedBy())
                        || FormerName.of(manifest).isPresent()
                        || permission.covers(List.of(OWNER))
                ? Optional.empty()
                : Optional.of(Diagnostic.error(
                        Code.TWO_OWNERS,
                        session.spanOf(session.stackOf(manifest)),
                        "metadata.name",
                        "the stack of " + manifest.id() + " belongs to " + recorded,
                        "Choose another name. If it is meant to change hands, run on the project's whole folder."));
    }

    /** The stacks whose instance no longer expands to them, each with that instance. */
    Map<StackId, Manifest> vanished() {
        Map<StackId, Manifest> found = new LinkedHashMap<>();
        List<Manifest> instances = session.graph().instances();
        List<StackId> candidates = instances.isEmpty() || session.seesWholeProject()
                ? session.orphans()
                // The record is encrypted, so only the likely ones of other manifests' stacks are opened.
                : session.stacks().stacks().stream()
                        .filter(stack ->
                                session.owns(stack) && session.manifest(stack).isEmpty())
                        .filter(stack -> instances.stream()
                                .anyMatch(instance -> stack.label().contains("/" + instance.name() + "-")))
                        .toList();
        for (StackId stack : instances.isEmpty() ? List.<StackId>of() : candidates) {
            instanceOf(stack).ifPresent(instance -> found.put(stack, instance));
        }
        return found;
    }

    /** Nobody has removed a manifest for these: an input or the blueprint has changed. So --prune alone does not delete them. */
    List<Diagnostic> refusalsOfPruning(Function<StackId, Permission> permissions) {
        return Maps.filterKeys(vanished(), stack -> !permissions.apply(stack).all()).entrySet().stream()
                .map(child -> VanishedChild.refusal(child.getKey().label(), child.getValue()))
                .toList();
    }

    /** The one that the stack has recorded, if this run has it. */
    Optional<Manifest> instanceOf(StackId stack) {
        String owner = ownerOf(stack);
        return session.graph().instances().stream()
                .filter(instance ->
                        instance.env().equals(stack.stack()) && instance.id().equals(owner))
                .findFirst();
    }

    private String ownerOf(StackId stack) {
        try {
            return Data.textAt(session.recordedManifestOf(stack), "metadata", "ownedBy");
        } catch (UnreadableStack reportedElsewhere) {
            return "";
        }
    }
}
