package dev.plinth.runtime;

import dev.plinth.core.api.Internal;
import dev.plinth.core.diagnostic.Diagnostics;
import dev.plinth.core.load.manifests.Completion;
import dev.plinth.core.manifest.Manifest;
import dev.plinth.core.manifest.Secrets;
import java.util.Optional;

/**
 * What one call of a module works from.
 *
 * @param prefix starts every logical name, to tell apart several modules in one stack; empty for a stack's only module
 */
public record ModuleInput(Manifest manifest, Secrets secrets, References references, String prefix) {
    /** For a plan: no secret is read, and no other stack. */
    public static ModuleInput offline(Manifest manifest, String prefix) {
        return new ModuleInput(manifest, Secrets.unread(manifest), References.NONE, prefix);
    }

    /** With the values that waited for the links worked out, as far as the links are known, and the rules run on them. */
    @Internal
    public ModuleInput completed(Diagnostics problems) {
        Completion completion = Completion.of(
                manifest,
                link -> Optional.ofNullable(references.values().get(link)).flatMap(Resolved::known),
                problems);
        return new ModuleInput(completion.manifest(), secrets.with(completion.secrets()), references, prefix);
    }

    String scrub(String message) {
        return references.scrub(secrets.scrub(message));
    }
}
