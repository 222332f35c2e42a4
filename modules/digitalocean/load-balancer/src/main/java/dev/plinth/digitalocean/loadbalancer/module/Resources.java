package dev.plinth.digitalocean.loadbalancer.module;

import dev.plinth.digitalocean.loadbalancer.Locals;
import dev.plinth.digitalocean.loadbalancer.Outputs;
import dev.plinth.runtime.ModuleContext;
import dev.plinth.runtime.ModuleException;

/** The resources of a DigitalOceanLoadBalancer. */
public final class Resources {
    private Resources() {}

    public static Outputs create(ModuleContext context, Locals locals) {
        // Read locals.spec(), give each resource context.options(provider), and return Outputs.builder()...
        throw new ModuleException(
                "kind",
                "the logic of DigitalOceanLoadBalancer is not written yet",
                "Write it in modules/digitalocean/load-balancer/src/main/java/dev/plinth/digitalocean/loadbalancer/module/Resources.java.");
    }
}
