package dev.plinth.aws.internetgateway.module;

import com.pulumi.aws.ec2.InternetGateway;
import com.pulumi.aws.ec2.InternetGatewayArgs;
import com.pulumi.core.Output;
import dev.plinth.aws.common.AwsSite;
import dev.plinth.aws.internetgateway.AwsInternetGatewaySpec;
import dev.plinth.aws.internetgateway.Locals;
import dev.plinth.aws.internetgateway.Outputs;
import dev.plinth.runtime.ModuleContext;

/** The resources of an AwsInternetGateway. */
public final class Resources {
    private Resources() {}

    public static Outputs create(ModuleContext context, Locals locals) {
        AwsInternetGatewaySpec spec = locals.spec();
        AwsSite site = AwsSite.of(context, locals, spec.getBasics());
        InternetGateway gateway = new InternetGateway(
                site.name("gateway"),
                InternetGatewayArgs.builder()
                        .vpcId(locals.resolve(spec.getVpcId()))
                        .tags(site.tagsWithName())
                        .build(),
                site.options());
        return Outputs.builder()
                .internetGatewayId(gateway.id())
                .internetGatewayArn(gateway.arn())
                .vpcId(gateway.vpcId())
                .region(Output.of(site.region()));
    }
}
