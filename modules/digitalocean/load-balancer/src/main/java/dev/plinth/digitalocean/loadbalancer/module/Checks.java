package dev.plinth.digitalocean.loadbalancer.module;

import dev.plinth.core.manifest.Findings;
import dev.plinth.digitalocean.common.IdChecks;
import dev.plinth.digitalocean.loadbalancer.DigitalOceanLoadBalancerSpec;

/** Checks the ids that a DigitalOceanLoadBalancer is given as text. */
public final class Checks {
    private Checks() {}

    public static void run(DigitalOceanLoadBalancerSpec spec, Findings findings) {
        IdChecks.run(findings);
    }
}
