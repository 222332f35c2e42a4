package dev.plinth.aws.securitygroup.module;

import dev.plinth.aws.securitygroup.Locals;
import dev.plinth.aws.securitygroup.Outputs;
import dev.plinth.runtime.ModuleContext;
import dev.plinth.runtime.ModuleException;

/** The resources of a AwsSecurityGroup. */
public final class Resources {
    private Resources() {}

    public static Outputs create(ModuleContext context, Locals locals) {
        // Read locals.spec(), give each resource context.options(provider), and return Outputs.builder()...
        throw new ModuleException(
                "kind",
                "the logic of AwsSecurityGroup is not written yet",
                "Write it in modules/aws/security-group/src/main/java/dev/plinth/aws/securitygroup/module/Resources.java.");
    }
}
