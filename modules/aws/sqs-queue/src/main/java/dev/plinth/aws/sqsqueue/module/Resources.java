package dev.plinth.aws.sqsqueue.module;

import com.pulumi.aws.sqs.Queue;
import com.pulumi.aws.sqs.QueueArgs;
import com.pulumi.aws.sqs.QueuePolicy;
import com.pulumi.aws.sqs.QueuePolicyArgs;
import com.pulumi.aws.sqs.RedrivePolicy;
import com.pulumi.aws.sqs.RedrivePolicyArgs;
import com.pulumi.core.Output;
import dev.plinth.aws.common.AwsSite;
import dev.plinth.aws.common.PolicyDocument;
import dev.plinth.aws.sqsqueue.AwsSqsQueueSpec;
import dev.plinth.aws.sqsqueue.Locals;
import dev.plinth.aws.sqsqueue.Outputs;
import dev.plinth.core.syntax.Json;
import dev.plinth.runtime.ModuleContext;

/** The resources of an AwsSqsQueue. */
public final class Resources {
    private Resources() {}

    public static Outputs create(ModuleContext context, Locals locals) {
        AwsSqsQueueSpec spec = locals.spec();
        AwsSite site = AwsSite.of(context, locals, spec.getBasics());
        Queue queue =
                new Queue(site.name("queue"), settings(locals).tags(site.tags()).build(), site.options());
        // As inputs of the queue, these two would stay in force after they left the manifest.
        if (spec.hasDeadLetterConfig()) {
            int receives = spec.getDeadLetterConfig().getMaxReceiveCount();
            Output<String> redrive = locals.resolve(spec.getDeadLetterConfig().getTargetArn())
                    .applyValue(
                            arn -> Json.compact(Json.object("deadLetterTargetArn", arn, "maxReceiveCount", receives)));
            new RedrivePolicy(
                    site.name("redrive-policy"),
                    RedrivePolicyArgs.builder()
                            .queueUrl(queue.id())
                            .redrivePolicy(redrive)
                            .build(),
                    site.options());
        }
        if (spec.getPolicy().getFieldsCount() > 0) {
            new QueuePolicy(
                    site.name("policy"),
                    QueuePolicyArgs.builder()
                            .queueUrl(queue.id())
                            .policy(PolicyDocument.of(spec.getPolicy()).toJson())
                            .build(),
                    site.options());
        }
        return Outputs.builder().queueUrl(queue.url()).queueArn(queue.arn()).queueName(queue.name());
    }

    private static QueueArgs.Builder settings(Locals locals) {
        AwsSqsQueueSpec spec = locals.spec();
        QueueArgs.Builder args = QueueArgs.builder()
                .name(QueueDefaults.nameOf(spec, locals.name()))
                .fifoQueue(spec.getFifoQueue())
                .visibilityTimeoutSeconds(spec.getVisibilityTimeoutSeconds())
                .messageRetentionSeconds(
                        QueueDefaults.or(spec.getMessageRetentionSeconds(), QueueDefaults.RETENTION_SECONDS))
                .maxMessageSize(QueueDefaults.or(spec.getMaxMessageSizeBytes(), QueueDefaults.MESSAGE_BYTES))
                .delaySeconds(spec.getDelaySeconds())
                .receiveWaitTimeSeconds(spec.getReceiveWaitTimeSeconds());
        if (spec.getFifoQueue()) {
            args.contentBasedDeduplication(spec.getContentBasedDeduplication())
                    .deduplicationScope(
                            QueueDefaults.or(spec.getDeduplicationScope(), QueueDefaults.DEDUPLICATION_SCOPE))
                    .fifoThroughputLimit(
                            QueueDefaults.or(spec.getFifoThroughputLimit(), QueueDefaults.THROUGHPUT_LIMIT));
        }
        if (!spec.hasKmsKeyId()) {
            return args.sqsManagedSseEnabled(QueueDefaults.isEncrypted(spec));
        }
        return args.kmsMasterKeyId(locals.resolve(spec.getKmsKeyId()))
                .kmsDataKeyReusePeriodSeconds(
                        QueueDefaults.or(spec.getKmsDataKeyReusePeriodSeconds(), QueueDefaults.KEY_REUSE_SECONDS));
    }
}
