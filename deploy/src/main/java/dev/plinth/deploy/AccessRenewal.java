package dev.plinth.deploy;

import dev.plinth.core.diagnostic.Diagnostics;
import dev.plinth.core.manifest.Link;
import dev.plinth.core.manifest.Manifest;
import dev.plinth.core.manifest.Target;
import dev.plinth.core.project.Change;
import dev.plinth.runtime.Deployment;
import dev.plinth.runtime.LinkResolver;
import dev.plinth.runtime.engine.StackId;
import dev.plinth.runtime.engine.StackRecord;
import dev.plinth.runtime.engine.StackState;
import dev.plinth.runtime.engine.UnreadableStack;
import dev.plinth.runtime.operation.Outcome;
import dev.plinth.runtime.provider.StoredResource;
import java.util.List;
import java.util.stream.Stream;

/**
 * Gives a stack's providers, and nothing else, the current credential from the manifest or from the stack that it links to.
 * Without this, a refresh or a destroy would use the credential of the last deployment, which may have expired.
 */
final class AccessRenewal {
    private AccessRenewal() {}

    /** Gives what the stack has in a linked cluster that has been replaced since, which nothing can reach. */
    static List<StoredResource> run(Session session, StackId stack) {
        session.engine().upgradeState(stack);
        Manifest manifest = session.manifest(stack).orElse(null);
        StackState state = session.open(stack);
        StackRecord record = state.record().orElse(null);
        if (manifest == null
                || record == null
                || (record.needs().isEmpty() && manifest.providerConfig().isEmpty())
                || state.deployed().isEmpty()) {
            return List.of();
        }
        Diagnostics found = new Diagnostics();
        Deployment wanted;
        try {
            wanted = new DeploymentBuilder(session).build(manifest, LinkResolver.RunValues.NONE, found);
        } catch (UnreadableStack ofLinkedStack) {
            // The stored credential may still work.
            return List.of();
        }
        boolean mayBeNew = manifest.providerConfig().isPresent()
                || linkedAccess(wanted).anyMatch(access -> !state.hasProviderInput(access));
        if (found.hasErrors() || !mayBeNew || hasMoved(record, wanted)) {
            return List.of();
        }
        // The record stays as it is, since the rest of the manifest is not being deployed.
        Deployment deployment = new Deployment(wanted.input(), record).readingFrom(wanted.files());
        Outcome preview = session.engine().previewProviders(stack, deployment);
        if (preview.steps().stream().anyMatch(step -> step.action() != Change.Action.UPDATE)) {
            return linkedAccess(wanted).findAny().isPresent()
                    ? new Move(session, state, wanted).stranded(preview)
                    : List.of();
        }
        if (preview.succeeded() && !preview.steps().isEmpty()) {
            session.say(stack, "renewing its credentials");
            // After a failure the stored credential is tried, and its own error is the clearer one.
            var unused = session.engine().applyProviders(stack, deployment, session.progressOf(stack));
        }
        return List.of();
    }

    /** The credentials that the manifest reads from other stacks. */
    static Stream<String> linkedAccess(Deployment deployment) {
        return deployment.input().references().values().entrySet().stream()
                .filter(link -> link.getKey().type() == Link.Type.SELECTOR
                        || (link.getValue().secret() && link.getKey().path().startsWith("providerConfig.")))
                .flatMap(link -> link.getValue().text().stream());
    }

    /** If the manifest now names another place, the stack must go on reaching the one that it was deployed to. */
    static boolean hasMoved(StackRecord deployed, Deployment now) {
        Manifest manifest = now.input().manifest();
        return !deployed.needs().containsAll(now.record().needs())
                || Target.of(manifest).compare(Target.ofStored(deployed.manifest(), manifest.kind()))
                        != Target.Relation.SAME;
    }
}
