package dev.plinth.aws.natgateway.module;

import com.pulumi.aws.ec2.NatGateway;
import com.pulumi.aws.ec2.NatGatewayArgs;
import com.pulumi.core.Output;
import dev.plinth.aws.common.AwsSite;
import dev.plinth.aws.natgateway.AwsNatGatewaySpec;
import dev.plinth.aws.natgateway.Locals;
import dev.plinth.aws.natgateway.Outputs;
import dev.plinth.runtime.ModuleContext;

/** The resources of an AwsNatGateway. */
public final class Resources {
    private Resources() {}

    public static Outputs create(ModuleContext context, Locals locals) {
        AwsNatGatewaySpec spec = locals.spec();
        AwsSite site = AwsSite.of(context, locals, spec.getBasics());
        NatGatewayArgs.Builder args = NatGatewayArgs.builder()
                .connectivityType(spec.getConnectivityType())
                .subnetId(locals.resolve(spec.getSubnetId()))
                .tags(site.tagsWithName());
        if (spec.hasAllocationId()) {
            args.allocationId(locals.resolve(spec.getAllocationId()));
        }
        if (spec.getSecondaryAllocationIdsCount() > 0) {
            args.secondaryAllocationIds(Output.all(spec.getSecondaryAllocationIdsList().stream()
                    .map(locals::resolve)
                    .toList()));
        }
        if (!spec.getPrivateIp().isEmpty()) {
            args.privateIp(spec.getPrivateIp());
        }
        if (spec.getSecondaryPrivateIpAddressCount() > 0) {
            args.secondaryPrivateIpAddressCount(spec.getSecondaryPrivateIpAddressCount());
        } else if (spec.getSecondaryPrivateIpAddressesCount() > 0 || !spec.hasAllocationId()) {
            // Only an empty list takes the last one from a private gateway. A public one has one for each elastic IP.
            args.secondaryPrivateIpAddresses(spec.getSecondaryPrivateIpAddressesList());
        }
        // A replacement may need the old gateway's addresses.
        NatGateway gateway = new NatGateway(
                site.name("gateway"),
                args.build(),
                context.options(site.provider()).deleteBeforeReplace(true).build());
        return Outputs.builder()
                .natGatewayId(gateway.id())
                .publicIp(gateway.publicIp())
                .privateIp(gateway.privateIp())
                .networkInterfaceId(gateway.networkInterfaceId())
                .subnetId(gateway.subnetId())
                .region(Output.of(site.region()));
    }
}
