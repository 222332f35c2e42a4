package dev.plinth.aws.vpc.module;

import dev.plinth.aws.vpc.Locals;
import dev.plinth.aws.vpc.Outputs;
import dev.plinth.runtime.ModuleContext;
import dev.plinth.runtime.ModuleException;

/** The resources of a AwsVpc. */
public final class Resources {
    private Resources() {}

    public static Outputs create(ModuleContext context, Locals locals) {
        // Read locals.spec(), give each resource context.options(provider), and return Outputs.builder()...
        throw new ModuleException(
                "kind",
                "the logic of AwsVpc is not written yet",
                "Write it in modules/aws/vpc/src/main/java/dev/plinth/aws/vpc/module/Resources.java.");
    }
}
