package dev.plinth.aws.sqsqueue;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plinth.aws.sqsqueue.module.Importer;
import dev.plinth.core.syntax.Data;
import dev.plinth.runtime.ImportContext;
import dev.plinth.testkit.Existing;
import dev.plinth.testkit.KindChecks;
import dev.plinth.testkit.Trial;
import java.io.IOException;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicNode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AwsSqsQueueTest {
    private static Trial trial(String spec) {
        return Trial.ofSpec(new Registration(), spec);
    }

    /** The provider's replies are simulated: outputs by type. */
    private static ImportContext reading(String id, Map<String, String> replies) {
        return new ImportContext(id, Map.of(), Map.of("AWS_REGION", "eu-west-1"), Existing.resources(replies));
    }

    @TestFactory
    Stream<DynamicNode> passesTheChecksOfEveryKind() {
        return KindChecks.of(new Registration())
                .exempt("spec.sqsManagedSseEnabled", "true is what holds without it; zeroAndFalseAreSent tests false")
                .all();
    }

    private static Map<String, Object> inputsOf(String spec) {
        return trial(spec).plan().resource("queue").inputs();
    }

    @Test
    void zeroAndFalseAreSent() {
        assertThat(inputsOf("visibilityTimeoutSeconds: 0\nsqsManagedSseEnabled: false"))
                .containsEntry("visibilityTimeoutSeconds", 0L)
                .containsEntry("sqsManagedSseEnabled", false);
    }

    @Test
    void zeroIsTheDefaultWhereItIsNoValue() {
        assertThat(
                        inputsOf(
                                "messageRetentionSeconds: 0\nmaxMessageSizeBytes: 0\nkmsDataKeyReusePeriodSeconds: 0\ndeduplicationScope: ''"))
                .isEqualTo(inputsOf("fifoQueue: false"))
                .containsEntry("sqsManagedSseEnabled", true);
    }

    @Test
    void whatTheProviderWouldKeepIsAlwaysSent() {
        assertThat(inputsOf("fifoQueue: true\nkmsKeyId: alias/a\nsqsManagedSseEnabled: false"))
                .containsEntry("deduplicationScope", "queue")
                .containsEntry("fifoThroughputLimit", "perQueue")
                .containsEntry("kmsDataKeyReusePeriodSeconds", 300L)
                .doesNotContainKey("sqsManagedSseEnabled");
    }

    @ParameterizedTest
    @CsvSource({"'', test.fifo", "jobs, jobs.fifo", "jobs.fifo, jobs.fifo"})
    void aFifoQueuesNameEndsSoOnce(String written, String sent) {
        assertThat(inputsOf("fifoQueue: true\nqueueName: '" + written + "'")).containsEntry("name", sent);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
        delaySeconds: 0 | fifoQueue: true | replace spec.fifoQueue guarded
        delaySeconds: 0 | queueName: jobs | replace spec.queueName guarded
        fifoQueue: true | fifoQueue: true, queueName: test.fifo | update spec.queueName
        delaySeconds: 0 | messageRetentionSeconds: 345599 | update spec.messageRetentionSeconds guarded
        delaySeconds: 0 | messageRetentionSeconds: 345600 | update spec.messageRetentionSeconds
        messageRetentionSeconds: 345601 | delaySeconds: 0 | update spec.messageRetentionSeconds guarded
        messageRetentionSeconds: 60 | delaySeconds: 0 | update spec.messageRetentionSeconds
        delaySeconds: 0 | sqsManagedSseEnabled: false | update spec.sqsManagedSseEnabled guarded
        sqsManagedSseEnabled: false | delaySeconds: 0 | update spec.sqsManagedSseEnabled
        kmsKeyId: alias/a | delaySeconds: 0 | update spec.kmsKeyId
        kmsKeyId: alias/a, sqsManagedSseEnabled: false | sqsManagedSseEnabled: false | update spec.kmsKeyId guarded
        delaySeconds: 0 | policy: {Version: '2012-10-17', Statement: [{Effect: Allow, Principal: '*', Action: 'sqs:SendMessage', Resource: '*'}]} | update spec.policy guarded
        delaySeconds: 0 | policy: {Version: '2012-10-17', Statement: [{Effect: Allow, Principal: {AWS: '210987654321'}, Action: 'sqs:SendMessage', Resource: '*'}]} | update spec.policy
        policy: {Version: '2012-10-17', Statement: [{Effect: Allow, Principal: {AWS: '210987654321'}, Action: 'sqs:SendMessage', Resource: '*'}]} | policy: {Version: '2012-10-17', Statement: [{Effect: Allow, Principal: '*', Action: 'sqs:SendMessage', Resource: '*'}]} | update spec.policy.Statement guarded
        policy: {Version: '2012-10-17', Statement: [{Effect: Allow, Principal: '*', Action: 'sqs:SendMessage', Resource: '*'}]} | delaySeconds: 0 | update spec.policy
        """)
    void guardsOnlyWhatLosesOrExposesSomething(String before, String after, String change) {
        assertThat(trial("{region: eu-west-1, " + before + "}").changesTo(trial("{region: eu-west-1, " + after + "}")))
                .containsExactly(change);
    }

    @Test
    void importsWhatExistsAndSaysWhatItCannot() throws IOException {
        ImportContext context =
                reading("https://sqs.eu-west-1.amazonaws.com/1/jobs.fifo", Map.of("aws:sqs/queue:Queue", """
                {name: jobs.fifo, fifoQueue: true, deduplicationScope: queue, fifoThroughputLimit: perQueue, visibilityTimeoutSeconds: 0,
                 messageRetentionSeconds: 345600, maxMessageSize: 1048576, kmsDataKeyReusePeriodSeconds: 300, sqsManagedSseEnabled: false,
                 redrivePolicy: '{"deadLetterTargetArn":"arn:aws:sqs:eu-west-1:1:failed.fifo","maxReceiveCount":"4"}',
                 redriveAllowPolicy: '{"redrivePermission":"denyAll"}', policy: '{"Version":"2012-10-17","Statement":[{"Effect":"Deny"}]}'}"""));

        assertThat(Importer.read(context)).isEqualTo(Data.parse("spec", """
                {region: eu-west-1, queueName: jobs.fifo, fifoQueue: true, visibilityTimeoutSeconds: 0, sqsManagedSseEnabled: false,
                 deadLetterConfig: {targetArn: 'arn:aws:sqs:eu-west-1:1:failed.fifo', maxReceiveCount: 4},
                 policy: {Version: '2012-10-17', Statement: [{Effect: Deny}]}}"""));
        assertThat(String.join("\n", context.notes())).contains("from 1048576 to 262144", "which queues may use it");
    }
}
