package dev.plinth.e2e;

import static dev.plinth.e2e.harness.Workspace.manifest;
import static org.assertj.core.api.Assertions.assertThat;

import dev.plinth.core.syntax.Data;
import dev.plinth.e2e.harness.Moto;
import dev.plinth.e2e.harness.Reimport;
import dev.plinth.e2e.harness.Workspace;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** EKS clusters and node groups through the real provider, beside what others do to them. */
@Tag("long")
class EksOnMotoTest {
    private static final String ROLE = "arn:aws:iam::123456789012:role/eks";

    private final Moto moto = new Moto();

    @AfterEach
    void stop() {
        moto.close();
    }

    private Object eks(String operation, String parameters) {
        return moto.call(
                "eu-west-1",
                "eks",
                operation,
                Data.mapAt(Data.parse("parameters.yaml", "{" + parameters.replace("ROLE", "'" + ROLE + "'") + "}")));
    }

    private String onlyGroup() {
        List<?> groups = Data.listAt(eks("list_nodegroups", "clusterName: main"), "nodegroups");
        assertThat(groups).hasSize(1);
        return "clusterName: main, nodegroupName: " + groups.get(0);
    }

    private Map<String, Object> described(String group, String part) {
        return Data.mapAt(eks("describe_nodegroup", group), "nodegroup", part);
    }

    @Test
    void aClusterAndItsGroupAreImportedAndAdoptedUnchanged() {
        eks("create_cluster", """
                name: Legacy_1, version: '1.33', roleArn: ROLE, tags: {team: platform},
                resourcesVpcConfig: {subnetIds: [subnet-a, subnet-b], endpointPrivateAccess: true, publicAccessCidrs: [203.0.113.0/24]},
                encryptionConfig: [{resources: [secrets], provider: {keyArn: 'arn:aws:kms:eu-west-1:123456789012:key/a'}}]
                """);
        eks("create_nodegroup", """
                clusterName: Legacy_1, nodegroupName: Batch_1, nodeRole: ROLE, subnets: [subnet-b, subnet-a], capacityType: SPOT,
                scalingConfig: {minSize: 0, maxSize: 4, desiredSize: 3}, labels: {workload: batch}, tags: {team: data},
                taints: [{key: workload, value: batch, effect: NO_SCHEDULE}], remoteAccess: {ec2SshKey: ann, sourceSecurityGroups: [sg-a]}
                """);
        Reimport imported = new Reimport(moto);

        assertThat(imported.add("AwsEksCluster Legacy_1 --set region=eu-west-1"))
                .contains("authenticationMode: CONFIG_MAP", "203.0.113.0/24");
        assertThat(imported.add("AwsEksNodeGroup Legacy_1:Batch_1 --set region=eu-west-1"))
                .contains("capacityType: spot", "effect: NoSchedule");

        imported.assertAdoptedAsItIs();
    }

    @Test
    void sshComesOnlyFromTheClusterAndAnAutoscalersCountStaysUntilItIsEdited() {
        Workspace project = new Workspace()
                .write("plinth.yaml", "name: shop")
                .write(
                        "cluster.yaml",
                        manifest(
                                "AwsEksCluster",
                                "main",
                                "region: eu-west-1, clusterRoleArn: '" + ROLE + "', subnetIds: [subnet-a, subnet-b]"))
                .write(
                        "nodes.yaml",
                        manifest(
                                "AwsEksNodeGroup",
                                "workers",
                                "region: eu-west-1, clusterName: main, nodeRoleArn: '" + ROLE
                                        + "', subnetIds: [subnet-a],"
                                        + " instanceType: m7i.large, sshKeyName: ann, scaling: {minSize: 1, maxSize: 6, desiredSize: 2}"));
        project.environment().putAll(moto.environment());
        String up = "up --yes --only AwsEksNodeGroup/workers .";

        project.plinth("up --yes .").succeeded();
        String group = onlyGroup();
        assertThat(described(group, "remoteAccess"))
                .containsEntry(
                        "sourceSecurityGroups",
                        List.of(Data.textAt(
                                eks("describe_cluster", "name: main"),
                                "cluster",
                                "resourcesVpcConfig",
                                "clusterSecurityGroupId")));

        eks("update_nodegroup_config", group + ", scalingConfig: {desiredSize: 5}");
        project.edit("nodes.yaml", "maxSize: 6", "maxSize: 9").plinth(up).succeeded();
        assertThat(described(group, "scalingConfig"))
                .isEqualTo(Map.of("minSize", 1L, "maxSize", 9L, "desiredSize", 5L));

        project.edit("nodes.yaml", "desiredSize: 2", "desiredSize: 7")
                .plinth(up)
                .succeeded();
        assertThat(described(group, "scalingConfig")).containsEntry("desiredSize", 7L);

        project.edit("nodes.yaml", "m7i.large", "m7g.large")
                .plinth("up --yes --allow-replace AwsEksNodeGroup/workers --only AwsEksNodeGroup/workers .")
                .succeeded();
        assertThat(onlyGroup()).isNotEqualTo(group).contains("workers-");
    }
}
