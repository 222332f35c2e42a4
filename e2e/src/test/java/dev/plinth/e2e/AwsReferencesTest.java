package dev.plinth.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plinth.core.change.ChangeAnalysis;
import dev.plinth.core.manifest.Manifest;
import dev.plinth.core.project.Change;
import dev.plinth.e2e.harness.Loaded;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A reference must lead to the right sort of thing, and another way to write it destroys nothing. */
class AwsReferencesTest {
    private static final String EU = " region: eu-west-1, ";
    private static final String ROLE = "'arn:aws:iam::123456789012:role/a'";
    private static final String SUBNETS = "subnetIds: [subnet-a, subnet-b], ";
    private static final String CLUSTER = "AwsEksCluster main" + EU + SUBNETS + "clusterRoleArn: " + ROLE;

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        name: net                                        |
        kind: AwsSubnet, name: a, fieldPath: vpcId       |
        name: net, fieldPath: vpc_arn                    | vpc_arn of AwsVpc/net
        kind: AwsSubnet, name: a, fieldPath: subnet_id   | subnet_id of AwsSubnet/a
        """)
    void aVpcIdReadsOnlyTheIdOfAVpc(String reference, String problem) {
        Loaded loaded = Loaded.ofManifests(
                "AwsVpc net" + EU + "cidrBlock: 10.1.0.0/16",
                "AwsSubnet a" + EU
                        + "vpcId: {valueFrom: {name: net}}, availabilityZone: eu-west-1a, cidrBlock: 10.1.0.0/20",
                "AwsSecurityGroup web" + EU + "vpcId: {valueFrom: {" + reference + "}}");

        assertThat(loaded.codes()).isEqualTo(problem == null ? List.of() : List.of("error invalid-content"));
        assertThat(loaded.report()).contains(problem == null ? "" : problem);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {
                CLUSTER + ", kmsKeyArn",
                "AwsRdsInstance db" + EU + SUBNETS
                        + "engine: postgres, engineVersion: '16', instanceClass: db.t4g.micro, allocatedStorageGb: 20, kmsKeyId",
                "AwsCloudwatchLogGroup logs" + EU + "kmsKeyId",
                "AwsS3Bucket files awsRegion: eu-west-1, encryptionType: ENCRYPTION_TYPE_SSE_KMS, kmsKeyId"
            })
    void onlyASymmetricKeyEncrypts(String start) {
        String user = start + ": {valueFrom: {name: k}}";

        assertThat(Loaded.ofManifests("AwsKmsKey k" + EU + "allowCloudwatchLogs: true", user)
                        .codes())
                .isEmpty();
        assertThat(Loaded.ofManifests("AwsKmsKey k" + EU + "keySpec: rsa_2048", user)
                        .report())
                .contains("AWS encrypts only with a symmetric key");
    }

    @ParameterizedTest
    @CsvSource({"www, www.example.com., false", "example.com, '@', false", "www, www.eu.example.com, true"})
    void aRecordsNameIsComparedWithinItsZone(String oldName, String newName, boolean stopped) {
        String zone = "AwsRoute53Zone shop zoneName: example.com";
        String record =
                "AwsRoute53DnsRecord it zoneId: {valueFrom: {name: shop}}, type: A, values: [192.0.2.1], name: ";
        Manifest before = Loaded.ofManifests(zone, record + oldName).named("it");
        Loaded after = Loaded.ofManifests(zone, record + "'" + newName + "'");
        ChangeAnalysis analysis = new ChangeAnalysis(after.graph(), Set.of());
        Manifest now = after.named("it");

        assertThat(stops(analysis.compare(before, now))).isEqualTo(stopped);
        assertThat(stops(analysis.compareStored(before.toDataWithTarget(), now, now.toDataWithTarget())))
                .isEqualTo(stopped);
    }

    @ParameterizedTest
    @CsvSource({"tags: {}, false", "clusterName: other, true"})
    void aClustersNameOutputIsItsManifestsNameUnlessItHasItsOwn(String field, boolean stopped) {
        String group = "AwsEksNodeGroup it" + EU + SUBNETS + "nodeRoleArn: " + ROLE
                + ", instanceType: m7i.large, scaling: {minSize: 1, maxSize: 1}, clusterName: {valueFrom: {name: main";
        Loaded byOutput = Loaded.ofManifests(CLUSTER + ", " + field, group + "}}");
        Loaded byName = Loaded.ofManifests(CLUSTER + ", " + field, group + ", fieldPath: metadata.name}}");

        assertThat(stops(
                        new ChangeAnalysis(byName.graph(), Set.of()).compare(byOutput.named("it"), byName.named("it"))))
                .isEqualTo(stopped);
        assertThat(stops(new ChangeAnalysis(byOutput.graph(), Set.of())
                        .compare(byName.named("it"), byOutput.named("it"))))
                .isEqualTo(stopped);
    }

    private static boolean stops(List<Change> changes) {
        return changes.stream().anyMatch(change -> change.hazard().isPresent());
    }
}
