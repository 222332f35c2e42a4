package dev.plinth.aws.cloudwatchloggroup.module;

import dev.plinth.aws.cloudwatchloggroup.Locals;
import dev.plinth.aws.cloudwatchloggroup.Outputs;
import dev.plinth.runtime.ModuleContext;
import dev.plinth.runtime.ModuleException;

/** The resources of a AwsCloudwatchLogGroup. */
public final class Resources {
    private Resources() {}

    public static Outputs create(ModuleContext context, Locals locals) {
        // Read locals.spec(), give each resource context.options(provider), and return Outputs.builder()...
        throw new ModuleException(
                "kind",
                "the logic of AwsCloudwatchLogGroup is not written yet",
                "Write it in modules/aws/cloudwatch-log-group/src/main/java/dev/plinth/aws/cloudwatchloggroup/module/Resources.java.");
    }
}
