package dev.plinth.aws.vpc.module;

import com.pulumi.aws.ec2.Vpc;
import com.pulumi.aws.ec2.VpcArgs;
import com.pulumi.aws.ec2.VpcIpv4CidrBlockAssociation;
import com.pulumi.aws.ec2.VpcIpv4CidrBlockAssociationArgs;
import com.pulumi.core.Output;
import dev.plinth.aws.common.AwsSite;
import dev.plinth.aws.vpc.AwsVpcSpec;
import dev.plinth.aws.vpc.Locals;
import dev.plinth.aws.vpc.Outputs;
import dev.plinth.runtime.ModuleContext;

/** The resources of an AwsVpc. */
public final class Resources {
    private Resources() {}

    public static Outputs create(ModuleContext context, Locals locals) {
        AwsVpcSpec spec = locals.spec();
        AwsSite site = AwsSite.of(context, locals, spec.getBasics());
        VpcArgs.Builder args = VpcArgs.builder()
                .instanceTenancy(spec.getInstanceTenancy().isEmpty() ? "default" : spec.getInstanceTenancy())
                .enableDnsSupport(spec.getEnableDnsSupport())
                .enableDnsHostnames(spec.getEnableDnsHostnames())
                .enableNetworkAddressUsageMetrics(spec.getEnableNetworkAddressUsageMetrics())
                .tags(site.tagsWithName());
        if (!spec.getCidrBlock().isEmpty()) {
            args.cidrBlock(spec.getCidrBlock());
        }
        if (!spec.getIpv4IpamPoolId().isEmpty()) {
            args.ipv4IpamPoolId(spec.getIpv4IpamPoolId());
        }
        if (spec.getIpv4NetmaskLength() != 0) {
            args.ipv4NetmaskLength(spec.getIpv4NetmaskLength());
        }
        addIpv6(spec, args);
        Vpc vpc = new Vpc(site.name("vpc"), args.build(), site.options());
        for (String range : spec.getSecondaryIpv4CidrBlocksList()) {
            new VpcIpv4CidrBlockAssociation(
                    site.name(roleOf(range)),
                    VpcIpv4CidrBlockAssociationArgs.builder()
                            .vpcId(vpc.id())
                            .cidrBlock(range)
                            .build(),
                    site.options());
        }
        return Outputs.builder()
                .vpcId(vpc.id())
                .vpcArn(vpc.arn())
                .cidrBlock(vpc.cidrBlock())
                .ipv6CidrBlock(vpc.ipv6CidrBlock())
                .ownerId(vpc.ownerId())
                .mainRouteTableId(vpc.mainRouteTableId())
                .defaultSecurityGroupId(vpc.defaultSecurityGroupId())
                .defaultNetworkAclId(vpc.defaultNetworkAclId())
                .defaultRouteTableId(vpc.defaultRouteTableId())
                .region(Output.of(site.region()));
    }

    static String roleOf(String secondaryRange) {
        return "range-" + secondaryRange.replace('/', '-');
    }

    /** The provider refuses some of these together even where one is false or empty. */
    private static void addIpv6(AwsVpcSpec spec, VpcArgs.Builder args) {
        if (spec.getAssignGeneratedIpv6CidrBlock()) {
            args.assignGeneratedIpv6CidrBlock(true);
        }
        if (!spec.getIpv6CidrBlockNetworkBorderGroup().isEmpty()) {
            args.ipv6CidrBlockNetworkBorderGroup(spec.getIpv6CidrBlockNetworkBorderGroup());
        }
        if (!spec.getIpv6IpamPoolId().isEmpty()) {
            args.ipv6IpamPoolId(spec.getIpv6IpamPoolId());
        }
        if (!spec.getIpv6CidrBlock().isEmpty()) {
            args.ipv6CidrBlock(spec.getIpv6CidrBlock());
        }
        if (spec.getIpv6NetmaskLength() != 0) {
            args.ipv6NetmaskLength(spec.getIpv6NetmaskLength());
        }
    }
}
