package dev.plinth.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plinth.e2e.harness.Loaded;
import dev.plinth.e2e.harness.Workspace;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What exists in one AWS region cannot be used in another. */
class OtherRegionTest {
    private static final String CLUSTER =
            "AwsEksCluster main region: eu-west-1, subnetIds: [subnet-0123456789abcdef0, subnet-0123456789abcdef1], clusterRoleArn: 'arn:aws:iam::123456789012:role/eks'";

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
        AwsSqsQueue q region: eu-west-1, kmsKeyId: {valueFrom: {name: key}}    | true
        AwsSqsQueue q region: us-west-2, kmsKeyId: {valueFrom: {name: key}}    | false
        AwsSqsQueue q kmsKeyId: {valueFrom: {name: key}}                       | false
        AwsSqsQueue q region: eu-west-1, kmsKeyId: {$expr: '${AwsKmsKey.key.key_arn}'} | true
        AwsS3Bucket files region: eu-west-1, encryptionType: ENCRYPTION_TYPE_SSE_KMS, kmsKeyId: {valueFrom: {name: key}} | true
        AwsS3Bucket files region: eu-west-1, versioningEnabled: true, encryptionType: ENCRYPTION_TYPE_SSE_KMS, replication: {enabled: true, roleArn: 'arn:aws:iam::123456789012:role/r', destination: {bucketArn: 'arn:aws:s3:::copies', kmsKeyId: {valueFrom: {name: key}}}} | false
        """)
    void aKeyStaysInItsRegion(String user, boolean isRefused) {
        Loaded loaded = Loaded.ofManifests("AwsKmsKey key region: us-west-2", user);

        assertThat(String.join(", ", loaded.codes()))
                .as(loaded.report())
                .isEqualTo(isRefused ? "error other-place" : "");
    }

    @Test
    void theEnvironmentsRegionCountsAndBothPlacesAreShown() {
        Workspace project = new Workspace()
                .write("environments/prod.yaml", "aws: {region: eu-west-1}")
                .write(
                        "a.yaml",
                        Workspace.manifest("AwsKmsKey", "key", "region: us-west-2")
                                + Workspace.manifest("AwsSqsQueue", "jobs", "kmsKeyId: {valueFrom: {name: key}}"));

        assertThat(project.plinth("validate --env prod a.yaml").failed().output())
                .startsWith("a.yaml:10:")
                .contains("AwsKmsKey/key (at a.yaml:5:16) is in 'us-west-2', and AwsSqsQueue/jobs is in 'eu-west-1'");
    }

    @ParameterizedTest
    @CsvSource({"us-east-1, warning other-place", "eu-west-1, ''"})
    void aCertificateForAClusterIsInThatClustersRegion(String region, String problem) {
        Loaded loaded = Loaded.ofManifests(
                CLUSTER,
                "AwsCertManagerCert shop region: " + region
                        + ", primaryDomainName: shop.example.org, route53HostedZoneId: Z0123456789ABCDEFGHIJ",
                "KubernetesHelmRelease web targetCluster: {clusterName: main}, namespace: shop, repo: 'https://charts.example.org', name: web, version: 1.0.0, values: {certificate: {$expr: '${AwsCertManagerCert.shop.cert_arn}'}}");

        assertThat(String.join(", ", loaded.codes())).as(loaded.report()).isEqualTo(problem);
    }
}
