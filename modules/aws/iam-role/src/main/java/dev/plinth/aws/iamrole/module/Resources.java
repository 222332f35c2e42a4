package dev.plinth.aws.iamrole.module;

import dev.plinth.aws.iamrole.Locals;
import dev.plinth.aws.iamrole.Outputs;
import dev.plinth.runtime.ModuleContext;
import dev.plinth.runtime.ModuleException;

/** The resources of a AwsIamRole. */
public final class Resources {
    private Resources() {}

    public static Outputs create(ModuleContext context, Locals locals) {
        // Read locals.spec(), give each resource context.options(provider), and return Outputs.builder()...
        throw new ModuleException(
                "kind",
                "the logic of AwsIamRole is not written yet",
                "Write it in modules/aws/iam-role/src/main/java/dev/plinth/aws/iamrole/module/Resources.java.");
    }
}
