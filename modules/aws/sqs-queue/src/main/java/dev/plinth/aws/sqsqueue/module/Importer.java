package dev.plinth.aws.sqsqueue.module;

import dev.plinth.aws.common.AwsImport;
import dev.plinth.core.syntax.Data;
import dev.plinth.runtime.ImportContext;
import dev.plinth.runtime.plan.MachineJson;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Writes the spec of a queue that exists, from its URL. */
public final class Importer {
    private static final String QUEUE = "aws:sqs/queue:Queue";

    private Importer() {}

    public static Map<String, @Nullable Object> read(ImportContext context) throws IOException {
        if (!context.id().contains("://")) {
            throw new IOException("a queue's id is its URL, which `aws sqs get-queue-url --queue-name NAME` prints");
        }
        AwsImport aws = AwsImport.of(context);
        Map<String, @Nullable Object> queue = aws.read(QUEUE);
        Map<String, @Nullable Object> redrive = documentAt(queue, "redrivePolicy");
        long size = numberAt(queue, "maxMessageSize");
        if (size > QueueDefaults.MESSAGE_BYTES) {
            context.note("Adoption lowers its largest message from " + size + " to " + QueueDefaults.MESSAGE_BYTES
                    + " bytes, the most that the provider takes.");
        }
        if (!documentAt(queue, "redriveAllowPolicy").isEmpty()) {
            context.note("Left as it is, and not in this manifest: which queues may use it for their dead letters.");
        }
        boolean hasKey = !Data.textAt(queue, "kmsMasterKeyId").isEmpty();
        Map<String, @Nullable Object> spec = aws.spec(
                "queueName", queue.get("name"),
                "fifoQueue", queue.get("fifoQueue"),
                "messageRetentionSeconds", unless(QueueDefaults.RETENTION_SECONDS, queue, "messageRetentionSeconds"),
                "maxMessageSizeBytes", size < QueueDefaults.MESSAGE_BYTES ? size : 0L,
                "delaySeconds", queue.get("delaySeconds"),
                "receiveWaitTimeSeconds", queue.get("receiveWaitTimeSeconds"),
                "contentBasedDeduplication", queue.get("contentBasedDeduplication"),
                "deduplicationScope", unless(QueueDefaults.DEDUPLICATION_SCOPE, queue, "deduplicationScope"),
                "fifoThroughputLimit", unless(QueueDefaults.THROUGHPUT_LIMIT, queue, "fifoThroughputLimit"),
                "deadLetterConfig",
                        ImportContext.withoutDefaults(
                                "targetArn",
                                redrive.get("deadLetterTargetArn"),
                                "maxReceiveCount",
                                numberAt(redrive, "maxReceiveCount")),
                "kmsKeyId", queue.get("kmsMasterKeyId"),
                "kmsDataKeyReusePeriodSeconds",
                        hasKey ? unless(QueueDefaults.KEY_REUSE_SECONDS, queue, "kmsDataKeyReusePeriodSeconds") : null,
                "policy", documentAt(queue, "policy"));
        // For these two, zero and false are not the default.
        spec.put("visibilityTimeoutSeconds", numberAt(queue, "visibilityTimeoutSeconds"));
        if (!hasKey && !Boolean.TRUE.equals(queue.get("sqsManagedSseEnabled"))) {
            spec.put("sqsManagedSseEnabled", false);
        }
        return spec;
    }

    private static @Nullable Object unless(Object byDefault, Map<String, @Nullable Object> queue, String key) {
        return Data.textAt(queue, key).equals(byDefault.toString()) ? null : queue.get(key);
    }

    /** A redrive policy may have its count as text. */
    private static long numberAt(Map<String, @Nullable Object> values, String key) {
        return Data.decimal(Data.textAt(values, key)).map(BigDecimal::longValue).orElse(0L);
    }

    private static Map<String, @Nullable Object> documentAt(Map<String, @Nullable Object> queue, String key) {
        String json = Data.textAt(queue, key);
        return json.isEmpty() ? Map.of() : MachineJson.parse(json);
    }
}
