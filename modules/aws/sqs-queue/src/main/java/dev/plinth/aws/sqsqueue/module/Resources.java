package dev.plinth.aws.sqsqueue.module;

import dev.plinth.aws.sqsqueue.Locals;
import dev.plinth.aws.sqsqueue.Outputs;
import dev.plinth.runtime.ModuleContext;
import dev.plinth.runtime.ModuleException;

/** The resources of a AwsSqsQueue. */
public final class Resources {
    private Resources() {}

    public static Outputs create(ModuleContext context, Locals locals) {
        // Read locals.spec(), give each resource context.options(provider), and return Outputs.builder()...
        throw new ModuleException(
                "kind",
                "the logic of AwsSqsQueue is not written yet",
                "Write it in modules/aws/sqs-queue/src/main/java/dev/plinth/aws/sqsqueue/module/Resources.java.");
    }
}
