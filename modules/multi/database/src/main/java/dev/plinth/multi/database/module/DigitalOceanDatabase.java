package dev.plinth.multi.database.module;

import com.pulumi.core.Output;
import dev.plinth.digitalocean.common.database.ManagedDatabase;
import dev.plinth.digitalocean.common.database.TrustedSource;
import dev.plinth.digitalocean.common.sdk.DatabaseClusterArgs;
import dev.plinth.multi.database.DatabaseSpec;
import dev.plinth.multi.database.Locals;
import dev.plinth.runtime.Connection;
import dev.plinth.runtime.ModuleContext;
import java.util.List;

/** A managed database, with its firewall. */
final class DigitalOceanDatabase {
    private DigitalOceanDatabase() {}

    static Connection create(ModuleContext context, Locals locals) {
        DatabaseSpec spec = locals.spec();
        // The provider names it, so that namesakes do not clash and a replacement is created before the old one goes.
        DatabaseClusterArgs.Builder args = DatabaseClusterArgs.builder();
        locals.vpc().ifPresent(args::privateNetworkUuid);
        ManagedDatabase database = new ManagedDatabase(
                context, locals, Servers.onDigitalOcean(spec), args, List.of(), kept(context, spec));
        List<TrustedSource> clients =
                spec.getSecurityIpsList().stream().map(TrustedSource::address).toList();
        database.admit(Output.of(clients), List.of());
        // A client arrives from its private address only if it connects to the private name.
        return database.connection(clients.stream().noneMatch(TrustedSource::isPublic), Servers.DIGITALOCEAN_FIELDS);
    }

    private static List<String> kept(ModuleContext context, DatabaseSpec spec) {
        if (!spec.hasAdopted()) {
            return List.of();
        }
        return Standby.isManaged(context, spec) ? List.of("tags") : List.of("nodeCount", "tags");
    }
}
