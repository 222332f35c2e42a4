package dev.plinth.aws.common.rds;

import dev.plinth.core.kind.Verdicts;

/** The changes that RDS refuses, for a kind that has its version and its size at these paths, each with a mark for lowering it. */
public record RdsChanges(String versionPath, String sizePath) {
    /** A change at one of the {@code replacing} paths makes a new instance, which may have any version and size. */
    public void check(RdsServer before, RdsServer after, Verdicts verdicts, String... replacing) {
        if (before.series().equals(after.version())) {
            verdicts.allow(versionPath);
        }
        if (verdicts.destroysAny(replacing) || verdicts.destroysAny("spec.region", "environment.aws.region")) {
            return;
        }
        if (verdicts.guardsAny(versionPath)) {
            verdicts.refuse(
                    versionPath,
                    "is a downgrade, which RDS refuses",
                    "Deploy a second database with the lower version and restore a dump into it.");
        }
        if (verdicts.guardsAny(sizePath)) {
            verdicts.refuse(
                    sizePath,
                    "cannot be made: RDS does not shrink storage",
                    "Deploy a second, smaller database and move the data.");
        }
        int least = (before.size() * 11 + 9) / 10;
        if (after.size() > before.size() && after.size() < least) {
            verdicts.refuse(
                    sizePath,
                    "is too small a step: RDS storage grows by at least 10%",
                    "Keep " + before.size() + ", or give " + least + " or more.");
        }
    }
}
