package dev.plinth.digitalocean.common.database;

import dev.plinth.core.kind.Verdicts;

/**
 * What a change to a managed database means, for a kind whose version and storage each have a mark for lowering them.
 *
 * @param needsItsVpc whether the spec names a VPC, or its clients can come only from there
 */
public record DatabaseChanges(DatabaseFields fields, boolean needsItsVpc) {
    /** A new engine or VPC makes a new database, which may have any version and storage. So does a change at the {@code replacing} paths. */
    public void check(DatabaseServer before, DatabaseServer after, Verdicts verdicts, String... replacing) {
        String version = "spec." + fields.version();
        String storage = "spec." + fields.storage();
        if (before.isCache() && after.isCache()) {
            verdicts.allow("spec.engine");
        }
        if (before.series().equals(after.series())) {
            verdicts.allow(version);
        }
        if (needsItsVpc) {
            // The provider migrates without naming a VPC, and later replaces a database that is not in its own.
            verdicts.guard(
                    "spec.region",
                    "takes the database out of its VPC, which cannot leave the old region",
                    "Deploy a second database to a VPC of the new region and move the data.");
        } else {
            verdicts.allow("spec.region");
        }
        if (verdicts.destroysAny("spec.engine", "spec.vpc") || verdicts.destroysAny(replacing)) {
            return;
        }
        if (verdicts.destroysAny(version)) {
            verdicts.refuse(
                    version,
                    "is a downgrade, which DigitalOcean refuses",
                    "Deploy a second database with the lower version and restore a dump into it.");
        }
        if (verdicts.destroysAny(storage)) {
            verdicts.refuse(
                    storage,
                    "cannot be made: DigitalOcean does not shrink storage",
                    "Deploy a second, smaller database and move the data.");
        }
    }
}
