package dev.plinth.digitalocean.firewall.module;

import dev.plinth.digitalocean.firewall.Locals;
import dev.plinth.digitalocean.firewall.Outputs;
import dev.plinth.runtime.ModuleContext;
import dev.plinth.runtime.ModuleException;

/** The resources of a DigitalOceanFirewall. */
public final class Resources {
    private Resources() {}

    public static Outputs create(ModuleContext context, Locals locals) {
        // Read locals.spec(), give each resource context.options(provider), and return Outputs.builder()...
        throw new ModuleException(
                "kind",
                "the logic of DigitalOceanFirewall is not written yet",
                "Write it in modules/digitalocean/firewall/src/main/java/dev/plinth/digitalocean/firewall/module/Resources.java.");
    }
}
