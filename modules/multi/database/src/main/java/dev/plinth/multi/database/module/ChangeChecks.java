package dev.plinth.multi.database.module;

import dev.plinth.aws.common.rds.RdsChanges;
import dev.plinth.core.kind.Verdicts;
import dev.plinth.digitalocean.common.database.DatabaseChanges;
import dev.plinth.multi.database.DatabaseEngine;
import dev.plinth.multi.database.DatabaseProvider;
import dev.plinth.multi.database.DatabaseSpec;

/** What a change to a Database means on each provider. */
public final class ChangeChecks {
    private ChangeChecks() {}

    public static void run(DatabaseSpec before, DatabaseSpec after, Verdicts verdicts) {
        if (before.getProvider() != after.getProvider()) {
            return;
        }
        if (after.getProvider() != DatabaseProvider.aws) {
            verdicts.allow("environment.aws");
        }
        if (after.getProvider() != DatabaseProvider.kubernetes) {
            verdicts.allow("environment.kubernetes");
        }
        switch (after.getProvider()) {
            case aws -> onAws(before, after, verdicts);
            case digitalocean -> onDigitalOcean(before, after, verdicts);
            case kubernetes -> onKubernetes(before, after, verdicts);
            default -> {}
        }
    }

    private static void onAws(DatabaseSpec before, DatabaseSpec after, Verdicts verdicts) {
        allowUnusedPlacement(verdicts);
        new RdsChanges("spec.version", "spec.size")
                .check(Servers.onAws(before), Servers.onAws(after), verdicts, "spec.engine", "spec.vpc");
    }

    private static void onDigitalOcean(DatabaseSpec before, DatabaseSpec after, Verdicts verdicts) {
        allowUnusedPlacement(verdicts);
        new DatabaseChanges(Servers.DIGITALOCEAN_FIELDS, before.hasVpc() || after.hasVpc())
                .check(Servers.onDigitalOcean(before), Servers.onDigitalOcean(after), verdicts);
    }

    private static void onKubernetes(DatabaseSpec before, DatabaseSpec after, Verdicts verdicts) {
        verdicts.allow("spec.region");
        String series = seriesOf(before);
        if (series.equals(after.getVersion())) {
            verdicts.allow("spec.version");
        }
        // From PostgreSQL 10 on, all releases of a series share one storage format.
        if (after.getEngine() == DatabaseEngine.postgres && series.length() > 1 && series.equals(seriesOf(after))) {
            verdicts.allow("spec.version");
        }
        if (!series.equals(seriesOf(after))
                && !verdicts.destroysAny("spec.version", "spec.engine")
                && !isMysqlUpgrade(series, after)) {
            verdicts.guard(
                    "spec.version",
                    "starts a server that cannot read the data of " + series,
                    "Deploy a second Database with the new version and restore a dump into it.");
        }
    }

    /** MySQL converts its data when it starts, but only that of the long-term series before it. */
    private static boolean isMysqlUpgrade(String from, DatabaseSpec to) {
        return to.getEngine() == DatabaseEngine.mysql
                && (from + ">" + seriesOf(to))
                        .matches("5\\.7>8\\.0|8\\.[0-3]>8(\\.[1-4])?|8(\\.4)?>9.*|9.*>9.*|8\\.4>8|8>8\\.4");
    }

    /** RDS numbers releases as the engines themselves do. */
    private static String seriesOf(DatabaseSpec spec) {
        return Servers.onAws(spec).series();
    }

    private static void allowUnusedPlacement(Verdicts verdicts) {
        verdicts.allow("spec.namespace");
        verdicts.allow("spec.targetCluster");
    }
}
