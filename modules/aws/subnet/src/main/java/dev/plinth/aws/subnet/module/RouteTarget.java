package dev.plinth.aws.subnet.module;

import com.pulumi.aws.ec2.inputs.RouteTableRouteArgs;
import com.pulumi.core.Output;
import dev.plinth.aws.subnet.AwsSubnetRoute.TargetType;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;

/**
 * One type of a route's target.
 *
 * @param input the provider's name for it
 * @param idPrefixes what AWS's ids for it start with
 */
record RouteTarget(
        TargetType type,
        String input,
        BiConsumer<RouteTableRouteArgs.Builder, Output<String>> setter,
        List<String> idPrefixes) {
    static final List<RouteTarget> ALL = List.of(
            new RouteTarget(
                    TargetType.internet_gateway,
                    "gatewayId",
                    RouteTableRouteArgs.Builder::gatewayId,
                    List.of("igw-", "vgw-")),
            new RouteTarget(
                    TargetType.nat_gateway, "natGatewayId", RouteTableRouteArgs.Builder::natGatewayId, List.of("nat-")),
            new RouteTarget(
                    TargetType.transit_gateway,
                    "transitGatewayId",
                    RouteTableRouteArgs.Builder::transitGatewayId,
                    List.of("tgw-")),
            new RouteTarget(
                    TargetType.vpc_peering_connection,
                    "vpcPeeringConnectionId",
                    RouteTableRouteArgs.Builder::vpcPeeringConnectionId,
                    List.of("pcx-")),
            new RouteTarget(
                    TargetType.vpc_endpoint,
                    "vpcEndpointId",
                    RouteTableRouteArgs.Builder::vpcEndpointId,
                    List.of("vpce-")),
            new RouteTarget(
                    TargetType.network_interface,
                    "networkInterfaceId",
                    RouteTableRouteArgs.Builder::networkInterfaceId,
                    List.of("eni-")),
            new RouteTarget(
                    TargetType.egress_only_internet_gateway,
                    "egressOnlyGatewayId",
                    RouteTableRouteArgs.Builder::egressOnlyGatewayId,
                    List.of("eigw-")));

    static RouteTarget of(TargetType type) {
        return ALL.stream().filter(target -> target.type == type).findFirst().orElseThrow();
    }

    static Optional<RouteTarget> ofId(String id) {
        return ALL.stream()
                .filter(target -> target.idPrefixes.stream().anyMatch(id::startsWith))
                .findFirst();
    }
}
