package dev.plinth.multi.database.module;

import com.pulumi.core.Output;
import dev.plinth.digitalocean.common.DigitalOcean;
import dev.plinth.digitalocean.common.sdk.DatabaseCluster;
import dev.plinth.digitalocean.common.sdk.DatabaseClusterArgs;
import dev.plinth.digitalocean.common.sdk.DatabaseFirewall;
import dev.plinth.digitalocean.common.sdk.DatabaseFirewallArgs;
import dev.plinth.digitalocean.common.sdk.DatabaseFirewallRuleArgs;
import dev.plinth.digitalocean.common.sdk.Provider;
import dev.plinth.multi.database.DatabaseEngine;
import dev.plinth.multi.database.DatabaseSpec;
import dev.plinth.multi.database.Locals;
import dev.plinth.runtime.ModuleContext;
import dev.plinth.runtime.ModuleException;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** A managed database of one node, with its firewall. */
final class DigitalOceanDatabase {
    private static final Pattern PRIVATE_ADDRESS = Pattern.compile("(10|192\\.168|172\\.(1[6-9]|2[0-9]|3[01]))\\..*");
    private static final int LONGEST_TAG = 255;

    private final ModuleContext context;
    private final Locals locals;
    private final DatabaseSpec spec;
    private final Provider provider;

    DigitalOceanDatabase(ModuleContext context, Locals locals) {
        this.context = context;
        this.locals = locals;
        this.spec = locals.spec();
        this.provider = DigitalOcean.provider(context, locals);
    }

    Connection create() {
        DatabaseCluster cluster = cluster();
        DatabaseFirewall firewall = new DatabaseFirewall(
                locals.resourceName("firewall"),
                DatabaseFirewallArgs.builder()
                        .clusterId(cluster.id())
                        .rules(spec.getSecurityIpsList().stream()
                                .map(DigitalOceanDatabase::admit)
                                .toList())
                        .build(),
                context.options(provider).build());
        // A client arrives from its private address only if it connects to the private name.
        boolean onlyPrivateClients = spec.getSecurityIpsList().stream().allMatch(PRIVATE_ADDRESS.asMatchPredicate());
        Output<String> host = onlyPrivateClients ? cluster.privateHost() : cluster.host();
        // The check waits for the firewall, so that its failure cannot leave the server without one.
        Output<String> checkedHost = Output.tuple(host, cluster.storageSizeMib(), firewall.id())
                .applyValue(known -> {
                    ReportedStorage.require(spec.getSize(), known.t2);
                    return known.t1;
                });
        return new Connection(checkedHost, cluster.port(), cluster.user(), cluster.database(), cluster.password());
    }

    /** The provider names it, so that namesakes do not clash and a replacement is created before the old one goes. */
    private DatabaseCluster cluster() {
        String series = Series.of(spec);
        DatabaseClusterArgs.Builder args = DatabaseClusterArgs.builder()
                .engine(spec.getEngine() == DatabaseEngine.postgres ? "pg" : "mysql")
                // DigitalOcean calls MySQL 8.0 just 8.
                .version(series.equals("8.0") ? "8" : series)
                .region(spec.getRegion())
                .size(spec.getInstanceClass())
                .nodeCount(1)
                .storageSizeMib(Long.toString(spec.getSize() * 1024L))
                .tags(locals.labels().entrySet().stream()
                        .map(DigitalOceanDatabase::tag)
                        .toList());
        locals.vpc().ifPresent(args::privateNetworkUuid);
        return new DatabaseCluster(
                locals.resourceName("database"),
                args.build(),
                context.options(provider)
                        .ignoreChanges(spec.hasAdopted() ? List.of("nodeCount", "tags") : List.of())
                        .build());
    }

    private static DatabaseFirewallRuleArgs admit(String source) {
        return DatabaseFirewallRuleArgs.builder().type("ip_addr").value(source).build();
    }

    /** A tag can hold no dot and no slash. */
    private static String tag(Map.Entry<String, String> label) {
        String tag = (label.getKey() + ":" + label.getValue()).replaceAll("[./]", "_");
        if (tag.length() > LONGEST_TAG) {
            throw new ModuleException(
                    "metadata.labels",
                    "the label " + label.getKey() + " is too long for a DigitalOcean tag",
                    "Keep its key and value under " + LONGEST_TAG + " characters together.");
        }
        return tag;
    }
}
