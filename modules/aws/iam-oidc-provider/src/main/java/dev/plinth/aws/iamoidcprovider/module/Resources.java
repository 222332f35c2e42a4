package dev.plinth.aws.iamoidcprovider.module;

import dev.plinth.aws.iamoidcprovider.Locals;
import dev.plinth.aws.iamoidcprovider.Outputs;
import dev.plinth.runtime.ModuleContext;
import dev.plinth.runtime.ModuleException;

/** The resources of a AwsIamOidcProvider. */
public final class Resources {
    private Resources() {}

    public static Outputs create(ModuleContext context, Locals locals) {
        // Read locals.spec(), give each resource context.options(provider), and return Outputs.builder()...
        throw new ModuleException(
                "kind",
                "the logic of AwsIamOidcProvider is not written yet",
                "Write it in modules/aws/iam-oidc-provider/src/main/java/dev/plinth/aws/iamoidcprovider/module/Resources.java.");
    }
}
