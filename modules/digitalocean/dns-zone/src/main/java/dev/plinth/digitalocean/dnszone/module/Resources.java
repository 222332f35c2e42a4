package dev.plinth.digitalocean.dnszone.module;

import dev.plinth.digitalocean.dnszone.Locals;
import dev.plinth.digitalocean.dnszone.Outputs;
import dev.plinth.runtime.ModuleContext;
import dev.plinth.runtime.ModuleException;

/** The resources of a DigitalOceanDnsZone. */
public final class Resources {
    private Resources() {}

    public static Outputs create(ModuleContext context, Locals locals) {
        // Read locals.spec(), give each resource context.options(provider), and return Outputs.builder()...
        throw new ModuleException(
                "kind",
                "the logic of DigitalOceanDnsZone is not written yet",
                "Write it in modules/digitalocean/dns-zone/src/main/java/dev/plinth/digitalocean/dnszone/module/Resources.java.");
    }
}
