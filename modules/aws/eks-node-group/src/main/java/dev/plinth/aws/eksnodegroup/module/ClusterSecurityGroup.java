package dev.plinth.aws.eksnodegroup.module;

import com.google.common.base.Throwables;
import com.pulumi.aws.ec2.Ec2Functions;
import com.pulumi.aws.ec2.inputs.GetSecurityGroupsPlainArgs;
import com.pulumi.core.Output;
import com.pulumi.deployment.InvokeOptions;
import dev.plinth.aws.common.AwsSite;
import dev.plinth.runtime.ModuleException;
import dev.plinth.runtime.Resolved;
import java.util.List;
import java.util.Map;

/** Looks up the security group that EKS made for a cluster, by the tag that only AWS can set. */
final class ClusterSecurityGroup {
    private static final String IN_THE_SANDBOX = "sg-simulated";

    private ClusterSecurityGroup() {}

    /** It waits for the provider's id, which a plan never has, so there the result is unknown. */
    static Output<String> of(AwsSite site, Output<String> cluster) {
        return site.provider()
                .id()
                .apply(any -> cluster)
                .apply(name -> site.context().isLive()
                        ? tagged(site, name).apply(groups -> theOnly(site, groups))
                        : Output.of(IN_THE_SANDBOX));
    }

    private static Output<List<String>> tagged(AwsSite site, String cluster) {
        return Output.of(Ec2Functions.getSecurityGroupsPlain(
                        GetSecurityGroupsPlainArgs.builder()
                                .tags(Map.of("aws:eks:cluster-name", cluster))
                                .build(),
                        new InvokeOptions(null, site.provider(), site.provider().pluginVersion()))
                .handle((groups, failure) -> {
                    // The engine does not report a failed look-up, so the module must.
                    if (failure != null) {
                        throw refusal(
                                String.valueOf(Throwables.getRootCause(failure).getMessage()));
                    }
                    return groups.ids();
                }));
    }

    /** In a preview, the same run may be about to create the cluster. */
    private static Output<String> theOnly(AwsSite site, List<String> groups) {
        if (groups.isEmpty() && site.context().isPreview()) {
            return Resolved.UNKNOWN.toOutput();
        }
        if (groups.size() != 1) {
            throw refusal(groups.size() + " groups have its tag");
        }
        return Output.of(groups.get(0));
    }

    private static ModuleException refusal(String reason) {
        return new ModuleException(
                "spec.sshKeyName",
                "SSH is limited to the cluster's security group, which could not be found: "
                        + reason.strip().replaceAll("\\s+", " "),
                "Check clusterName and region, or set sshSourceSecurityGroupIds.");
    }
}
