package dev.plinth.aws.ekscluster;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plinth.aws.ekscluster.module.Importer;
import dev.plinth.core.syntax.Data;
import dev.plinth.core.syntax.Json;
import dev.plinth.runtime.ImportContext;
import dev.plinth.runtime.plan.Plan;
import dev.plinth.testkit.Existing;
import dev.plinth.testkit.KindChecks;
import dev.plinth.testkit.Trial;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.DynamicNode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AwsEksClusterTest {
    private static final String ROLE = "arn:aws:iam::123456789012:role/";
    private static final String KEY = "arn:aws:kms:eu-west-1:123456789012:key/";

    /** These fields over the least that a cluster needs. */
    private static Trial trial(@Nullable String fields) {
        Map<String, @Nullable Object> spec = Json.object(
                "region", "eu-west-1", "clusterRoleArn", ROLE + "eks", "subnetIds", List.of("subnet-a", "subnet-b"));
        String given = fields == null ? "" : fields.replace("ROLE/", ROLE).replace("KEY/", KEY);
        spec.putAll(Data.mapAt(Data.parse("fields.yaml", "{" + given + "}")));
        return Trial.ofSpec(new Registration(), Json.compact(spec));
    }

    private static Plan.Resource cluster(String fields) {
        return trial(fields).plan().resource("cluster");
    }

    @TestFactory
    Stream<DynamicNode> passesTheChecksOfEveryKind() {
        return KindChecks.of(new Registration()).all();
    }

    @Test
    void withoutItsPublicEndpointItStillHasThePrivateOne() {
        assertThat(Data.mapAt(cluster("disablePublicEndpoint: true").input("vpcConfig")))
                .containsEntry("endpointPublicAccess", false)
                .containsEntry("endpointPrivateAccess", true)
                .doesNotContainKey("publicAccessCidrs");
    }

    @Test
    void anAbsentVersionIsNotSentAndAnAbsentListOfRangesIs() {
        assertThat(cluster("").inputs()).doesNotContainKey("version");
        assertThat(cluster("").input("vpcConfig", "publicAccessCidrs")).isEqualTo(List.of("0.0.0.0/0"));
    }

    @Test
    void aPolicyIsInTheRegionsPartition() {
        assertThat(trial(
                                "region: us-gov-west-1, accessEntries: [{name: a, principalArn: 'ROLE/a', policy: AmazonEKSViewPolicy}]")
                        .plan()
                        .resource("policy-a")
                        .input("policyArn"))
                .isEqualTo("arn:aws-us-gov:eks::aws:cluster-access-policy/AmazonEKSViewPolicy");
    }

    @Test
    void aKeyMustBeInItsRegion() {
        assertThat(trial("region: us-east-1, kmsKeyArn: 'KEY/a'").summary())
                .containsExactly("error invalid-content spec.kmsKeyArn");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
        version: '1.33'                     | version: '1.34'                            | update spec.version
        version: '1.33'                     | version: '1.35'                            | update spec.version refused
        version: '1.33'                     | version: '1.32'                            | update spec.version refused
                                            | version: '1.34'                            | update spec.version
                                            | clusterName: other                         | replace spec.clusterName guarded
                                            | clusterRoleArn: 'ROLE/b'                   | replace spec.clusterRoleArn guarded
                                            | subnetIds: [subnet-a, subnet-c]            | update spec.subnetIds
                                            | kmsKeyArn: 'KEY/a'                         | update spec.kmsKeyArn
        kmsKeyArn: 'KEY/a'                  | kmsKeyArn: 'KEY/b'                         | update spec.kmsKeyArn refused
        kmsKeyArn: 'KEY/a'                  |                                            | delete spec.kmsKeyArn guarded
                                            | disablePublicEndpoint: true                | update spec.disablePublicEndpoint
        disablePublicEndpoint: true         |                                            | update spec.disablePublicEndpoint guarded
        publicAccessCidrs: [203.0.113.0/24] |                                            | update spec.publicAccessCidrs guarded
        publicAccessCidrs: [203.0.113.0/24] | publicAccessCidrs: [0.0.0.0/0]             | update spec.publicAccessCidrs guarded
        publicAccessCidrs: [203.0.113.0/24] | publicAccessCidrs: [198.51.100.0/24]       | update spec.publicAccessCidrs
        authenticationMode: CONFIG_MAP      |                                            | update spec.authenticationMode
                                            | authenticationMode: API                    | update spec.authenticationMode guarded
        authenticationMode: API             |                                            | update spec.authenticationMode refused
        authenticationMode: CONFIG_MAP      | authenticationMode: API                    | update spec.authenticationMode refused
        """)
    void theGuardJudgesAnEdit(String before, String after, String change) {
        assertThat(trial(before).changesTo(trial(after))).containsExactly(change);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
        disablePublicEndpoint: true         | publicAccessCidrs: [203.0.113.0/24]
        publicAccessCidrs: [203.0.113.0/24] | disablePublicEndpoint: true
        accessEntries: [{name: a, principalArn: 'ROLE/a', kubernetesGroups: [a]}] |
        accessEntries: [{name: a, principalArn: 'ROLE/a', kubernetesGroups: [a]}] | accessEntries: [{name: a, principalArn: 'ROLE/b', policy: AmazonEKSViewPolicy}]
        """)
    void aHarmlessEditPasses(String before, String after) {
        assertThat(trial(before).changesTo(trial(after)))
                .isNotEmpty()
                .noneMatch(change -> change.matches(".* (guarded|refused)"));
    }

    @Test
    void renamingAnEntryIsRefused() {
        String entry = "accessEntries: [{name: %s, principalArn: 'ROLE/a', kubernetesGroups: [a]}]";

        assertThat(trial(entry.formatted("a")).changesTo(trial(entry.formatted("b"))))
                .anyMatch(change -> change.endsWith("refused"));
    }

    @Test
    void theImporterWritesAValidSpecAndNotesWhatAdoptionChanges() throws IOException {
        Object found = Data.parse("cluster.yaml", """
                name: Shop_1
                version: "1.33"
                roleArn: arn:aws:iam::123456789012:role/eks
                accessConfig: {authenticationMode: CONFIG_MAP}
                enabledClusterLogTypes: [audit]
                zonalShiftConfig: {enabled: false}
                vpcConfig:
                  subnetIds: [subnet-a, subnet-b]
                  securityGroupIds: [sg-extra]
                  endpointPublicAccess: true
                  publicAccessCidrs: [0.0.0.0/0]
                """);
        ImportContext context = new ImportContext(
                "Shop_1", Map.of("region", "eu-west-1"), Map.of(), Existing.resource("aws:eks/cluster:Cluster", found));

        Map<String, @Nullable Object> spec = Importer.read(context);

        assertThat(Trial.ofSpec(new Registration(), Json.compact(spec)).summary())
                .isEmpty();
        assertThat(spec)
                .containsEntry("clusterName", "Shop_1")
                .containsEntry("authenticationMode", "CONFIG_MAP")
                .containsEntry("enableControlPlaneLogs", true)
                .doesNotContainKeys("publicAccessCidrs", "disablePublicEndpoint");
        assertThat(String.join("\n", context.notes()))
                .contains("private endpoint on", "[audit]", "[sg-extra]")
                .doesNotContain("zonalShiftConfig");
    }
}
