package dev.plinth.aws.subnet.module;

import dev.plinth.aws.subnet.Locals;
import dev.plinth.aws.subnet.Outputs;
import dev.plinth.runtime.ModuleContext;
import dev.plinth.runtime.ModuleException;

/** The resources of a AwsSubnet. */
public final class Resources {
    private Resources() {}

    public static Outputs create(ModuleContext context, Locals locals) {
        // Read locals.spec(), give each resource context.options(provider), and return Outputs.builder()...
        throw new ModuleException(
                "kind",
                "the logic of AwsSubnet is not written yet",
                "Write it in modules/aws/subnet/src/main/java/dev/plinth/aws/subnet/module/Resources.java.");
    }
}
