package dev.plinth.digitalocean.certificate.module;

import dev.plinth.digitalocean.certificate.Locals;
import dev.plinth.digitalocean.certificate.Outputs;
import dev.plinth.runtime.ModuleContext;
import dev.plinth.runtime.ModuleException;

/** The resources of a DigitalOceanCertificate. */
public final class Resources {
    private Resources() {}

    public static Outputs create(ModuleContext context, Locals locals) {
        // Read locals.spec(), give each resource context.options(provider), and return Outputs.builder()...
        throw new ModuleException(
                "kind",
                "the logic of DigitalOceanCertificate is not written yet",
                "Write it in modules/digitalocean/certificate/src/main/java/dev/plinth/digitalocean/certificate/module/Resources.java.");
    }
}
