package dev.plinth.digitalocean.databasecluster.module;

import dev.plinth.digitalocean.databasecluster.Locals;
import dev.plinth.digitalocean.databasecluster.Outputs;
import dev.plinth.runtime.ModuleContext;
import dev.plinth.runtime.ModuleException;

/** The resources of a DigitalOceanDatabaseCluster. */
public final class Resources {
    private Resources() {}

    public static Outputs create(ModuleContext context, Locals locals) {
        // Read locals.spec(), give each resource context.options(provider), and return Outputs.builder()...
        throw new ModuleException(
                "kind",
                "the logic of DigitalOceanDatabaseCluster is not written yet",
                "Write it in modules/digitalocean/database-cluster/src/main/java/dev/plinth/digitalocean/databasecluster/module/Resources.java.");
    }
}
