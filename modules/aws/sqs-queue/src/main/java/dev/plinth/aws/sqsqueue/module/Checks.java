package dev.plinth.aws.sqsqueue.module;

import dev.plinth.aws.common.AwsChecks;
import dev.plinth.aws.common.LiteralArns;
import dev.plinth.aws.common.PolicyDocument;
import dev.plinth.aws.sqsqueue.AwsSqsQueueSpec;
import dev.plinth.core.manifest.Findings;
import dev.plinth.v1.StringOrRef;

/** What the rules of an AwsSqsQueue cannot state, because it takes the metadata, the environment or a policy's content. */
public final class Checks {
    private static final String TARGET = "spec.deadLetterConfig.targetArn";

    private Checks() {}

    public static void run(AwsSqsQueueSpec spec, Findings findings) {
        StringOrRef target = spec.getDeadLetterConfig().getTargetArn();
        AwsChecks.run(spec.getBasics(), findings);
        LiteralArns.requireSameRegion(target, TARGET, spec.getBasics(), findings);
        if (target.getValue()
                .endsWith(":" + QueueDefaults.nameOf(spec, findings.manifest().name()))) {
            findings.error(TARGET, "a queue cannot be its own dead-letter queue", "Name a second queue.");
        }
        if (spec.getQueueName().isEmpty()
                && !spec.getFifoQueue()
                && findings.manifest().name().endsWith(".fifo")) {
            findings.error(
                    "metadata.name", "only a FIFO queue's name ends in .fifo", "Set fifoQueue: true, or a queueName.");
        }
        if (spec.getPolicy().getFieldsCount() > 0) {
            PolicyDocument.of(spec.getPolicy()).check(PolicyDocument.Use.RESOURCE, "spec.policy", findings);
        }
    }
}
