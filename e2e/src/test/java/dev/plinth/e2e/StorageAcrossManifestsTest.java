package dev.plinth.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plinth.e2e.harness.Loaded;
import dev.plinth.e2e.harness.Workspace;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Repositories, queues, log groups, registries and buckets are compared with each other. */
class StorageAcrossManifestsTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        AwsEcrRepo web EU; AwsEcrRepo b EU, repositoryName: web | error two-owners
        AwsEcrRepo web EU; AwsEcrRepo b region: us-east-1, repositoryName: web |
        AwsCloudwatchLogGroup web EU; AwsCloudwatchLogGroup b EU, logGroupName: web | error two-owners
        AwsCloudwatchLogGroup web EU; AwsCloudwatchLogGroup b region: us-east-1, logGroupName: web |
        AwsSqsQueue jobs EU, fifoQueue: true; AwsSqsQueue b EU, fifoQueue: true, queueName: jobs.fifo | error two-owners
        AwsSqsQueue jobs EU; AwsSqsQueue b EU, fifoQueue: true, queueName: jobs |
        AwsSqsQueue failed EU; AwsSqsQueue jobs EU, TO_FAILED |
        AwsSqsQueue failed EU; AwsSqsQueue jobs EU, fifoQueue: true, TO_FAILED | error rule.target_arn.other_sort
        AwsSqsQueue failed EU, fifoQueue: true; AwsSqsQueue jobs EU, TO_FAILED | error rule.target_arn.other_sort
        AwsSqsQueue failed EU; AwsSqsQueue jobs EU, messageRetentionSeconds: 345601, TO_FAILED | warning rule.target_arn.shorter_retention
        AwsSqsQueue failed region: us-east-1; AwsSqsQueue jobs EU, TO_FAILED | error other-place
        AwsKmsKey key EU; AwsCloudwatchLogGroup web EU, KEY | warning rule.kms_key_id.closed_to_logs
        AwsKmsKey key EU, allowCloudwatchLogs: true; AwsCloudwatchLogGroup web EU, KEY |
        AwsKmsKey key EU, policy: {Statement: [{Effect: Allow, Principal: {Service: logs.eu-west-1.amazonaws.com}, Action: 'kms:*', Resource: '*'}]}; AwsCloudwatchLogGroup web EU, KEY |
        AwsKmsKey key EU, keySpec: rsa_2048, keyUsage: sign_verify; AwsSqsQueue jobs EU, KEY | error invalid-content
        AwsKmsKey key EU, keySpec: rsa_2048, keyUsage: sign_verify; AwsEcrRepo web EU, encryptionType: KMS, KEY | error invalid-content
        AwsKmsKey key EU; AwsSqsQueue jobs EU, KEY; AwsEcrRepo web EU, encryptionType: KMS, KEY |
        DigitalOceanBucket files region: fra1; DigitalOceanBucket b region: ams3, bucketName: files | error two-owners
        REGISTRY a TIER basic; REGISTRY b TIER basic | error two-owners
        REGISTRY a TIER professional; REGISTRY b TIER starter | error rule.subscription_tier.not_the_teams
        REGISTRY a TIER professional; REGISTRY b TIER professional |
        REGISTRY a TIER professional; REGISTRY b TIER professional, name: a | error two-owners
        """)
    void whatTheServiceWouldRefuseIsCaught(String manifests, String code) {
        Loaded loaded = Loaded.ofManifests(manifests
                .replace("EU", "region: eu-west-1")
                .replace("TO_FAILED", "deadLetterConfig: {targetArn: {valueFrom: {name: failed}}}")
                .replace("KEY", "kmsKeyId: {valueFrom: {name: key}}")
                .replace("REGISTRY", "DigitalOceanContainerRegistry")
                .replace("TIER", "region: fra1, subscriptionTier:")
                .split(";"));

        loaded.assertFinds(code);
    }

    @Test
    void aNameIsUniqueInTheRegionThatTheEnvironmentGives() {
        Workspace project = new Workspace()
                .write("plinth.yaml", "name: shop")
                .write("environments/dev.yaml", "aws: {region: eu-west-1}")
                .write("a.yaml", """
                        --- {apiVersion: plinth.dev/v1, kind: AwsEcrRepo, metadata: {name: web}, spec: {}}
                        --- {apiVersion: plinth.dev/v1, kind: AwsEcrRepo, metadata: {name: b}, spec: {region: eu-west-1, repositoryName: web}}
                        """);

        assertThat(Loaded.in("dev", project.folder()).report())
                .contains("both own the ECR repository 'web' in 'eu-west-1'");
    }
}
