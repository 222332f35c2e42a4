package dev.plinth.digitalocean.firewall.module;

import dev.plinth.core.manifest.Findings;
import dev.plinth.digitalocean.common.IdChecks;
import dev.plinth.digitalocean.firewall.DigitalOceanFirewallSpec;

/** Checks the ids that a DigitalOceanFirewall is given as text. */
public final class Checks {
    private Checks() {}

    public static void run(DigitalOceanFirewallSpec spec, Findings findings) {
        IdChecks.run(findings);
    }
}
