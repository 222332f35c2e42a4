package dev.plinth.aws.kmskey.module;

import dev.plinth.aws.kmskey.Locals;
import dev.plinth.aws.kmskey.Outputs;
import dev.plinth.runtime.ModuleContext;
import dev.plinth.runtime.ModuleException;

/** The resources of a AwsKmsKey. */
public final class Resources {
    private Resources() {}

    public static Outputs create(ModuleContext context, Locals locals) {
        // Read locals.spec(), give each resource context.options(provider), and return Outputs.builder()...
        throw new ModuleException(
                "kind",
                "the logic of AwsKmsKey is not written yet",
                "Write it in modules/aws/kms-key/src/main/java/dev/plinth/aws/kmskey/module/Resources.java.");
    }
}
