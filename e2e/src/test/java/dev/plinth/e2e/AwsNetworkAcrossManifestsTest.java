package dev.plinth.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plinth.e2e.harness.Loaded;
import dev.plinth.e2e.harness.Workspace;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The parts of an AWS network are checked against each other. */
class AwsNetworkAcrossManifestsTest {
    private static final String NETWORK = """
            AwsVpc main cidrBlock: 10.0.0.0/16, secondaryIpv4CidrBlocks: [100.64.0.0/16];
            AwsVpc lab cidrBlock: 10.0.0.0/16, ipv6IpamPoolId: ipam-pool-1, ipv6CidrBlock: '2001:db8::/56';
            AwsInternetGateway door vpcId: @main;
            AwsSubnet public vpcId: @main, ZONE, cidrBlock: 10.0.0.0/24, routes: [{OUT, targetType: internet_gateway, targetId: @door}];
            AwsElasticIp first tags: {};
            AwsElasticIp spare tags: {};
            AwsNatGateway nat subnetId: @public, allocationId: @first
            """;

    /** {@code @name} stands for a reference with nothing but that name. */
    private static Loaded load(String manifests) {
        return Loaded.ofManifests(manifests
                .replaceAll("@(\\w+)", "{valueFrom: {name: $1}}")
                .replace("ZONE", "availabilityZone: eu-west-1a")
                .replace("OUT", "destinationCidrBlock: 0.0.0.0/0")
                .split(";"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
        AwsSubnet s vpcId: @main, ZONE, cidrBlock: 10.1.0.0/24 | error rule.cidr_block.outside_vpc | AwsVpc/main
        AwsSubnet s vpcId: @lab, ZONE, cidrBlock: 100.64.0.0/24 | error rule.cidr_block.outside_vpc | spec.cidrBlock
        AwsSubnet s vpcId: @main, ZONE, cidrBlock: 10.0.0.128/25 | error two-owners | overlaps '10.0.0.0/24' of AwsSubnet/public
        AwsSubnet s vpcId: vpc-1, ZONE, cidrBlock: 10.0.0.0/20; AwsSubnet t vpcId: vpc-1, ZONE, cidrBlock: 10.0.8.0/24 | error two-owners | AwsSubnet/t
        AwsSubnet s vpcId: @main, ZONE, cidrBlock: 10.0.1.0/24, ipv6CidrBlock: '2001:db8::/64' | error rule.ipv6_cidr_block.vpc_has_none | AwsVpc/main
        AwsSubnet s vpcId: @lab, ZONE, cidrBlock: 10.0.1.0/24, ipv6CidrBlock: '2001:db8:1::/64' | error rule.ipv6_cidr_block.outside_vpc | 2001:db8::/56
        AwsSubnet s vpcId: @lab, ZONE, cidrBlock: 10.0.1.0/24, ipv6CidrBlock: '2001:db8::/64'; AwsSubnet t vpcId: @lab, ZONE, cidrBlock: 10.0.2.0/24, ipv6CidrBlock: '2001:db8::/60' | error two-owners | IPv6 subnet range
        AwsInternetGateway second vpcId: @main | error two-owners | the internet gateway of the VPC AwsVpc/main
        AwsNatGateway n subnetId: @public, allocationId: @first | error two-owners | elastic IP AwsElasticIp/first
        AwsNatGateway n subnetId: @public, allocationId: @spare, secondaryAllocationIds: [@first] | error two-owners | AwsNatGateway/nat
        AwsNatGateway n subnetId: @public, allocationId: @spare, privateIp: 10.0.1.9 | error rule.private_ip.outside_subnet | 10.0.0.0/24
        AwsNatGateway n subnetId: @public, connectivityType: private, secondaryPrivateIpAddresses: [10.0.0.9, 10.0.1.9] | error rule.secondary_private_ip_addresses.outside_subnet | 10.0.0.0/24
        AwsSubnet s vpcId: @main, ZONE, cidrBlock: 10.0.1.0/24; AwsNatGateway n subnetId: @s, allocationId: @spare | warning rule.subnet_id.not_public | AwsSubnet/s
        AwsSubnet s vpcId: @lab, ZONE, cidrBlock: 10.0.1.0/24, routes: [{OUT, targetType: internet_gateway, targetId: @door}] | error invalid-content | spec.routes[0].targetId
        AwsSubnet s vpcId: @lab, ZONE, cidrBlock: 10.0.1.0/24, routes: [{OUT, targetType: nat_gateway, targetId: @nat}] | error invalid-content | this is in AwsVpc/main, and the subnet
        AwsInternetGateway g vpcId: vpc-1; AwsSubnet s vpcId: vpc-2, ZONE, cidrBlock: 10.0.1.0/24, routes: [{OUT, targetType: internet_gateway, targetId: @g}] | error invalid-content | this is in 'vpc-1'
        AwsSubnet s vpcId: @lab, ZONE, cidrBlock: 10.0.1.0/24, routeTableId: @public | error rule.route_table_id.other_vpc | spec.routeTableId
        AwsSubnet s vpcId: @main, ZONE, cidrBlock: 10.0.1.0/24; AwsSubnet t vpcId: @main, ZONE, cidrBlock: 10.0.2.0/24, routeTableId: @s | error reference | AwsSubnet/s
        AwsSecurityGroup web vpcId: @main; AwsSecurityGroup b vpcId: @main, securityGroupName: WEB | error two-owners | security group 'web'
        AwsSecurityGroup a vpcId: @lab; AwsSecurityGroup b vpcId: @main, ingress: [{protocol: all, sourceSecurityGroupIds: [@a]}] | warning rule.source_security_group_ids.other_vpc | AwsSecurityGroup/a
        AwsSecurityGroup a vpcId: @lab; AwsSecurityGroup b vpcId: @main, egress: [{protocol: all, destinationSecurityGroupIds: [@a]}] | warning rule.destination_security_group_ids.other_vpc | AwsSecurityGroup/a
        """)
    void aMistakeIsFound(String added, String code, String shown) {
        Loaded loaded = load(NETWORK + ";" + added);

        assertThat(loaded.codes()).as(loaded.report()).containsExactly(code);
        assertThat(loaded.report()).contains(shown);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "AwsSubnet s vpcId: @main, ZONE, cidrBlock: 100.64.0.0/16, routes: [{OUT, targetType: nat_gateway, targetId: @nat}]",
                "AwsSubnet s vpcId: @lab, ZONE, cidrBlock: 10.0.0.0/24, ipv6CidrBlock: '2001:db8:0:ff::/64'",
                "AwsSubnet s vpcId: @main, ZONE, cidrBlock: 10.0.1.0/24, routeTableId: @public",
                "AwsSubnet s vpcId: vpc-1, ZONE, cidrBlock: 10.0.0.0/24, routes: [{OUT, targetType: nat_gateway, targetId: @nat}]",
                "AwsVpc pooled ipv4IpamPoolId: ipam-pool-1; AwsSubnet s vpcId: @pooled, ZONE, cidrBlock: 10.9.0.0/24",
                "AwsSubnet s vpcId: @main, ZONE, cidrBlock: 10.0.1.0/24; AwsNatGateway n subnetId: @s, connectivityType: private",
                "AwsInternetGateway second vpcId: @lab",
                "AwsSecurityGroup g vpcId: @main, ingress: [{protocol: all, ipv4Cidrs: [@main, @lab, 10.0.0.0/16]}]",
                "AwsSecurityGroup web vpcId: @main; AwsSecurityGroup b vpcId: @lab, securityGroupName: web"
            })
    void whatAwsAllowsPasses(String added) {
        Loaded loaded = load(NETWORK + ";" + added);

        assertThat(loaded.codes()).as(loaded.report()).isEmpty();
    }

    @Test
    void aZoneBelongsToTheEnvironmentsRegion() {
        Workspace project = new Workspace()
                .write("plinth.yaml", "name: shop")
                .write("environments/prod.yaml", "aws: {region: us-east-1}")
                .write("subnet.yaml", """
                        apiVersion: plinth.dev/v1
                        kind: AwsSubnet
                        metadata: {name: a}
                        spec: {vpcId: vpc-1, availabilityZone: eu-west-1a, cidrBlock: 10.0.0.0/24}
                        """);

        assertThat(project.plinth("validate --env prod .").failed().output())
                .contains("subnet.yaml:4:", "is not a zone of the environment's region 'us-east-1'");
    }

    @Test
    void aNatGatewayComesAfterTheInternetGatewayThatNoFieldNames() {
        Loaded loaded = load("""
                AwsNatGateway nat subnetId: @public, allocationId: eipalloc-1;
                AwsSubnet public vpcId: @main, ZONE, cidrBlock: 10.0.0.0/24, routeTableId: rtb-1;
                AwsVpc main cidrBlock: 10.0.0.0/16;
                AwsInternetGateway door vpcId: @main
                """);

        assertThat(loaded.graph().order())
                .extracting(manifest -> manifest.name())
                .containsExactly("main", "door", "public", "nat");
    }
}
