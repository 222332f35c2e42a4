package dev.plinth.digitalocean.bucket.module;

import dev.plinth.digitalocean.bucket.Locals;
import dev.plinth.digitalocean.bucket.Outputs;
import dev.plinth.runtime.ModuleContext;
import dev.plinth.runtime.ModuleException;

/** The resources of a DigitalOceanBucket. */
public final class Resources {
    private Resources() {}

    public static Outputs create(ModuleContext context, Locals locals) {
        // Read locals.spec(), give each resource context.options(provider), and return Outputs.builder()...
        throw new ModuleException(
                "kind",
                "the logic of DigitalOceanBucket is not written yet",
                "Write it in modules/digitalocean/bucket/src/main/java/dev/plinth/digitalocean/bucket/module/Resources.java.");
    }
}
