package dev.plinth.aws.ecrrepo.module;

import dev.plinth.aws.ecrrepo.Locals;
import dev.plinth.aws.ecrrepo.Outputs;
import dev.plinth.runtime.ModuleContext;
import dev.plinth.runtime.ModuleException;

/** The resources of a AwsEcrRepo. */
public final class Resources {
    private Resources() {}

    public static Outputs create(ModuleContext context, Locals locals) {
        // Read locals.spec(), give each resource context.options(provider), and return Outputs.builder()...
        throw new ModuleException(
                "kind",
                "the logic of AwsEcrRepo is not written yet",
                "Write it in modules/aws/ecr-repo/src/main/java/dev/plinth/aws/ecrrepo/module/Resources.java.");
    }
}
