package dev.plinth.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plinth.e2e.harness.Loaded;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** An EKS cluster and its node groups are compared with their network, their roles and each other. */
class EksAcrossManifestsTest {
    private static final String AROUND = """
            AwsVpc net cidrBlock: 10.1.0.0/16
            AwsVpc lab cidrBlock: 10.2.0.0/16
            AwsSubnet a vpcId: @net, availabilityZone: eu-west-1a, cidrBlock: 10.1.0.0/20
            AwsSubnet a2 vpcId: @net, availabilityZone: eu-west-1a, cidrBlock: 10.1.16.0/20
            AwsSubnet b vpcId: @net, availabilityZone: eu-west-1b, cidrBlock: 10.1.32.0/20
            AwsSubnet far vpcId: @lab, availabilityZone: eu-west-1b, cidrBlock: 10.2.0.0/20
            AwsIamRole control trustedServices: [eks.amazonaws.com], managedPolicyArns: ["arn:aws:iam::aws:policy/AmazonEKSClusterPolicy"]
            AwsIamRole bare trustedServices: [eks.amazonaws.com]
            AwsIamRole nodes trustedServices: [ec2.amazonaws.com], managedPolicyArns: ["arn:aws:iam::aws:policy/AmazonEKSClusterPolicy"]
            AwsIamRole written trustPolicy: {Statement: [{Effect: Allow, Principal: {Service: eks.amazonaws.com}, Action: 'sts:AssumeRole'}]}, inlinePolicies: {own: {Statement: [{Effect: Allow, Action: 'ec2:DescribeInstances', Resource: '*'}]}}
            """;
    private static final String CLUSTER =
            "AwsEksCluster main clusterRoleArn: @control, subnetIds: [@a, @b], version: '1.33'";
    private static final String NODES = "instanceType: m7i.large, scaling: {minSize: 1, maxSize: 1, desiredSize: 1}";

    /** {@code @NAME} is a reference. */
    private static Loaded load(String... manifests) {
        return Loaded.ofManifests(Stream.concat(AROUND.lines(), Stream.of(manifests))
                .map(line -> line.replaceAll("@(\\w+)", "{valueFrom: {name: $1}}") + ", region: eu-west-1")
                .toArray(String[]::new));
    }

    private static String group(String name, String fields) {
        return "AwsEksNodeGroup " + name + " " + NODES + ", " + fields;
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        clusterRoleArn: @control, subnetIds: [@a, @a2, @b]       |
        clusterRoleArn: @control, subnetIds: [@a, @a2, subnet-c] |
        clusterRoleArn: @written, subnetIds: [@a, @b]            |
        clusterRoleArn: @control, subnetIds: [@a, @a2]           | subnet_ids.one_zone
        clusterRoleArn: @control, subnetIds: [@a, @b, @far]      | subnet_ids.two_vpcs
        clusterRoleArn: @nodes, subnetIds: [@a, @b]              | cluster_role_arn.not_trusting
        """)
    void aCluster(String fields, String rule) {
        assertBreaks(load("AwsEksCluster main " + fields), rule);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
        clusterName: @main, nodeRoleArn: @nodes, subnetIds: [@a2], version: '1.32' |
        clusterName: @main, nodeRoleArn: @nodes, subnetIds: [@a], version: @main   |
        clusterName: other, nodeRoleArn: @nodes, subnetIds: [@far]                 |
        clusterName: @main, nodeRoleArn: @control, subnetIds: [@a]                 | node_role_arn.not_trusting
        clusterName: @main, nodeRoleArn: @nodes, subnetIds: [@a], version: '1.34'  | version.above_the_clusters
        clusterName: @main, nodeRoleArn: @nodes, subnetIds: [@a], addons: [{name: aws-ebs-csi-driver, roleArn: @nodes}] | role_arn.other_service_account
        """)
    void aNodeGroup(String fields, String rule) {
        assertBreaks(load(CLUSTER, group("workers", fields)), rule);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "@main | @far | spec.subnetIds[0]",
                "@main | @a, @far | spec.subnetIds[1]",
                "other | @a, @far | spec.subnetIds[1]"
            })
    void aNodeGroupsSubnetInAnotherVpcIsPointedAt(String cluster, String subnets, String path) {
        Loaded loaded = load(
                CLUSTER,
                group("workers", "clusterName: " + cluster + ", nodeRoleArn: @nodes, subnetIds: [" + subnets + "]"));

        assertThat(loaded.codes()).containsExactly("error invalid-content");
        assertThat(loaded.report()).contains(path, "VPC is AwsVpc/");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        nodeGroupName: same
        addons: [{name: metrics-server}]
        """)
    void twoGroupsOfOneClusterCannotShare(String thing) {
        String fields = ", nodeRoleArn: @nodes, subnetIds: [@a], " + thing;

        assertThat(load(
                                CLUSTER,
                                group("one", "clusterName: @main" + fields),
                                group("two", "clusterName: main" + fields))
                        .codes())
                .containsExactly("error two-owners");
        assertThat(load(
                                CLUSTER,
                                group("one", "clusterName: @main" + fields),
                                group("two", "clusterName: other" + fields))
                        .codes())
                .isEmpty();
    }

    @Test
    void whatNamesTheClusterComesAfterIt() {
        assertThat(load(CLUSTER, group("workers", "clusterName: main, nodeRoleArn: @nodes, subnetIds: [@a]"))
                        .links())
                .contains("workers after main");
    }

    @Test
    void aClusterWarnsOfARoleWithNoPolicyAndAVpcWithNoHostNames() {
        assertThat(load(CLUSTER.replace("@control", "@bare")).codes())
                .containsExactly("warning rule.cluster_role_arn.no_policy");
        Loaded loaded = load(
                "AwsVpc mute cidrBlock: 10.3.0.0/16, enableDnsHostnames: false",
                "AwsSubnet c vpcId: @mute, availabilityZone: eu-west-1a, cidrBlock: 10.3.0.0/20",
                CLUSTER.replace("@a, @b", "subnet-1, @c"));

        assertThat(loaded.codes()).containsExactly("warning invalid-content");
        assertThat(loaded.report()).contains("AwsVpc/mute has enableDnsHostnames: false");
    }

    private static void assertBreaks(Loaded loaded, String rule) {
        loaded.assertFinds(rule == null ? null : "error rule." + rule);
    }

    @Test
    void whatDeploysToTheClusterComesAfterItsNodesUnlessTheyNeedIt() {
        Loaded loaded = Loaded.ofManifests(
                "AwsEksCluster main region: eu-west-1, clusterRoleArn: 'arn:aws:iam::123456789012:role/eks', subnetIds: [subnet-a, subnet-b]",
                "KubernetesNamespace shop targetCluster: {clusterName: main}, name: shop",
                "KubernetesNamespace system targetCluster: {clusterName: main}, name: system",
                "KubernetesNamespace elsewhere name: elsewhere",
                group(
                        "workers",
                        "region: eu-west-1, clusterName: {valueFrom: {name: main}}, subnetIds: [subnet-a],"
                                + " nodeRoleArn: 'arn:aws:iam::123456789012:role/nodes', labels: {team: {$expr: '${KubernetesNamespace.system.namespace}'}}"));

        assertThat(loaded.codes()).isEmpty();
        assertThat(loaded.links())
                .containsExactlyInAnyOrder(
                        "shop after main",
                        "shop after workers",
                        "system after main",
                        "workers after main",
                        "workers after system");
    }
}
