package dev.plinth.aws.common.types;

import dev.plinth.runtime.provider.ResourceType;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The types of a network. The sandbox gives them addresses from the ranges that are kept for documentation. */
final class Ec2Types {
    static final List<ResourceType> ALL = List.of(
            new Network(),
            // AWS refuses to remove one that holds a subnet.
            new Setting("aws:ec2/vpcIpv4CidrBlockAssociation:VpcIpv4CidrBlockAssociation", "vpcId", "cidrBlock"),
            new NetworkPart(),
            new Routes(),
            new RoutesInUse(),
            new Gateway(),
            new Address(),
            new Nat(),
            new Firewall());

    private Ec2Types() {}

    private static String arn(String sort, String id) {
        return AwsTypes.simulatedArn("ec2", sort + "/" + id);
    }

    private static boolean isOn(Map<String, @Nullable Object> inputs, String key) {
        return Boolean.TRUE.equals(inputs.get(key));
    }

    private static final class Network extends ResourceType {
        Network() {
            super("aws:ec2/vpc:Vpc", "cidrBlock", "ipv4IpamPoolId", "ipv4NetmaskLength");
        }

        @Override
        public List<String> replacing(Map<String, @Nullable Object> before, Map<String, @Nullable Object> after) {
            List<String> causes = new ArrayList<>(super.replacing(before, after));
            if ("dedicated".equals(after.get("instanceTenancy"))) {
                causes.addAll(changed(before, after, Stream.of("instanceTenancy")));
            }
            return causes;
        }

        @Override
        public Map<String, Object> outputs(String id, Map<String, @Nullable Object> inputs) {
            boolean hasIpv6 = isOn(inputs, "assignGeneratedIpv6CidrBlock") || inputs.containsKey("ipv6IpamPoolId");
            return Map.of(
                    "arn",
                    arn("vpc", id),
                    "cidrBlock",
                    text(inputs, "cidrBlock").orElse("192.0.2.0/24"),
                    "ipv6CidrBlock",
                    text(inputs, "ipv6CidrBlock").orElse(hasIpv6 ? "2001:db8:0:100::/56" : ""),
                    "ownerId",
                    AwsTypes.SIMULATED_ACCOUNT,
                    "mainRouteTableId",
                    "rtb-" + id,
                    "defaultRouteTableId",
                    "rtb-" + id,
                    "defaultSecurityGroupId",
                    "sg-" + id,
                    "defaultNetworkAclId",
                    "acl-" + id);
        }

        @Override
        public Set<String> neverRead() {
            return Set.of("ipv4IpamPoolId", "ipv4NetmaskLength");
        }
    }

    private static final class NetworkPart extends ResourceType {
        NetworkPart() {
            super("aws:ec2/subnet:Subnet", "vpcId", "availabilityZone", "cidrBlock");
        }

        @Override
        public List<String> replacing(Map<String, @Nullable Object> before, Map<String, @Nullable Object> after) {
            List<String> causes = new ArrayList<>(super.replacing(before, after));
            if (isOn(before, "assignIpv6AddressOnCreation")) {
                causes.addAll(changed(before, after, Stream.of("ipv6CidrBlock")));
            }
            return causes;
        }

        @Override
        public Map<String, Object> outputs(String id, Map<String, @Nullable Object> inputs) {
            return Map.of("arn", arn("subnet", id));
        }

        @Override
        public Optional<String> uniqueName(Map<String, @Nullable Object> inputs) {
            return text(inputs, "vpcId")
                    .flatMap(vpc -> text(inputs, "cidrBlock").map(range -> range + " in " + vpc));
        }
    }

    private static final class Routes extends Setting {
        Routes() {
            super("aws:ec2/routeTable:RouteTable", "vpcId");
        }

        @Override
        public Map<String, Object> outputs(String id, Map<String, @Nullable Object> inputs) {
            return Map.of("arn", arn("route-table", id));
        }
    }

    private static final class RoutesInUse extends Setting {
        RoutesInUse() {
            super("aws:ec2/routeTableAssociation:RouteTableAssociation", "subnetId");
        }

        @Override
        public Optional<String> idOf(Map<String, @Nullable Object> inputs) {
            return text(inputs, "subnetId")
                    .flatMap(subnet -> text(inputs, "routeTableId").map(table -> subnet + "/" + table));
        }
    }

    private static final class Gateway extends ResourceType {
        Gateway() {
            super("aws:ec2/internetGateway:InternetGateway");
        }

        @Override
        public Map<String, Object> outputs(String id, Map<String, @Nullable Object> inputs) {
            return Map.of("arn", arn("internet-gateway", id));
        }
    }

    private static final class Address extends ResourceType {
        Address() {
            super("aws:ec2/eip:Eip", "address", "domain", "networkBorderGroup", "publicIpv4Pool");
        }

        @Override
        public Map<String, Object> outputs(String id, Map<String, @Nullable Object> inputs) {
            return Map.of(
                    "arn",
                    arn("elastic-ip", id),
                    "allocationId",
                    "eipalloc-" + id,
                    "publicIp",
                    text(inputs, "address").orElse("203.0.113.10"),
                    "publicDns",
                    id + ".simulated.invalid");
        }

        @Override
        public Set<String> neverRead() {
            return Set.of("address");
        }
    }

    private static final class Nat extends ResourceType {
        Nat() {
            super(
                    "aws:ec2/natGateway:NatGateway",
                    "allocationId",
                    "connectivityType",
                    "privateIp",
                    "secondaryPrivateIpAddressCount",
                    "subnetId");
        }

        @Override
        public Map<String, Object> outputs(String id, Map<String, @Nullable Object> inputs) {
            return Map.of(
                    "networkInterfaceId",
                    "eni-" + id,
                    "privateIp",
                    text(inputs, "privateIp").orElse("192.0.2.10"),
                    "publicIp",
                    inputs.containsKey("allocationId") ? "203.0.113.10" : "");
        }
    }

    private static final class Firewall extends ResourceType {
        Firewall() {
            super("aws:ec2/securityGroup:SecurityGroup", "description", "name", "vpcId");
        }

        @Override
        public Map<String, Object> outputs(String id, Map<String, @Nullable Object> inputs) {
            return Map.of("arn", arn("security-group", id));
        }

        @Override
        public Optional<String> uniqueName(Map<String, @Nullable Object> inputs) {
            return text(inputs, "vpcId").flatMap(vpc -> text(inputs, "name").map(name -> name + " in " + vpc));
        }

        @Override
        public Set<String> neverRead() {
            return Set.of("revokeRulesOnDelete");
        }
    }
}
