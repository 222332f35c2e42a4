package dev.plinth.cli.deploy;

import dev.plinth.core.diagnostic.Diagnostics;
import dev.plinth.core.manifest.Link;
import dev.plinth.core.manifest.Manifest;
import dev.plinth.core.manifest.Secrets;
import dev.plinth.runtime.Deployment;
import dev.plinth.runtime.ModuleInput;
import dev.plinth.runtime.References;
import dev.plinth.runtime.Resolved;
import dev.plinth.runtime.engine.StackId;
import dev.plinth.runtime.engine.StackRecord;
import dev.plinth.runtime.sdk.EngineSettings;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Makes a manifest ready to deploy: it reads the secrets and follows the links. */
record Wiring(Session session, Manifest manifest, Diagnostics problems) {
    /** Where a preview knows better than the deployed stack what a link will lead to. */
    interface Foresight {
        Optional<Resolved> of(Link link, StackId target);
    }

    Deployment deployment(Foresight foresight) {
        Map<Link, Resolved> values = new HashMap<>();
        Set<StackId> needs = new HashSet<>();
        Set<Link> links = new LinkedHashSet<>(manifest.links());
        links.addAll(session.graph().targets(manifest).keySet());
        links.removeIf(link -> link.type() == Link.Type.PREFERENCE);
        for (Link link : links) {
            Optional<StackId> inProject = Optional.ofNullable(
                            session.graph().targets(manifest).get(link))
                    .map(session::stackOf);
            StackId target = inProject
                    .or(() -> session.lookup().find(link, manifest, List.of(manifest.env()), problems))
                    .orElse(null);
            if (target != null) {
                needs.add(target);
                foresight.of(link, target).or(() -> deployed(link, target)).ifPresent(value -> values.put(link, value));
            }
        }
        needs.addAll(new NeededStacks(session, manifest).find(needs, problems));
        References references = new References(values);
        return new Deployment(
                new ModuleInput(manifest, secrets(), references, ""), StackRecord.of(manifest, references, needs));
    }

    Secrets secrets() {
        EngineSettings settings =
                new EngineSettings(session.inventory().pulumi().environment());
        return settings.isSandbox()
                ? Secrets.unread(manifest)
                : Secrets.read(manifest, settings.environment(), problems);
    }

    private Optional<Resolved> deployed(Link link, StackId target) {
        if (session.peek(target).resources().isEmpty()) {
            problems.add(
                    link.error(manifest, target.label() + " is not deployed", "Deploy it first, or add it to --only."));
            return Optional.empty();
        }
        return session.lookup().read(link, manifest, target, problems);
    }
}
