package dev.plinth.digitalocean.volume.module;

import dev.plinth.digitalocean.volume.Locals;
import dev.plinth.digitalocean.volume.Outputs;
import dev.plinth.runtime.ModuleContext;
import dev.plinth.runtime.ModuleException;

/** The resources of a DigitalOceanVolume. */
public final class Resources {
    private Resources() {}

    public static Outputs create(ModuleContext context, Locals locals) {
        // Read locals.spec(), give each resource context.options(provider), and return Outputs.builder()...
        throw new ModuleException(
                "kind",
                "the logic of DigitalOceanVolume is not written yet",
                "Write it in modules/digitalocean/volume/src/main/java/dev/plinth/digitalocean/volume/module/Resources.java.");
    }
}
