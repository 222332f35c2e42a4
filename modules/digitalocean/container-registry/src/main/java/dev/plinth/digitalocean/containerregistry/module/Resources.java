package dev.plinth.digitalocean.containerregistry.module;

import dev.plinth.digitalocean.containerregistry.Locals;
import dev.plinth.digitalocean.containerregistry.Outputs;
import dev.plinth.runtime.ModuleContext;
import dev.plinth.runtime.ModuleException;

/** The resources of a DigitalOceanContainerRegistry. */
public final class Resources {
    private Resources() {}

    public static Outputs create(ModuleContext context, Locals locals) {
        // Read locals.spec(), give each resource context.options(provider), and return Outputs.builder()...
        throw new ModuleException(
                "kind",
                "the logic of DigitalOceanContainerRegistry is not written yet",
                "Write it in modules/digitalocean/container-registry/src/main/java/dev/plinth/digitalocean/containerregistry/module/Resources.java.");
    }
}
