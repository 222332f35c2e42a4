package dev.plinth.digitalocean.droplet.module;

import dev.plinth.core.manifest.Findings;
import dev.plinth.digitalocean.common.IdChecks;
import dev.plinth.digitalocean.droplet.DigitalOceanDropletSpec;

/** Checks the ids and the size of the user data that are written in the manifest. */
public final class Checks {
    private static final int MOST_BYTES = 64 * 1024;

    private Checks() {}

    public static void run(DigitalOceanDropletSpec spec, Findings findings) {
        IdChecks.run(findings);
        if (spec.getUserData().getValueBytes().size() > MOST_BYTES) {
            findings.error(
                    "spec.userData",
                    "userData must be at most 64 KiB",
                    "Keep a short script here, and have it fetch the rest.");
        }
    }
}
