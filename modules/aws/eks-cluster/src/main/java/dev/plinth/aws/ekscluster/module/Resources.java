package dev.plinth.aws.ekscluster.module;

import dev.plinth.aws.ekscluster.Locals;
import dev.plinth.aws.ekscluster.Outputs;
import dev.plinth.runtime.ModuleContext;
import dev.plinth.runtime.ModuleException;

/** The resources of a AwsEksCluster. */
public final class Resources {
    private Resources() {}

    public static Outputs create(ModuleContext context, Locals locals) {
        // Read locals.spec(), give each resource context.options(provider), and return Outputs.builder()...
        throw new ModuleException(
                "kind",
                "the logic of AwsEksCluster is not written yet",
                "Write it in modules/aws/eks-cluster/src/main/java/dev/plinth/aws/ekscluster/module/Resources.java.");
    }
}
