package dev.plinth.aws.eksnodegroup.module;

import com.google.common.base.Throwables;
import com.pulumi.aws.eks.EksFunctions;
import com.pulumi.aws.eks.inputs.GetClusterPlainArgs;
import com.pulumi.core.Output;
import com.pulumi.deployment.InvokeOptions;
import dev.plinth.aws.common.AwsSite;
import dev.plinth.runtime.ModuleException;
import dev.plinth.runtime.Resolved;

/** Looks up the security group that EKS made for a cluster. */
final class ClusterSecurityGroup {
    private static final String IN_THE_SANDBOX = "sg-simulated";

    private ClusterSecurityGroup() {}

    /** It waits for the provider's id, which a plan never has, so there the result is unknown. */
    static Output<String> of(AwsSite site, Output<String> cluster) {
        return site.provider()
                .id()
                .apply(any -> cluster)
                .apply(name -> site.context().isLive() ? lookUp(site, name) : Output.of(IN_THE_SANDBOX));
    }

    private static Output<String> lookUp(AwsSite site, String name) {
        InvokeOptions options =
                new InvokeOptions(null, site.provider(), site.provider().pluginVersion());
        return Output.of(EksFunctions.getClusterPlain(
                                GetClusterPlainArgs.builder().name(name).build(), options)
                        .handle((cluster, failure) -> failure == null
                                ? Output.of(cluster.vpcConfig().clusterSecurityGroupId())
                                : afterFailure(site, failure)))
                .apply(group -> group);
    }

    /** In a preview, the same run may be about to create the cluster. */
    private static Output<String> afterFailure(AwsSite site, Throwable failure) {
        String reason = String.valueOf(Throwables.getRootCause(failure).getMessage());
        if (site.context().isPreview() && reason.contains("couldn't find resource")) {
            return Resolved.UNKNOWN.toOutput();
        }
        throw new ModuleException(
                "spec.sshKeyName",
                "SSH is limited to the cluster's security group, which could not be read: "
                        + reason.strip().replaceAll("\\s+", " "),
                "Check clusterName and the permission eks:DescribeCluster, or set sshSourceSecurityGroupIds.");
    }
}
