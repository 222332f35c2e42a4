package dev.plinth.digitalocean.databasecluster.module;

import static dev.plinth.runtime.ImportContext.withoutDefaults;

import dev.plinth.digitalocean.common.database.DatabaseServer;
import dev.plinth.digitalocean.common.database.FoundDatabase;
import dev.plinth.digitalocean.common.database.TrustedSource;
import dev.plinth.runtime.ImportContext;
import java.io.IOException;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Writes the spec of a database that exists, from its UUID. */
public final class Importer {
    private Importer() {}

    public static Map<String, @Nullable Object> read(ImportContext context) throws IOException {
        FoundDatabase found = FoundDatabase.read(context);
        DatabaseServer server = found.server();
        if (server.engine().startsWith("advanced_")) {
            throw new IOException("its engine is " + server.engine() + ", which the kind does not have");
        }
        context.note(
                "Left as they are, and not in this manifest: its further users and databases, its pools and replicas, its maintenance window and its engine's settings.");
        if (server.engine().equals("mongodb")) {
            context.note("DigitalOcean gives a MongoDB password only when it makes it, so the outputs will have none.");
        }
        return withoutDefaults(
                "clusterName", found.name(),
                "engine", server.engine(),
                "engineVersion", server.version(),
                "region", server.region(),
                "sizeSlug", server.size(),
                "nodeCount", (long) server.nodes(),
                "vpc", found.vpc(),
                "storageGib", server.isCache() ? 0L : server.storageGib(),
                "enablePublicConnectivity",
                        found.sources().isEmpty() || found.sources().stream().anyMatch(TrustedSource::isPublic),
                "trustedSources",
                        withoutDefaults(
                                "addresses", found.sourcesOf(TrustedSource.ADDRESS),
                                "kubernetesClusters", found.sourcesOf(TrustedSource.KUBERNETES_CLUSTER),
                                "droplets", found.sourcesOf(TrustedSource.DROPLET),
                                "tags", found.sourcesOf(TrustedSource.TAG),
                                "apps", found.sourcesOf(TrustedSource.APP)),
                "tags", found.tags());
    }
}
