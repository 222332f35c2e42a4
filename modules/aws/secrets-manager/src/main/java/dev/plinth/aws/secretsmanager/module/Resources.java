package dev.plinth.aws.secretsmanager.module;

import dev.plinth.aws.secretsmanager.Locals;
import dev.plinth.aws.secretsmanager.Outputs;
import dev.plinth.runtime.ModuleContext;
import dev.plinth.runtime.ModuleException;

/** The resources of a AwsSecretsManager. */
public final class Resources {
    private Resources() {}

    public static Outputs create(ModuleContext context, Locals locals) {
        // Read locals.spec(), give each resource context.options(provider), and return Outputs.builder()...
        throw new ModuleException(
                "kind",
                "the logic of AwsSecretsManager is not written yet",
                "Write it in modules/aws/secrets-manager/src/main/java/dev/plinth/aws/secretsmanager/module/Resources.java.");
    }
}
