package dev.plinth.aws.subnet;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plinth.aws.subnet.module.Importer;
import dev.plinth.core.syntax.Data;
import dev.plinth.core.syntax.Json;
import dev.plinth.runtime.ImportContext;
import dev.plinth.testkit.Existing;
import dev.plinth.testkit.KindChecks;
import dev.plinth.testkit.Trial;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.DynamicNode;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AwsSubnetTest {
    private static Trial trial(String spec) {
        return Trial.ofSpec(
                new Registration(),
                "region: eu-west-1\nvpcId: vpc-1\navailabilityZone: eu-west-1a\ncidrBlock: 10.0.0.0/24\n" + spec);
    }

    @TestFactory
    Stream<DynamicNode> passesTheChecksOfEveryKind() {
        return KindChecks.of(new Registration()).all();
    }

    private static Trial routed(String type, String target) {
        return trial(
                "routes: [{destinationIpv6CidrBlock: '::/0', targetId: " + target + ", targetType: " + type + "}]");
    }

    @ParameterizedTest
    @CsvSource({
        "internet_gateway, igw-1, gatewayId",
        "internet_gateway, vgw-1, gatewayId",
        "nat_gateway, nat-1, natGatewayId",
        "transit_gateway, tgw-1, transitGatewayId",
        "vpc_peering_connection, pcx-1, vpcPeeringConnectionId",
        "vpc_endpoint, vpce-1, vpcEndpointId",
        "network_interface, eni-1, networkInterfaceId",
        "egress_only_internet_gateway, eigw-1, egressOnlyGatewayId"
    })
    void sendsEachTargetUnderItsOwnName(String type, String id, String input) {
        Trial trial = routed(type, id);

        assertThat(trial.summary()).isEmpty();
        assertThat(trial.plan().resource("route-table").input("routes", 0))
                .isEqualTo(Map.of("ipv6CidrBlock", "::/0", input, id));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        internet_gateway | name: a | AwsInternetGateway | internet_gateway_id
        nat_gateway | name: a | AwsNatGateway | nat_gateway_id
        nat_gateway | name: a, kind: AwsNatGateway | AwsNatGateway | nat_gateway_id
        """)
    void theTargetTypeCompletesAReference(String type, String written, String kind, String output) {
        assertThat(Data.mapAt(
                        routed(type, "{valueFrom: {" + written + "}}")
                                .manifest()
                                .toData(),
                        "spec",
                        "routes",
                        0,
                        "targetId",
                        "valueFrom"))
                .isEqualTo(Map.of("kind", kind, "name", "a", "fieldPath", "status.outputs." + output));
    }

    @ParameterizedTest
    @CsvSource({
        "eu-west-1, eu-west-1c, ''",
        "us-west-2, us-west-2-lax-1a, ''",
        "us-east-1, us-east-1-wl1-bos-wlz-1, ''",
        "us-gov-west-1, us-gov-west-1a, ''",
        "'', ap-south-1a, ''",
        "eu-west-1, eu-west-2a, is not a zone of the region 'eu-west-1'",
        "eu-west-1, eu-west-12a, is not a zone of the region 'eu-west-1'",
        "eu-west-1, us-west-2-lax-1a, is not a zone of the region",
        "eu-west-1, eu-west-1, is not the name of a zone",
        "eu-west-1, euw1-az1, is not the name of a zone"
    })
    void aZoneBelongsToTheRegion(String region, String zone, String problem) {
        Trial trial = Trial.ofSpec(
                new Registration(),
                "{region: '" + region + "', availabilityZone: " + zone + ", vpcId: vpc-1, cidrBlock: 10.0.0.0/24}");

        assertThat(trial.isValid()).as(trial.report()).isEqualTo(problem.isEmpty());
        assertThat(trial.report()).contains(problem);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
        tags: {} | routes: [{destinationCidrBlock: 0.0.0.0/0, targetType: internet_gateway, targetId: igw-1}] | update spec.routes[0] guarded
        tags: {} | routes: [{destinationCidrBlock: 0.0.0.0/0, targetType: nat_gateway, targetId: nat-1}] | update spec.routes[0]
        tags: {} | routes: [{destinationCidrBlock: 0.0.0.0/0, targetType: internet_gateway, targetId: vgw-1}] | update spec.routes[0]
        routes: [{destinationCidrBlock: 0.0.0.0/0, targetType: internet_gateway, targetId: igw-1}] | tags: {} | update spec.routes[0] guarded
        routes: [{destinationCidrBlock: 0.0.0.0/0, targetType: internet_gateway, targetId: igw-1}] | routes: [{destinationCidrBlock: 0.0.0.0/0, targetType: internet_gateway, targetId: igw-2}] | update spec.routes[0].targetId
        routes: [{destinationCidrBlock: 0.0.0.0/0, targetType: internet_gateway, targetId: igw-1}] | routes: [{destinationCidrBlock: 0.0.0.0/0, targetType: internet_gateway, targetId: igw-1}]; mapPublicIpOnLaunch: true | update spec.mapPublicIpOnLaunch guarded
        routes: [{destinationCidrBlock: 0.0.0.0/0, targetType: internet_gateway, targetId: igw-1}]; mapPublicIpOnLaunch: true | routes: [{destinationCidrBlock: 0.0.0.0/0, targetType: internet_gateway, targetId: igw-1}] | update spec.mapPublicIpOnLaunch
        routes: [{destinationCidrBlock: 0.0.0.0/0, targetType: nat_gateway, targetId: nat-1}] | routes: [{destinationCidrBlock: 0.0.0.0/0, targetType: nat_gateway, targetId: nat-1}]; mapPublicIpOnLaunch: true | update spec.mapPublicIpOnLaunch
        ipv6CidrBlock: '2001:db8::/64' | ipv6CidrBlock: '2001:db8:0:1::/64' | update spec.ipv6CidrBlock
        ipv6CidrBlock: '2001:db8::/64'; assignIpv6AddressOnCreation: true | ipv6CidrBlock: '2001:db8:0:1::/64'; assignIpv6AddressOnCreation: true | replace spec.ipv6CidrBlock guarded
        """)
    void theGuardStopsOnlyWhatDoesHarm(String before, String after, String verdict) {
        assertThat(trial(before.replace("; ", "\n")).changesTo(trial(after.replace("; ", "\n"))))
                .containsExactly(verdict);
    }

    @ParameterizedTest
    @CsvSource({
        "1, natGatewayId, nat-1, routes, route-table route-table-association subnet",
        "2, natGatewayId, nat-1, routeTableId, route-table-association subnet",
        "1, carrierGatewayId, cagw-1, routeTableId, route-table-association subnet"
    })
    void importTakesATableOnlyIfItIsTheSubnetsOwnAndFits(
            int users, String input, String target, String field, String adopted) throws IOException {
        Object subnet = Map.of("vpcId", "vpc-1", "availabilityZone", "eu-west-1a", "cidrBlock", "10.0.0.0/24");
        Object table = Map.of("routes", List.of(Map.of("cidrBlock", "0.0.0.0/0", input, target)));
        ImportContext context = new ImportContext(
                "subnet-1",
                Map.of("region", "eu-west-1"),
                Map.of(),
                Existing.resources(Map.of("aws:ec2/subnet:Subnet", subnet, "aws:ec2/routeTable:RouteTable", table)),
                (settings, function, arguments) -> Json.object(
                        "ids",
                        List.of("rtb-1"),
                        "associations",
                        IntStream.range(0, users).boxed().toList()));

        Map<String, @Nullable Object> manifest =
                context.toManifest(new Registration(), Optional.empty(), Importer.read(context));

        assertThat(Data.mapAt(manifest, "spec"))
                .containsOnlyKeys("region", "vpcId", "availabilityZone", "cidrBlock", field);
        assertThat(String.join(" ", Data.mapAt(manifest, "metadata", "adopt").keySet()))
                .isEqualTo(adopted);
        assertThat(Trial.of(new Registration(), Json.compact(manifest)).summary())
                .isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        10.9.0.0/16 10.8.0.0/16 |             | 1
        0.0.0.0/0 10.9.0.0/16   | 10.9.0.0/16 | 1
        10.9.0.0/16 ::/0        | 10.9.0.0/16 | 1
        ::/0 0.0.0.0/0          | ::/0        | 1
        ::/0 0.0.0.0/0          | 0.0.0.0/0   | 0
        10.9.0.0/16 0.0.0.0/0   | 0.0.0.0/0   | 0
        """)
    void theGuardStopsTheLossOfTheWayOutOnce(String before, String after, int stopped) {
        assertThat(routedTo(before).changesTo(after == null ? trial("") : routedTo(after)))
                .isNotEmpty()
                .filteredOn(change -> change.endsWith("guarded"))
                .hasSize(stopped);
    }

    private static Trial routedTo(String ranges) {
        return trial("routes: "
                + Stream.of(ranges.split(" "))
                        .map(range -> "{targetType: transit_gateway, targetId: tgw-1, destination"
                                + (range.contains(":") ? "Ipv6" : "") + "CidrBlock: '" + range + "'}")
                        .toList());
    }
}
