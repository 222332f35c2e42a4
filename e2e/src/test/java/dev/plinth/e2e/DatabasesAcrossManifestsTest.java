package dev.plinth.e2e;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.plinth.e2e.harness.Loaded;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A database is compared with its network and its clients. */
class DatabasesAcrossManifestsTest {
    private static String references(String names) {
        return Stream.of(names.split(" "))
                .map(name -> name.contains("-") ? name : "{valueFrom: {name: " + name + "}}")
                .collect(joining(", ", "[", "]"));
    }

    private static String subnet(String name, String vpc, String zone, String range) {
        return "AwsSubnet %s region: eu-west-1, vpcId: {valueFrom: {name: %s}}, availabilityZone: eu-west-1%s, cidrBlock: %s"
                .formatted(name, vpc, zone, range);
    }

    private static Loaded onAws(String database) {
        return Loaded.ofManifests(
                "AwsVpc main region: eu-west-1, cidrBlock: 10.0.0.0/16",
                "AwsVpc lab region: eu-west-1, cidrBlock: 10.1.0.0/16",
                subnet("a", "main", "a", "10.0.1.0/24"),
                subnet("a2", "main", "a", "10.0.2.0/24"),
                subnet("b", "main", "b", "10.0.3.0/24"),
                subnet("far", "lab", "b", "10.1.1.0/24"),
                "AwsSecurityGroup here region: eu-west-1, vpcId: {valueFrom: {name: main}}",
                "AwsSecurityGroup there region: eu-west-1, vpcId: {valueFrom: {name: lab}}",
                database);
    }

    @ParameterizedTest
    @CsvSource({
        "a b, here,",
        "a a2 b, here sg-0a,",
        "a a2 subnet-0a, here,",
        "a a2, here, error rule.subnet_ids.one_zone",
        "a far, here, error rule.subnet_ids.two_vpcs",
        "a b, here there, error invalid-content"
    })
    void anInstancesSubnetsShareAVpcAndSpanTwoZones(String subnets, String groups, @Nullable String problem) {
        onAws("AwsRdsInstance db region: eu-west-1, engine: postgres, engineVersion: 16, instanceClass: db.t4g.micro,"
                        + " allocatedStorageGb: 20, subnetIds: " + references(subnets) + ", securityGroupIds: "
                        + references(groups))
                .assertFinds(problem);
    }

    @ParameterizedTest
    @CsvSource({"a b,", "a subnet-0a,", "a a2, warning rule.subnets.one_zone", "a far, error rule.subnets.not_the_vpcs"
    })
    void soDoADatabases(String subnets, @Nullable String problem) {
        onAws(
                        "Database db region: eu-west-1, engine: postgres, version: 16, provider: aws, instanceClass: db.t4g.micro, size: 20,"
                                + " securityIPs: [10.0.0.0/16], vpc: {valueFrom: {kind: AwsVpc, name: main, fieldPath: vpc_id}}, subnets: "
                                + references(subnets))
                .assertFinds(problem);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            region: fra1, vpc: {valueFrom: {name: net}}, trustedSources: {addresses: [{valueFrom: {name: net}}]} |
            region: ams3, vpc: {valueFrom: {name: net}}                                   | error rule.region.not_the_vpcs
            region: fra1, trustedSources: {kubernetesClusters: [{valueFrom: {name: k}}]}  |
            region: ams3, trustedSources: {kubernetesClusters: [{valueFrom: {name: k}}]}  | warning rule.region.not_the_clients
            region: ams3, trustedSources: {droplets: [{valueFrom: {name: web}}]}          | warning rule.region.not_the_clients
            region: ams3, trustedSources: {droplets: [{valueFrom: {name: web}}]}, enablePublicConnectivity: true |
            """)
    void aClusterIsWhereItsVpcAndItsClientsAre(String more, @Nullable String problem) {
        String inNet = " region: fra1, vpc: {valueFrom: {name: net}}, ";
        Loaded.ofManifests(
                        "DigitalOceanVpc net region: fra1",
                        "DigitalOceanDroplet web" + inNet
                                + "dropletName: web, size: s-1vcpu-1gb, image: ubuntu-24-04-x64, sshKeys: [512189]",
                        "DigitalOceanKubernetesCluster k" + inNet
                                + "clusterName: k, kubernetesVersion: latest, defaultNodePool: {size: s-2vcpu-4gb, nodeCount: 2}",
                        "DigitalOceanDatabaseCluster db engine: pg, engineVersion: 16, sizeSlug: db-s-1vcpu-1gb, "
                                + more)
                .assertFinds(problem);
    }

    @Test
    void aValueThatWaitsForAnOutputIsNotJudgedYet() {
        Loaded loaded = Loaded.ofManifests(
                "Database d engine: postgres, version: 16, provider: kubernetes, size: 1",
                "AwsRdsInstance db region: eu-west-1, engine: oracle-ee, engineVersion: 19, instanceClass: db.t3.small, allocatedStorageGb: 20,"
                        + " dbSubnetGroupName: a, username: {$expr: '${Database.d.host}'}, backupWindow: {$expr: '${Database.d.host}'},"
                        + " password: {$expr: '${Database.d.password}'}");

        loaded.assertFinds(null);
        assertThat(loaded.plan("db").resource("instance").inputs()).containsKey("password");
    }
}
