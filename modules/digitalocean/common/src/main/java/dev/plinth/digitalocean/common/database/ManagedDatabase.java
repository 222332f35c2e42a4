package dev.plinth.digitalocean.common.database;

import com.pulumi.core.Output;
import com.pulumi.resources.Resource;
import dev.plinth.digitalocean.common.DigitalOcean;
import dev.plinth.digitalocean.common.sdk.DatabaseCluster;
import dev.plinth.digitalocean.common.sdk.DatabaseClusterArgs;
import dev.plinth.digitalocean.common.sdk.DatabaseFirewall;
import dev.plinth.digitalocean.common.sdk.DatabaseFirewallArgs;
import dev.plinth.digitalocean.common.sdk.Provider;
import dev.plinth.runtime.Connection;
import dev.plinth.runtime.ModuleContext;
import dev.plinth.runtime.ModuleException;
import dev.plinth.runtime.ModuleLocals;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** A managed database and its firewall. */
public final class ManagedDatabase {
    private static final int LONGEST_TAG = 255;

    private final ModuleContext context;
    private final ModuleLocals locals;
    private final DatabaseServer server;
    private final Provider provider;
    private final DatabaseCluster cluster;

    /** The id of the resource that is created last. */
    private Output<String> ready;

    /** Registers the cluster. {@code args} may hold its name and its VPC, and the {@code kept} inputs count only when it is created. */
    public ManagedDatabase(
            ModuleContext context,
            ModuleLocals locals,
            DatabaseServer server,
            DatabaseClusterArgs.Builder args,
            List<String> tags,
            List<String> kept) {
        this.context = context;
        this.locals = locals;
        this.server = server;
        this.provider = DigitalOcean.provider(context, locals);
        args.engine(server.engine())
                .version(server.series())
                .region(server.region())
                .size(server.size())
                .nodeCount(server.nodes())
                .tags(Stream.concat(locals.labels().entrySet().stream().map(ManagedDatabase::tag), tags.stream())
                        .distinct()
                        .toList());
        if (server.storageGib() > 0) {
            args.storageSizeMib(Long.toString(server.storageGib() * 1024L));
        }
        this.cluster = new DatabaseCluster(
                locals.resourceName("database"),
                args.build(),
                context.options(provider).ignoreChanges(kept).build());
        this.ready = cluster.id();
    }

    public DatabaseCluster cluster() {
        return cluster;
    }

    public Provider provider() {
        return provider;
    }

    /** Registers the firewall. Without one, or with no source, it admits the whole internet. */
    public void admit(Output<List<TrustedSource>> sources, List<? extends Resource> after) {
        // The builder's own setter takes no list that is still unknown.
        Output<List<Map<String, String>>> rules = sources.applyValue(known -> known.stream()
                .map(source -> Map.of("type", source.type(), "value", source.value()))
                .toList());
        DatabaseFirewall firewall = new DatabaseFirewall(
                locals.resourceName("firewall"),
                DatabaseFirewallArgs.builder(Map.of("rules", rules))
                        .clusterId(cluster.id())
                        .build(),
                context.options(provider, after).build());
        ready = firewall.id();
    }

    /** Ask for it after {@link #admit}: its check of the storage waits for the firewall, so that a failure cannot leave the server without one. */
    public Connection connection(boolean isPrivate, DatabaseFields fields) {
        Output<String> host = Output.tuple(
                        isPrivate ? cluster.privateHost() : cluster.host(), cluster.storageSizeMib(), ready)
                .applyValue(known -> {
                    ReportedStorage.require(fields, server.storageGib(), known.t2);
                    return known.t1;
                });
        return new Connection(host, cluster.port(), cluster.user(), cluster.database(), cluster.password());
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
