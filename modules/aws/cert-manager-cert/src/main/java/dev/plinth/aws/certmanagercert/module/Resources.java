package dev.plinth.aws.certmanagercert.module;

import dev.plinth.aws.certmanagercert.Locals;
import dev.plinth.aws.certmanagercert.Outputs;
import dev.plinth.runtime.ModuleContext;
import dev.plinth.runtime.ModuleException;

/** The resources of a AwsCertManagerCert. */
public final class Resources {
    private Resources() {}

    public static Outputs create(ModuleContext context, Locals locals) {
        // Read locals.spec(), give each resource context.options(provider), and return Outputs.builder()...
        throw new ModuleException(
                "kind",
                "the logic of AwsCertManagerCert is not written yet",
                "Write it in modules/aws/cert-manager-cert/src/main/java/dev/plinth/aws/certmanagercert/module/Resources.java.");
    }
}
