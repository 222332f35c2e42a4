package dev.plinth.digitalocean.kubernetescluster.module;

import dev.plinth.core.schema.Versions;
import dev.plinth.digitalocean.common.DigitalOcean;
import dev.plinth.digitalocean.common.Pools;
import dev.plinth.digitalocean.common.sdk.KubernetesCluster;
import dev.plinth.digitalocean.common.sdk.KubernetesClusterArgs;
import dev.plinth.digitalocean.common.sdk.KubernetesClusterControlPlaneFirewallArgs;
import dev.plinth.digitalocean.common.sdk.KubernetesClusterMaintenancePolicyArgs;
import dev.plinth.digitalocean.common.sdk.KubernetesClusterNodePoolArgs;
import dev.plinth.digitalocean.common.sdk.KubernetesNodePool;
import dev.plinth.digitalocean.common.sdk.KubernetesNodePoolArgs;
import dev.plinth.digitalocean.common.sdk.Provider;
import dev.plinth.digitalocean.kubernetescluster.AdditionalNodePool;
import dev.plinth.digitalocean.kubernetescluster.DigitalOceanKubernetesClusterSpec;
import dev.plinth.digitalocean.kubernetescluster.Locals;
import dev.plinth.digitalocean.kubernetescluster.Outputs;
import dev.plinth.runtime.ModuleContext;
import dev.plinth.runtime.ModuleException;
import java.util.List;
import java.util.Locale;

/** The resources of a DigitalOceanKubernetesCluster. */
public final class Resources {
    private Resources() {}

    public static Outputs create(ModuleContext context, Locals locals) {
        refuseHiddenDowngrade(context, locals);
        Provider provider = DigitalOcean.provider(context, locals);
        // Upgrades move the version without us, and a version below the one in state replaces the cluster.
        List<String> ignored = locals.spec().getManageVersion() ? List.of() : List.of("version");
        KubernetesCluster cluster = new KubernetesCluster(
                locals.resourceName("cluster"),
                clusterArgs(locals),
                context.options(provider).ignoreChanges(ignored).build());

        for (AdditionalNodePool pool : locals.spec().getAdditionalNodePoolsList()) {
            new KubernetesNodePool(
                    locals.resourceName("pool-" + pool.getName()),
                    Pools.configure(KubernetesNodePoolArgs.builder(), pool.getName(), pool.getPool())
                            .clusterId(cluster.id())
                            .build(),
                    context.options(provider).build());
        }

        return Outputs.builder()
                .clusterId(cluster.id())
                .kubeconfig(cluster.kubeConfigs()
                        .applyValue(configs -> configs.get(0).rawConfig().orElseThrow()))
                .apiServerEndpoint(cluster.endpoint());
    }

    /** While manageVersion was off, the manifest's version and the cluster's may have drifted apart unseen. */
    private static void refuseHiddenDowngrade(ModuleContext context, Locals locals) {
        String deployed = context.deployedSetting(locals.resourceName("cluster"), "version")
                .orElse("");
        if (locals.spec().getManageVersion() && Versions.isLower(locals.spec().getKubernetesVersion(), deployed)) {
            throw new ModuleException(
                    "spec.kubernetesVersion",
                    "the cluster runs " + deployed + ", and a lower managed version deletes it",
                    "Give that version or a later one. To go ahead anyway, run once with PLINTH_ALLOW_REPLACE="
                            + locals.manifest().kind().moduleNames().get(0));
        }
    }

    private static KubernetesClusterArgs clusterArgs(Locals locals) {
        DigitalOceanKubernetesClusterSpec spec = locals.spec();
        List<String> allowed = spec.getControlPlaneFirewallAllowedIpsList();
        KubernetesClusterArgs.Builder args = KubernetesClusterArgs.builder()
                .name(spec.getClusterName())
                .region(spec.getRegion().name())
                .version(spec.getKubernetesVersion())
                .vpcUuid(locals.vpc())
                // Left out, it would be on from Kubernetes 1.36, and it can never be turned off.
                .ha(spec.getHighlyAvailable())
                .autoUpgrade(spec.getAutoUpgrade())
                .surgeUpgrade(!spec.getDisableSurgeUpgrade())
                .registryIntegration(spec.getRegistryIntegration())
                // Sent even when off: leaving the block out would keep an earlier firewall in force.
                .controlPlaneFirewall(KubernetesClusterControlPlaneFirewallArgs.builder()
                        .enabled(!allowed.isEmpty())
                        .allowedAddresses(allowed)
                        .build())
                .nodePool(Pools.configure(KubernetesClusterNodePoolArgs.builder(), "default", spec.getDefaultNodePool())
                        .build());
        if (spec.getTagging().getTagsCount() > 0) {
            args.tags(spec.getTagging().getTagsList());
        }
        if (!spec.getMaintenanceWindow().isEmpty()) {
            String[] window =
                    spec.getMaintenanceWindow().toLowerCase(Locale.ROOT).split("=", 2);
            args.maintenancePolicy(KubernetesClusterMaintenancePolicyArgs.builder()
                    .day(window[0])
                    .startTime(window[1])
                    .build());
        }
        return args.build();
    }
}
