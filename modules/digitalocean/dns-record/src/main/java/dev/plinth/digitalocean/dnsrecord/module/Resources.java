package dev.plinth.digitalocean.dnsrecord.module;

import dev.plinth.digitalocean.dnsrecord.Locals;
import dev.plinth.digitalocean.dnsrecord.Outputs;
import dev.plinth.runtime.ModuleContext;
import dev.plinth.runtime.ModuleException;

/** The resources of a DigitalOceanDnsRecord. */
public final class Resources {
    private Resources() {}

    public static Outputs create(ModuleContext context, Locals locals) {
        // Read locals.spec(), give each resource context.options(provider), and return Outputs.builder()...
        throw new ModuleException(
                "kind",
                "the logic of DigitalOceanDnsRecord is not written yet",
                "Write it in modules/digitalocean/dns-record/src/main/java/dev/plinth/digitalocean/dnsrecord/module/Resources.java.");
    }
}
