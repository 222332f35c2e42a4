package dev.plinth.aws.elasticip.module;

import dev.plinth.aws.elasticip.Locals;
import dev.plinth.aws.elasticip.Outputs;
import dev.plinth.runtime.ModuleContext;
import dev.plinth.runtime.ModuleException;

/** The resources of a AwsElasticIp. */
public final class Resources {
    private Resources() {}

    public static Outputs create(ModuleContext context, Locals locals) {
        // Read locals.spec(), give each resource context.options(provider), and return Outputs.builder()...
        throw new ModuleException(
                "kind",
                "the logic of AwsElasticIp is not written yet",
                "Write it in modules/aws/elastic-ip/src/main/java/dev/plinth/aws/elasticip/module/Resources.java.");
    }
}
