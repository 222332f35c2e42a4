package dev.plinth.runtime;

import dev.plinth.core.diagnostic.Diagnostics;
import dev.plinth.core.manifest.Link;
import dev.plinth.core.manifest.Manifest;
import dev.plinth.runtime.sdk.EngineSettings;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;

/** @deprecated Use {@link StackInputResolver}. */
@Deprecated
public record Surroundings(EngineSettings engine, Consumer<String> notes, Diagnostics problems) {
    public Deployment prepare(Manifest manifest, Set<Link> inStack, String prefix) {
        return new StackInputResolver(engine, Optional.empty(), notes).prepare(manifest, inStack, prefix, problems);
    }
}
