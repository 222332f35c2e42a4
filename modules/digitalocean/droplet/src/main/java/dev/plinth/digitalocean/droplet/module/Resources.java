package dev.plinth.digitalocean.droplet.module;

import dev.plinth.digitalocean.droplet.Locals;
import dev.plinth.digitalocean.droplet.Outputs;
import dev.plinth.runtime.ModuleContext;
import dev.plinth.runtime.ModuleException;

/** The resources of a DigitalOceanDroplet. */
public final class Resources {
    private Resources() {}

    public static Outputs create(ModuleContext context, Locals locals) {
        // Read locals.spec(), give each resource context.options(provider), and return Outputs.builder()...
        throw new ModuleException(
                "kind",
                "the logic of DigitalOceanDroplet is not written yet",
                "Write it in modules/digitalocean/droplet/src/main/java/dev/plinth/digitalocean/droplet/module/Resources.java.");
    }
}
