package dev.plinth.aws.natgateway.module;

import dev.plinth.aws.natgateway.Locals;
import dev.plinth.aws.natgateway.Outputs;
import dev.plinth.runtime.ModuleContext;
import dev.plinth.runtime.ModuleException;

/** The resources of a AwsNatGateway. */
public final class Resources {
    private Resources() {}

    public static Outputs create(ModuleContext context, Locals locals) {
        // Read locals.spec(), give each resource context.options(provider), and return Outputs.builder()...
        throw new ModuleException(
                "kind",
                "the logic of AwsNatGateway is not written yet",
                "Write it in modules/aws/nat-gateway/src/main/java/dev/plinth/aws/natgateway/module/Resources.java.");
    }
}
