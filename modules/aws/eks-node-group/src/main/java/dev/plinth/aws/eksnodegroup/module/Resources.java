package dev.plinth.aws.eksnodegroup.module;

import dev.plinth.aws.eksnodegroup.Locals;
import dev.plinth.aws.eksnodegroup.Outputs;
import dev.plinth.runtime.ModuleContext;
import dev.plinth.runtime.ModuleException;

/** The resources of a AwsEksNodeGroup. */
public final class Resources {
    private Resources() {}

    public static Outputs create(ModuleContext context, Locals locals) {
        // Read locals.spec(), give each resource context.options(provider), and return Outputs.builder()...
        throw new ModuleException(
                "kind",
                "the logic of AwsEksNodeGroup is not written yet",
                "Write it in modules/aws/eks-node-group/src/main/java/dev/plinth/aws/eksnodegroup/module/Resources.java.");
    }
}
