package dev.plinth.aws.sqsqueue.module;

import dev.plinth.aws.common.PolicyDocument;
import dev.plinth.aws.sqsqueue.AwsSqsQueueSpec;
import dev.plinth.core.kind.Verdicts;
import java.util.List;

/** Guards the changes that expose a queue's messages. */
public final class ChangeChecks {
    private ChangeChecks() {}

    public static void run(AwsSqsQueueSpec before, AwsSqsQueueSpec after, Verdicts verdicts) {
        PolicyDocument.guardOpening(
                before.getPolicy(), after.getPolicy(), "spec.policy", "lets anyone use the queue", verdicts);
        if (QueueDefaults.isEncrypted(before) && !QueueDefaults.isEncrypted(after)) {
            for (String path : List.of("spec.sqsManagedSseEnabled", "spec.kmsKeyId")) {
                verdicts.guard(
                        path,
                        "leaves new messages unencrypted",
                        "Leave out sqsManagedSseEnabled, and SQS encrypts them.");
            }
        }
    }
}
