package dev.plinth.aws.rdsinstance.module;

import dev.plinth.aws.rdsinstance.Locals;
import dev.plinth.aws.rdsinstance.Outputs;
import dev.plinth.runtime.ModuleContext;
import dev.plinth.runtime.ModuleException;

/** The resources of a AwsRdsInstance. */
public final class Resources {
    private Resources() {}

    public static Outputs create(ModuleContext context, Locals locals) {
        // Read locals.spec(), give each resource context.options(provider), and return Outputs.builder()...
        throw new ModuleException(
                "kind",
                "the logic of AwsRdsInstance is not written yet",
                "Write it in modules/aws/rds-instance/src/main/java/dev/plinth/aws/rdsinstance/module/Resources.java.");
    }
}
