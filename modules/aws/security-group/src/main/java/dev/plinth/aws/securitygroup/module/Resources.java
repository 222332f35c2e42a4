package dev.plinth.aws.securitygroup.module;

import com.pulumi.aws.ec2.SecurityGroup;
import com.pulumi.aws.ec2.SecurityGroupArgs;
import com.pulumi.aws.ec2.inputs.SecurityGroupEgressArgs;
import com.pulumi.aws.ec2.inputs.SecurityGroupIngressArgs;
import com.pulumi.core.Output;
import dev.plinth.aws.common.AwsSite;
import dev.plinth.aws.securitygroup.AwsSecurityGroupSpec;
import dev.plinth.aws.securitygroup.Locals;
import dev.plinth.aws.securitygroup.Outputs;
import dev.plinth.aws.securitygroup.SecurityGroupRule;
import dev.plinth.runtime.ModuleContext;
import dev.plinth.v1.StringOrRef;
import java.util.List;

/** The resources of an AwsSecurityGroup. */
public final class Resources {
    private Resources() {}

    public static Outputs create(ModuleContext context, Locals locals) {
        AwsSecurityGroupSpec spec = locals.spec();
        AwsSite site = AwsSite.of(context, locals, spec.getBasics());
        SecurityGroupArgs args = SecurityGroupArgs.builder()
                .name(spec.getSecurityGroupName().isEmpty() ? locals.name() : spec.getSecurityGroupName())
                .description(spec.getDescription())
                .vpcId(locals.resolve(spec.getVpcId()))
                // Only an empty list revokes the last rule; an absent one would leave it.
                .ingress(spec.getIngressList().stream()
                        .map(rule -> ingress(rule, locals))
                        .toList())
                .egress(spec.getEgressList().stream()
                        .map(rule -> egress(rule, locals))
                        .toList())
                .revokeRulesOnDelete(false)
                .tags(site.tags())
                .build();
        // A replacement may need the old group's name.
        SecurityGroup group = new SecurityGroup(
                site.name("security-group"),
                args,
                context.options(site.provider()).deleteBeforeReplace(true).build());
        return Outputs.builder().securityGroupId(group.id()).securityGroupArn(group.arn());
    }

    private static SecurityGroupIngressArgs ingress(SecurityGroupRule rule, Locals locals) {
        Traffic traffic = Traffic.of(rule);
        return SecurityGroupIngressArgs.builder()
                .protocol(traffic.protocol())
                .fromPort(traffic.from())
                .toPort(traffic.to())
                .cidrBlocks(rule.getIpv4CidrsList())
                .ipv6CidrBlocks(rule.getIpv6CidrsList())
                .prefixListIds(rule.getPrefixListIdsList())
                .securityGroups(groups(rule.getSourceSecurityGroupIdsList(), locals))
                .self(rule.getSelfReference())
                .description(rule.getDescription())
                .build();
    }

    private static SecurityGroupEgressArgs egress(SecurityGroupRule rule, Locals locals) {
        Traffic traffic = Traffic.of(rule);
        return SecurityGroupEgressArgs.builder()
                .protocol(traffic.protocol())
                .fromPort(traffic.from())
                .toPort(traffic.to())
                .cidrBlocks(rule.getIpv4CidrsList())
                .ipv6CidrBlocks(rule.getIpv6CidrsList())
                .prefixListIds(rule.getPrefixListIdsList())
                .securityGroups(groups(rule.getDestinationSecurityGroupIdsList(), locals))
                .self(rule.getSelfReference())
                .description(rule.getDescription())
                .build();
    }

    private static Output<List<String>> groups(List<StringOrRef> ids, Locals locals) {
        return Output.all(ids.stream().map(locals::resolve).toList());
    }
}
