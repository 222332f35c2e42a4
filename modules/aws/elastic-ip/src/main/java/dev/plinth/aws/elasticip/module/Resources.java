package dev.plinth.aws.elasticip.module;

import com.pulumi.aws.ec2.Eip;
import com.pulumi.aws.ec2.EipArgs;
import dev.plinth.aws.common.AwsSite;
import dev.plinth.aws.elasticip.AwsElasticIpSpec;
import dev.plinth.aws.elasticip.Locals;
import dev.plinth.aws.elasticip.Outputs;
import dev.plinth.runtime.ModuleContext;

/** The resources of an AwsElasticIp. */
public final class Resources {
    private Resources() {}

    public static Outputs create(ModuleContext context, Locals locals) {
        AwsElasticIpSpec spec = locals.spec();
        AwsSite site = AwsSite.of(context, locals, spec.getBasics());
        EipArgs.Builder args = EipArgs.builder().domain("vpc").tags(site.tagsWithName());
        if (!spec.getPublicIpv4Pool().isEmpty()) {
            args.publicIpv4Pool(spec.getPublicIpv4Pool());
        }
        if (!spec.getAddress().isEmpty()) {
            args.address(spec.getAddress());
        }
        if (!spec.getNetworkBorderGroup().isEmpty()) {
            args.networkBorderGroup(spec.getNetworkBorderGroup());
        }
        Eip address = new Eip(site.name("address"), args.build(), site.options());
        return Outputs.builder()
                .allocationId(address.allocationId())
                .publicIp(address.publicIp())
                .arn(address.arn())
                .publicDns(address.publicDns());
    }
}
