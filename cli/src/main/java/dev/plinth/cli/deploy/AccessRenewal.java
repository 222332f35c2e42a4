package dev.plinth.cli.deploy;

import dev.plinth.core.diagnostic.Diagnostics;
import dev.plinth.core.manifest.Link;
import dev.plinth.core.manifest.Manifest;
import dev.plinth.core.project.Change;
import dev.plinth.core.syntax.Data;
import dev.plinth.runtime.Deployment;
import dev.plinth.runtime.References;
import dev.plinth.runtime.engine.StackId;
import dev.plinth.runtime.engine.StackRecord;
import dev.plinth.runtime.engine.StackState;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Gives a stack's providers, and nothing else, the current credential from the stack that it links to. Without this, a refresh
 * or a destroy would use the credential of the last deployment, which may have expired.
 */
public final class AccessRenewal {
    private AccessRenewal() {}

    /** Says whether a new credential was stored. */
    public static boolean run(Session session, StackId stack) {
        Manifest manifest = session.manifest(stack).orElse(null);
        StackState state = session.inventory().open(stack).orElseGet(() -> new StackState(stack, Map.of()));
        StackRecord record = state.record().orElse(null);
        if (manifest == null
                || record == null
                || record.needs().isEmpty()
                || state.providers().isEmpty()) {
            return false;
        }
        Diagnostics found = new Diagnostics();
        Deployment deployment = new Wiring(session, manifest, found).deployment((link, target) -> Optional.empty());
        boolean isNew = deployment.input().references().values().entrySet().stream()
                .filter(link -> link.getKey().type() == Link.Type.SELECTOR
                        || (link.getValue().secret() && link.getKey().path().startsWith("providerConfig.")))
                .flatMap(link -> link.getValue().text().stream())
                .anyMatch(access -> !state.hasProviderInput(access));
        if (found.hasErrors() || !isNew || hasMoved(record, deployment)) {
            return false;
        }
        session.say(stack, "renewing its credentials");
        List<String> targets = state.providers().stream()
                .map(provider -> "--target=" + Data.textAt(provider, "urn"))
                .toList();
        // The record stays as it is, since the rest of the manifest is not being deployed.
        return session.operation(stack)
                .up(new Deployment(deployment.input(), record), targets)
                .succeeded();
    }

    /** If the manifest now names another place, the stack must go on reaching the one that it was deployed to. */
    private static boolean hasMoved(StackRecord deployed, Deployment now) {
        Manifest manifest = now.input().manifest();
        List<String> selectors = manifest.links().stream()
                .filter(link -> link.type() == Link.Type.SELECTOR)
                .map(Link::path)
                .toList();
        return !deployed.needs().containsAll(now.record().needs())
                || deployed.differences(manifest, References.NONE).stream()
                        .map(Change::path)
                        .anyMatch(path -> selectors.contains(path) || !path.matches("(spec|metadata)\\..*"));
    }
}
