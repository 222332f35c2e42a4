package dev.plinth.aws.internetgateway.module;

import dev.plinth.aws.internetgateway.Locals;
import dev.plinth.aws.internetgateway.Outputs;
import dev.plinth.runtime.ModuleContext;
import dev.plinth.runtime.ModuleException;

/** The resources of a AwsInternetGateway. */
public final class Resources {
    private Resources() {}

    public static Outputs create(ModuleContext context, Locals locals) {
        // Read locals.spec(), give each resource context.options(provider), and return Outputs.builder()...
        throw new ModuleException(
                "kind",
                "the logic of AwsInternetGateway is not written yet",
                "Write it in modules/aws/internet-gateway/src/main/java/dev/plinth/aws/internetgateway/module/Resources.java.");
    }
}
