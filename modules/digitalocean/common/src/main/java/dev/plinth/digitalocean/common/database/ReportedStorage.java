package dev.plinth.digitalocean.common.database;

import dev.plinth.runtime.ModuleException;
import org.jspecify.annotations.Nullable;

/** DigitalOcean's provider sends the size only when it changes, so a new class alone brings that class's storage. */
final class ReportedStorage {
    private ReportedStorage() {}

    /** The provider stores 0 where DigitalOcean names no size, which says nothing about the volume. */
    static void require(DatabaseFields fields, int size, @Nullable String reportedMib) {
        long reported = reportedMib == null || reportedMib.isEmpty() ? 0 : Long.parseLong(reportedMib) / 1024;
        if (size != 0 && reported != 0 && reported != size) {
            throw new ModuleException(
                    "spec." + fields.storage(),
                    "the database is deployed, but with " + reported + " GB and not " + size + ": a new "
                            + fields.size() + " brings its own storage",
                    reported > size
                            ? "Write " + fields.storage() + ": " + reported
                                    + ", or each later run will ask to shrink it."
                            : "Deploy again to grow it.");
        }
    }
}
