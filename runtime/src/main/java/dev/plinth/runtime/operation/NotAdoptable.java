package dev.plinth.runtime.operation;

import dev.plinth.core.diagnostic.Code;
import dev.plinth.core.diagnostic.Diagnostic;
import dev.plinth.core.manifest.AdoptedIds;
import dev.plinth.core.manifest.Manifest;
import dev.plinth.core.schema.FieldPath;

/** Why {@code metadata.adopt} cannot be carried out. Nothing has been changed. */
final class NotAdoptable extends Exception {
    private static final long serialVersionUID = 1;

    private final String resource;
    private final String hint;

    /** {@code resource} is the logical name that it is about, or empty. */
    NotAdoptable(String resource, String message, String hint) {
        super(message);
        this.resource = resource;
        this.hint = hint;
    }

    Diagnostic in(HostedProgram program) {
        Manifest manifest = program.manifest();
        FieldPath path = AdoptedIds.of(manifest).byName().containsKey(resource)
                ? AdoptedIds.PATH.key(resource)
                : AdoptedIds.PATH;
        return Diagnostic.error(
                Code.ADOPTION,
                manifest.spanOf(path),
                path.toString(),
                program.scrub(String.valueOf(getMessage())),
                hint);
    }
}
