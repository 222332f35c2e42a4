package dev.plinth.multi.database.module;

import dev.plinth.core.manifest.Findings;
import dev.plinth.multi.database.DatabaseProvider;
import dev.plinth.multi.database.DatabaseSpec;

/** What the rules of a Database cannot state, because they do not see the metadata. */
public final class Checks {
    private Checks() {}

    public static void run(DatabaseSpec spec, Findings findings) {
        if (spec.getProvider() != DatabaseProvider.kubernetes
                && findings.manifest().metadata().getAnnotationsCount() > 0) {
            findings.warning(
                    "metadata.annotations",
                    "annotations have no effect on " + spec.getProvider(),
                    "Use labels, which become tags there.");
        }
    }
}
