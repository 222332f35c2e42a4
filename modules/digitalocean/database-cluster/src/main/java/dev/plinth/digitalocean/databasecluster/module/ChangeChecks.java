package dev.plinth.digitalocean.databasecluster.module;

import dev.plinth.core.kind.Verdicts;
import dev.plinth.digitalocean.common.database.DatabaseChanges;
import dev.plinth.digitalocean.databasecluster.DigitalOceanDatabaseClusterSpec;
import java.util.List;

/** What a change to a DigitalOceanDatabaseCluster means. */
public final class ChangeChecks {
    private ChangeChecks() {}

    public static void run(
            DigitalOceanDatabaseClusterSpec before, DigitalOceanDatabaseClusterSpec after, Verdicts verdicts) {
        new DatabaseChanges(Specs.FIELDS, before.hasVpc() || after.hasVpc() || !after.getEnablePublicConnectivity())
                .check(Specs.server(before), Specs.server(after), verdicts, "spec.clusterName");
        if (Specs.isOpen(after) && !Specs.isOpen(before)) {
            for (String path : List.of("spec.enablePublicConnectivity", "spec.trustedSources")) {
                verdicts.guard(
                        path,
                        "removes the firewall, which opens the database to the internet",
                        "List the clients under trustedSources.");
            }
        }
    }
}
