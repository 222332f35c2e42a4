package dev.plinth.runtime;

import dev.plinth.core.diagnostic.Diagnostics;
import dev.plinth.core.manifest.Link;
import dev.plinth.core.manifest.Manifest;
import dev.plinth.core.manifest.Secrets;
import dev.plinth.runtime.engine.Inventory;
import dev.plinth.runtime.engine.Lookup;
import dev.plinth.runtime.engine.PulumiCli;
import dev.plinth.runtime.engine.StackId;
import dev.plinth.runtime.engine.StackRecord;
import dev.plinth.runtime.sdk.EngineSettings;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;

/** What a manifest takes from around a plain {@code pulumi up}: its secrets, and the stacks that it links to. */
public record Surroundings(EngineSettings engine, Consumer<String> notes, Diagnostics problems) {
    /** The links {@code inStack} lead to other modules of the same program, and are left alone. */
    public Deployment prepare(Manifest manifest, Set<Link> inStack, String prefix) {
        Secrets secrets =
                engine.isSandbox() ? Secrets.unread(manifest) : Secrets.read(manifest, engine.environment(), problems);
        Map<Link, Resolved> values = new HashMap<>();
        Set<StackId> needed = new HashSet<>();
        Lookup lookup = new Lookup(new Inventory(new PulumiCli(engine.environment())), Optional.empty(), notes);
        for (Link link :
                manifest.links().stream().filter(any -> !inStack.contains(any)).toList()) {
            // A stack in a module's own folder may have any name, and is often named after its environment or its
            // manifest.
            List<String> stacks = manifest.metadata().getEnv().isEmpty()
                    ? List.of(engine.stack(), link.target().getName(), Manifest.DEFAULT_ENV)
                    : List.of(manifest.env(), engine.stack());
            lookup.find(link, manifest, stacks, problems).ifPresent(stack -> {
                notes.accept(link.path() + " is the stack " + stack + ".");
                needed.add(stack);
                lookup.read(link, manifest, stack, problems).ifPresent(value -> values.put(link, value));
            });
        }
        References references = new References(values);
        return new Deployment(
                new ModuleInput(manifest, secrets, references, prefix), StackRecord.of(manifest, references, needed));
    }
}
