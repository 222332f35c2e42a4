package dev.plinth.aws.route53zone.module;

import dev.plinth.aws.route53zone.Locals;
import dev.plinth.aws.route53zone.Outputs;
import dev.plinth.runtime.ModuleContext;
import dev.plinth.runtime.ModuleException;

/** The resources of a AwsRoute53Zone. */
public final class Resources {
    private Resources() {}

    public static Outputs create(ModuleContext context, Locals locals) {
        // Read locals.spec(), give each resource context.options(provider), and return Outputs.builder()...
        throw new ModuleException(
                "kind",
                "the logic of AwsRoute53Zone is not written yet",
                "Write it in modules/aws/route53-zone/src/main/java/dev/plinth/aws/route53zone/module/Resources.java.");
    }
}
