package dev.plinth.digitalocean.databasecluster.module;

import dev.plinth.digitalocean.common.database.DatabaseFields;
import dev.plinth.digitalocean.common.database.DatabaseServer;
import dev.plinth.digitalocean.databasecluster.DigitalOceanDatabaseClusterSpec;
import dev.plinth.digitalocean.databasecluster.TrustedSources;

/** What a spec comes to. */
final class Specs {
    static final DatabaseFields FIELDS = new DatabaseFields("engineVersion", "sizeSlug", "storageGib");

    private Specs() {}

    static DatabaseServer server(DigitalOceanDatabaseClusterSpec spec) {
        return new DatabaseServer(
                spec.getEngine().name(),
                spec.getEngineVersion(),
                spec.getRegion().name(),
                spec.getSizeSlug(),
                spec.getNodeCount(),
                spec.getStorageGib());
    }

    static int sourceCount(DigitalOceanDatabaseClusterSpec spec) {
        TrustedSources sources = spec.getTrustedSources();
        return sources.getAddressesCount()
                + sources.getKubernetesClustersCount()
                + sources.getDropletsCount()
                + sources.getTagsCount()
                + sources.getAppsCount();
    }

    /** Whether it has no firewall. */
    static boolean isOpen(DigitalOceanDatabaseClusterSpec spec) {
        return spec.getEnablePublicConnectivity() && sourceCount(spec) == 0;
    }
}
