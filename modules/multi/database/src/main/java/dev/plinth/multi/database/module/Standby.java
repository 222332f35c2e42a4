package dev.plinth.multi.database.module;

import dev.plinth.core.syntax.Data;
import dev.plinth.multi.database.DatabaseSpec;
import dev.plinth.runtime.ModuleContext;

/** A database whose manifest never asked for a standby keeps any that it was given at its provider. */
final class Standby {
    private Standby() {}

    /** Whether highlyAvailable is on, or is being turned off. */
    static boolean isManaged(ModuleContext context, DatabaseSpec spec) {
        return spec.getHighlyAvailable()
                || context.deployedManifest()
                        .filter(before -> Boolean.TRUE.equals(Data.at(before, "spec", "highlyAvailable")))
                        .isPresent();
    }
}
