package dev.plinth.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plinth.core.syntax.Data;
import dev.plinth.core.syntax.Json;
import dev.plinth.e2e.harness.Moto;
import dev.plinth.e2e.harness.Reimport;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** A network that was made without Plinth is imported, and adopted as it is. */
@Tag("long")
class AwsNetworkOnMotoTest {
    private static final String REGION = "eu-west-1";

    private static Object ec2(Moto moto, String operation, Object... keysAndValues) {
        return moto.call(REGION, "ec2", operation, Json.object(keysAndValues));
    }

    @Test
    void adoptsEachPartUnchanged() {
        try (Moto moto = new Moto()) {
            String vpc = Data.textAt(
                    ec2(moto, "create_vpc", "CidrBlock", "10.8.0.0/16", "AmazonProvidedIpv6CidrBlock", true),
                    "Vpc",
                    "VpcId");
            ec2(moto, "associate_vpc_cidr_block", "VpcId", vpc, "CidrBlock", "100.64.0.0/16");
            String gateway = Data.textAt(ec2(moto, "create_internet_gateway"), "InternetGateway", "InternetGatewayId");
            ec2(moto, "attach_internet_gateway", "VpcId", vpc, "InternetGatewayId", gateway);
            String subnet = Data.textAt(
                    ec2(
                            moto,
                            "create_subnet",
                            "VpcId",
                            vpc,
                            "CidrBlock",
                            "10.8.1.0/24",
                            "AvailabilityZone",
                            REGION + "b"),
                    "Subnet",
                    "SubnetId");
            String table = Data.textAt(ec2(moto, "create_route_table", "VpcId", vpc), "RouteTable", "RouteTableId");
            ec2(moto, "create_route", "RouteTableId", table, "DestinationCidrBlock", "0.0.0.0/0", "GatewayId", gateway);
            ec2(moto, "associate_route_table", "RouteTableId", table, "SubnetId", subnet);
            String address = Data.textAt(ec2(moto, "allocate_address", "Domain", "vpc"), "AllocationId");
            String nat = Data.textAt(
                    ec2(moto, "create_nat_gateway", "SubnetId", subnet, "AllocationId", address),
                    "NatGateway",
                    "NatGatewayId");
            String group = Data.textAt(
                    ec2(moto, "create_security_group", "VpcId", vpc, "GroupName", "Old Web", "Description", "By hand"),
                    "GroupId");
            Object https = Map.of(
                    "IpProtocol",
                    "tcp",
                    "FromPort",
                    443,
                    "ToPort",
                    443,
                    "IpRanges",
                    List.of(Map.of("CidrIp", "0.0.0.0/0", "Description", "HTTPS")));
            Object peers = Map.of("IpProtocol", "-1", "UserIdGroupPairs", List.of(Map.of("GroupId", group)));
            ec2(moto, "authorize_security_group_ingress", "GroupId", group, "IpPermissions", List.of(https, peers));
            ec2(
                    moto,
                    "create_tags",
                    "Resources",
                    List.of(vpc, gateway, subnet, table, address, nat),
                    "Tags",
                    List.of(Map.of("Key", "Name", "Value", "old")));

            Reimport imported = new Reimport(moto);
            String where = " --set region=" + REGION;
            assertThat(imported.add("AwsVpc " + vpc + where)).contains("100.64.0.0/16", "enableDnsHostnames: false");
            assertThat(imported.add("AwsInternetGateway " + gateway + where)).contains(vpc);
            assertThat(imported.add("AwsSubnet " + subnet + where)).contains("targetId: " + gateway);
            assertThat(imported.add("AwsElasticIp " + address + where)).doesNotContain("publicIpv4Pool");
            assertThat(imported.add("AwsNatGateway " + nat + where)).contains("allocationId: " + address);
            assertThat(imported.add("AwsSecurityGroup " + group + where)).contains("Old Web", "selfReference: true");

            imported.assertAdoptedAsItIs();
        }
    }
}
