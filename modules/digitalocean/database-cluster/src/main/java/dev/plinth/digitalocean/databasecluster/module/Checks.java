package dev.plinth.digitalocean.databasecluster.module;

import dev.plinth.core.manifest.Findings;
import dev.plinth.digitalocean.common.IdChecks;
import dev.plinth.digitalocean.common.database.TrustedSource;
import dev.plinth.digitalocean.databasecluster.DigitalOceanDatabaseClusterSpec;
import java.util.List;

/** The checks of a DigitalOceanDatabaseCluster's standbys and firewall. */
public final class Checks {
    private static final int MOST_SOURCES = 100;

    private Checks() {}

    public static void run(DigitalOceanDatabaseClusterSpec spec, Findings findings) {
        IdChecks.run(findings);
        Specs.server(spec).checkStandby("spec.nodeCount", findings);
        if (Specs.isOpen(spec)) {
            findings.warning(
                    "spec.enablePublicConnectivity",
                    "with no trusted source, the whole internet can try to log in",
                    "List the clients under trustedSources.");
        }
        if (Specs.sourceCount(spec) > MOST_SOURCES) {
            findings.error(
                    "spec.trustedSources",
                    "a database takes at most " + MOST_SOURCES + " trusted sources",
                    "Use wider ranges, or a tag in place of many droplets.");
        }
        List<String> addresses = spec.getTrustedSources().getAddressesList();
        for (int i = 0; i < addresses.size(); i++) {
            if (!spec.getEnablePublicConnectivity()
                    && TrustedSource.address(addresses.get(i)).isPublic()) {
                findings.error(
                        "spec.trustedSources.addresses[" + i + "]",
                        "a public address needs enablePublicConnectivity",
                        "Set that, or give the client's address in the VPC.");
            }
        }
    }
}
