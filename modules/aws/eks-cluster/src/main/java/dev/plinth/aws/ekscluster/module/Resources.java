package dev.plinth.aws.ekscluster.module;

import com.pulumi.aws.eks.AccessEntry;
import com.pulumi.aws.eks.AccessEntryArgs;
import com.pulumi.aws.eks.AccessPolicyAssociation;
import com.pulumi.aws.eks.AccessPolicyAssociationArgs;
import com.pulumi.aws.eks.Cluster;
import com.pulumi.aws.eks.ClusterArgs;
import com.pulumi.aws.eks.inputs.AccessPolicyAssociationAccessScopeArgs;
import com.pulumi.aws.eks.inputs.ClusterAccessConfigArgs;
import com.pulumi.aws.eks.inputs.ClusterEncryptionConfigArgs;
import com.pulumi.aws.eks.inputs.ClusterEncryptionConfigProviderArgs;
import com.pulumi.aws.eks.inputs.ClusterVpcConfigArgs;
import com.pulumi.core.Output;
import com.pulumi.resources.CustomResourceOptions;
import dev.plinth.aws.common.AwsSite;
import dev.plinth.aws.ekscluster.AwsEksClusterSpec;
import dev.plinth.aws.ekscluster.Locals;
import dev.plinth.aws.ekscluster.Outputs;
import dev.plinth.runtime.ModuleContext;
import java.util.List;

/** The resources of an AwsEksCluster. */
public final class Resources {
    static final List<String> LOGS = List.of("api", "audit", "authenticator", "controllerManager", "scheduler");
    static final List<String> EVERYWHERE = List.of("0.0.0.0/0");

    private Resources() {}

    public static Outputs create(ModuleContext context, Locals locals) {
        AwsEksClusterSpec spec = locals.spec();
        AwsSite site = AwsSite.of(context, locals, spec.getBasics());
        String name = spec.getClusterName().isEmpty() ? locals.name() : spec.getClusterName();
        Cluster cluster = new Cluster(site.name("cluster"), clusterArgs(site, locals, name), site.options());
        spec.getAccessEntriesList().forEach(entry -> grant(site, cluster, entry));

        Output<String> authority = cluster.certificateAuthorities()
                .applyValue(authorities -> authorities.get(0).data().orElseThrow());
        return Outputs.builder()
                .endpoint(cluster.endpoint())
                .clusterCaCertificate(authority)
                .clusterSecurityGroupId(cluster.vpcConfig()
                        .applyValue(network -> network.clusterSecurityGroupId().orElse("")))
                .oidcIssuerUrl(cluster.identities()
                        .applyValue(identities ->
                                identities.get(0).oidcs().get(0).issuer().orElseThrow()))
                .clusterArn(cluster.arn())
                .name(cluster.name())
                .kubeconfig(Kubeconfig.of(site, name, cluster.arn(), cluster.endpoint(), authority))
                .version(cluster.version());
    }

    private static ClusterArgs clusterArgs(AwsSite site, Locals locals, String name) {
        AwsEksClusterSpec spec = locals.spec();
        ClusterVpcConfigArgs.Builder network = ClusterVpcConfigArgs.builder()
                .subnetIds(Output.all(
                        spec.getSubnetIdsList().stream().map(locals::resolve).toList()))
                // The nodes use it, so that no limit on the public one locks them out.
                .endpointPrivateAccess(true)
                .endpointPublicAccess(!spec.getDisablePublicEndpoint());
        if (!spec.getDisablePublicEndpoint()) {
            // Left out, an earlier list would stay in force.
            network.publicAccessCidrs(
                    spec.getPublicAccessCidrsCount() == 0 ? EVERYWHERE : spec.getPublicAccessCidrsList());
        }
        ClusterArgs.Builder args = ClusterArgs.builder()
                .name(name)
                .roleArn(locals.resolve(spec.getClusterRoleArn()))
                .vpcConfig(network.build())
                .accessConfig(ClusterAccessConfigArgs.builder()
                        .authenticationMode(spec.getAuthenticationMode())
                        .bootstrapClusterCreatorAdminPermissions(true)
                        .build())
                .bootstrapSelfManagedAddons(true)
                .tags(site.tags());
        if (!spec.getVersion().isEmpty()) {
            args.version(spec.getVersion());
        }
        if (spec.getEnableControlPlaneLogs()) {
            args.enabledClusterLogTypes(LOGS);
        }
        if (spec.hasKmsKeyArn()) {
            args.encryptionConfig(ClusterEncryptionConfigArgs.builder()
                    .provider(ClusterEncryptionConfigProviderArgs.builder()
                            .keyArn(locals.resolve(spec.getKmsKeyArn()))
                            .build())
                    .resources("secrets")
                    .build());
        }
        return args.build();
    }

    private static void grant(AwsSite site, Cluster cluster, AwsEksClusterSpec.AccessEntry wanted) {
        Output<String> principal = site.locals().resolve(wanted.getPrincipalArn());
        AccessEntry entry = new AccessEntry(
                site.name("access-" + wanted.getName()),
                AccessEntryArgs.builder()
                        .clusterName(cluster.id())
                        .principalArn(principal)
                        .kubernetesGroups(wanted.getKubernetesGroupsList())
                        .tags(site.tags())
                        .build(),
                site.options());
        if (wanted.getPolicy().isEmpty()) {
            return;
        }
        AccessPolicyAssociationAccessScopeArgs.Builder scope = AccessPolicyAssociationAccessScopeArgs.builder();
        // A new scope has the old one's id, so deleting the old one last would take the access away.
        CustomResourceOptions options = site.context()
                .options(site.provider(), entry)
                .deleteBeforeReplace(true)
                .build();
        new AccessPolicyAssociation(
                site.name("policy-" + wanted.getName()),
                AccessPolicyAssociationArgs.builder()
                        .clusterName(cluster.id())
                        .principalArn(principal)
                        .policyArn("arn:" + site.partition() + ":eks::aws:cluster-access-policy/" + wanted.getPolicy())
                        .accessScope((wanted.getNamespacesCount() == 0
                                        ? scope.type("cluster")
                                        : scope.type("namespace").namespaces(wanted.getNamespacesList()))
                                .build())
                        .build(),
                options);
    }
}
