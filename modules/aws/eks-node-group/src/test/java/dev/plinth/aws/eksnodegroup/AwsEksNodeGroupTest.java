package dev.plinth.aws.eksnodegroup;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.plinth.aws.eksnodegroup.module.Importer;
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

class AwsEksNodeGroupTest {
    private static final String LEAST = """
            region: eu-west-1
            clusterName: main
            nodeRoleArn: arn:aws:iam::123456789012:role/nodes
            subnetIds: [subnet-a, subnet-b]
            instanceType: m7i.large
            scaling: {minSize: 1, maxSize: 3, desiredSize: 2}
            """;

    /** These fields over the least that a group needs. */
    private static Trial trial(@Nullable String fields) {
        Map<String, @Nullable Object> spec = Data.mapAt(Data.parse("least.yaml", LEAST));
        spec.putAll(Data.mapAt(Data.parse("fields.yaml", "{" + (fields == null ? "" : fields) + "}")));
        return Trial.ofSpec(new Registration(), Json.compact(spec));
    }

    private static Plan.Resource group(String fields) {
        return trial(fields).plan().resource("node-group");
    }

    private static ImportContext importing(String id, String outputs) {
        return new ImportContext(
                id, Map.of("region", "eu-west-1"), Map.of(), Existing.resource("aws:eks/nodeGroup:NodeGroup", outputs));
    }

    @TestFactory
    Stream<DynamicNode> passesTheChecksOfEveryKind() {
        return KindChecks.of(new Registration()).all();
    }

    @Test
    void hasItsDefaultDiskItsTagsAndANameThatLetsAReplacementStartFirst() {
        assertThat(group("").inputs())
                .containsEntry("diskSize", 100L)
                .containsEntry("nodeGroupNamePrefix", "test-")
                .doesNotContainKeys("nodeGroupName", "remoteAccess", "version");
        assertThat(group("").input("tags", "plinth.dev/name")).isEqualTo("test");
        assertThat(group("diskSizeGb: 0").inputs()).doesNotContainKey("diskSize");
    }

    @Test
    void sshAlwaysHasASource() {
        assertThat(group("sshKeyName: ann").input("remoteAccess", "sourceSecurityGroupIds"))
                .isEqualTo(Plan.UNKNOWN);
    }

    @ParameterizedTest
    @CsvSource({"t4g.small, true", "c7gn.large, true", "a1.large, true", "g4dn.xlarge, false", "m7i-flex.large, false"})
    void theImageSuitsTheProcessor(String type, boolean isArm) {
        assertThat(group("instanceType: " + type).input("amiType")).isEqualTo(isArm ? "AL2023_ARM_64_STANDARD" : null);
        assertThat(trial("amiType: BOTTLEROCKET_ARM_64, instanceType: " + type).isValid())
                .isEqualTo(isArm);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        subnetIds: []                                     | spec.subnetIds
        scaling: {minSize: 4, maxSize: 3, desiredSize: 3} | spec.scaling.minSize
        scaling: {minSize: 2, maxSize: 3, desiredSize: 1} | spec.scaling.desiredSize
        scaling: {minSize: 2, maxSize: 3, desiredSize: 4} | spec.scaling.desiredSize
        """)
    void aMistakeIsShownAtItsField(String fields, String path) {
        assertThat(trial(fields).summary())
                .singleElement()
                .asString()
                .startsWith("error")
                .endsWith(path);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
                        | instanceType: m7i.xlarge        | replace spec.instanceType guarded
                        | capacityType: spot              | replace spec.capacityType guarded
                        | diskSizeGb: 200                 | replace spec.diskSizeGb guarded
                        | sshKeyName: ann                 | replace spec.sshKeyName guarded
                        | nodeGroupName: workers          | replace spec.nodeGroupName guarded
                        | subnetIds: [subnet-a]           | replace spec.subnetIds guarded
        version: '1.33' | version: '1.34'                 | update spec.version
        version: '1.34' | version: '1.33'                 | update spec.version refused
        """)
    void theGuardJudgesAnEdit(String before, String after, String change) {
        assertThat(trial(before).changesTo(trial(after))).containsExactly(change);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
                                              | subnetIds: [subnet-b, subnet-a]
                                              | scaling: {minSize: 3, maxSize: 9, desiredSize: 5}
        labels: {a: b}                        | labels: {c: d}
        taints: [{key: a, effect: NoExecute}] |
        addons: [{name: metrics-server}]      |
        """)
    void aHarmlessEditPasses(String before, String after) {
        assertThat(trial(before).changesTo(trial(after)))
                .isNotEmpty()
                .noneMatch(change -> change.matches(".* (guarded|refused)"));
    }

    @Test
    void theImporterWritesAValidSpecAndNotesWhatStopsAdoption() throws IOException {
        ImportContext context = importing("main:Batch_1", """
                clusterName: main
                nodeGroupName: Batch_1
                nodeRoleArn: arn:aws:iam::123456789012:role/nodes
                subnetIds: [subnet-a]
                instanceTypes: [c7i.large, c6i.large]
                capacityType: SPOT
                diskSize: 20
                scalingConfig: {minSize: 0, maxSize: 4, desiredSize: 0}
                remoteAccess: {ec2SshKey: ann}
                taints: [{key: batch, value: "", effect: PREFER_NO_SCHEDULE}]
                """);

        Map<String, @Nullable Object> spec = Importer.read(context);

        assertThat(Trial.ofSpec(new Registration(), Json.compact(spec)).summary())
                .isEmpty();
        assertThat(spec)
                .containsEntry("nodeGroupName", "Batch_1")
                .containsEntry("capacityType", "spot")
                .containsEntry("taints", List.of(Map.of("key", "batch", "effect", "PreferNoSchedule")));
        assertThat(String.join("\n", context.notes())).contains("c6i.large", "open to the internet");
    }

    @Test
    void theImporterSaysWhatAnIdIs() {
        assertThatThrownBy(() -> Importer.read(importing("workers", "{}"))).hasMessageContaining("CLUSTER:GROUP");
    }

    @Test
    void startsWithItsFewestNodesByDefault() {
        assertThat(Data.at(group("scaling: {minSize: 2, maxSize: 5}").input("scalingConfig"), "desiredSize"))
                .isEqualTo(2L);
    }
}
