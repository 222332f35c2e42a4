package dev.plinth.runtime;

import dev.plinth.core.manifest.Manifest;
import dev.plinth.core.manifest.Secrets;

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
}
