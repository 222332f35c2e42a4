package dev.plinth.aws.subnet.module;

import com.pulumi.aws.ec2.RouteTable;
import com.pulumi.aws.ec2.RouteTableArgs;
import com.pulumi.aws.ec2.RouteTableAssociation;
import com.pulumi.aws.ec2.RouteTableAssociationArgs;
import com.pulumi.aws.ec2.Subnet;
import com.pulumi.aws.ec2.SubnetArgs;
import com.pulumi.aws.ec2.inputs.RouteTableRouteArgs;
import com.pulumi.core.Output;
import dev.plinth.aws.common.AwsSite;
import dev.plinth.aws.subnet.AwsSubnetRoute;
import dev.plinth.aws.subnet.AwsSubnetSpec;
import dev.plinth.aws.subnet.Locals;
import dev.plinth.aws.subnet.Outputs;
import dev.plinth.runtime.ModuleContext;
import java.util.Optional;

/** The resources of an AwsSubnet. */
public final class Resources {
    static final String SUBNET = "subnet";
    static final String TABLE = "route-table";
    static final String ASSOCIATION = "route-table-association";

    private Resources() {}

    public static Outputs create(ModuleContext context, Locals locals) {
        AwsSubnetSpec spec = locals.spec();
        AwsSite site = AwsSite.of(context, locals, spec.getBasics());
        SubnetArgs.Builder args = SubnetArgs.builder()
                .vpcId(locals.resolve(spec.getVpcId()))
                .availabilityZone(spec.getAvailabilityZone())
                .cidrBlock(spec.getCidrBlock())
                .mapPublicIpOnLaunch(spec.getMapPublicIpOnLaunch())
                .assignIpv6AddressOnCreation(spec.getAssignIpv6AddressOnCreation())
                .enableDns64(spec.getEnableDns64())
                .enableResourceNameDnsARecordOnLaunch(spec.getEnableResourceNameDnsARecordOnLaunch())
                .enableResourceNameDnsAaaaRecordOnLaunch(spec.getEnableResourceNameDnsAaaaRecordOnLaunch())
                // Left out, the provider would keep the last value.
                .privateDnsHostnameTypeOnLaunch(
                        spec.getPrivateDnsHostnameTypeOnLaunch().isEmpty()
                                ? "ip-name"
                                : spec.getPrivateDnsHostnameTypeOnLaunch())
                .tags(site.tagsWithName());
        if (!spec.getIpv6CidrBlock().isEmpty()) {
            args.ipv6CidrBlock(spec.getIpv6CidrBlock());
        }
        // A replacement may need the old subnet's addresses.
        Subnet subnet = new Subnet(
                site.name(SUBNET),
                args.build(),
                context.options(site.provider()).deleteBeforeReplace(true).build());
        Output<String> table = routeTable(site, locals)
                .map(id -> new RouteTableAssociation(
                                site.name(ASSOCIATION),
                                RouteTableAssociationArgs.builder()
                                        .subnetId(subnet.id())
                                        .routeTableId(id)
                                        .build(),
                                site.options())
                        .routeTableId())
                .orElse(Output.of(""));
        return Outputs.builder()
                .subnetId(subnet.id())
                .subnetArn(subnet.arn())
                .availabilityZone(subnet.availabilityZone())
                .cidrBlock(Output.of(spec.getCidrBlock()))
                .routeTableId(table)
                .region(Output.of(site.region()))
                .vpcId(subnet.vpcId());
    }

    /** Nothing for the VPC's main table. */
    private static Optional<Output<String>> routeTable(AwsSite site, Locals locals) {
        AwsSubnetSpec spec = locals.spec();
        if (spec.getRoutesCount() == 0) {
            return spec.hasRouteTableId() ? Optional.of(locals.resolve(spec.getRouteTableId())) : Optional.empty();
        }
        RouteTableArgs args = RouteTableArgs.builder()
                .vpcId(locals.resolve(spec.getVpcId()))
                .routes(spec.getRoutesList().stream()
                        .map(route -> route(route, locals))
                        .toList())
                .tags(site.tagsWithName())
                .build();
        return Optional.of(new RouteTable(site.name(TABLE), args, site.options()).id());
    }

    private static RouteTableRouteArgs route(AwsSubnetRoute route, Locals locals) {
        RouteTableRouteArgs.Builder args = RouteTableRouteArgs.builder();
        if (!route.getDestinationCidrBlock().isEmpty()) {
            args.cidrBlock(route.getDestinationCidrBlock());
        } else if (!route.getDestinationIpv6CidrBlock().isEmpty()) {
            args.ipv6CidrBlock(route.getDestinationIpv6CidrBlock());
        } else {
            args.destinationPrefixListId(route.getDestinationPrefixListId());
        }
        RouteTarget.of(route.getTargetType()).setter().accept(args, locals.resolve(route.getTargetId()));
        return args.build();
    }
}
