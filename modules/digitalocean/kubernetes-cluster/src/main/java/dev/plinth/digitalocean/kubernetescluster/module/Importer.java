package dev.plinth.digitalocean.kubernetescluster.module;

import static dev.plinth.runtime.ImportContext.withoutDefaults;

import dev.plinth.core.syntax.Data;
import dev.plinth.digitalocean.common.DigitalOcean;
import dev.plinth.digitalocean.common.Pools;
import dev.plinth.digitalocean.common.sdk.KubernetesCluster;
import dev.plinth.runtime.ImportContext;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Writes the spec of a cluster that exists, from its UUID. */
public final class Importer {
    private static final List<String> ADD_ONS = List.of(
            "routingAgent",
            "corednsAutoscaler",
            "amdGpuDevicePlugin",
            "amdGpuDeviceMetricsExporterPlugin",
            "nvidiaGpuDevicePlugin",
            "rdmaSharedDevicePlugin",
            "p2pOciRegistryPlugin");

    private Importer() {}

    public static Map<String, @Nullable Object> read(ImportContext context) throws IOException {
        Map<String, @Nullable Object> cluster = DigitalOcean.read(context, KubernetesCluster.TYPE);
        noteWhatIsLeft(context, cluster);
        String day = Data.textAt(cluster, "maintenancePolicy", "day");
        return withoutDefaults(
                "clusterName", cluster.get("name"),
                "region", cluster.get("region"),
                "kubernetesVersion", cluster.get("version"),
                "vpc", cluster.get("vpcUuid"),
                "highlyAvailable", cluster.get("ha"),
                "autoUpgrade", cluster.get("autoUpgrade"),
                "disableSurgeUpgrade", Boolean.FALSE.equals(cluster.get("surgeUpgrade")),
                "maintenanceWindow",
                        day.isEmpty() ? "" : day + "=" + Data.textAt(cluster, "maintenancePolicy", "startTime"),
                "controlPlaneFirewallAllowedIps",
                        Boolean.TRUE.equals(Data.at(cluster, "controlPlaneFirewall", "enabled"))
                                ? Data.at(cluster, "controlPlaneFirewall", "allowedAddresses")
                                : null,
                "tags", cluster.get("tags"),
                "defaultNodePool", Pools.specOf(cluster.get("nodePool")));
    }

    private static void noteWhatIsLeft(ImportContext context, Map<String, @Nullable Object> cluster) {
        context.note("Its other pools are not read. Import each as a DigitalOceanKubernetesNodePool.");
        context.note("The provider cannot read registryIntegration. Set it if the cluster has it.");
        if (!Data.textAt(cluster, "nodePool", "name").equals("default")) {
            context.note("Adopting it renames its pool " + Data.textAt(cluster, "nodePool", "name")
                    + " to default. Check what selects nodes by that name.");
        }
        Stream.concat(
                        ADD_ONS.stream().filter(addOn -> Boolean.TRUE.equals(Data.at(cluster, addOn, "enabled"))),
                        Stream.of("clusterAutoscalerConfigurations", "ssos")
                                .filter(setting ->
                                        !Data.listAt(cluster, setting).isEmpty()))
                .forEach(setting -> context.note(
                        "The kind cannot express its " + setting + ". The preview shows whether that stays."));
    }
}
