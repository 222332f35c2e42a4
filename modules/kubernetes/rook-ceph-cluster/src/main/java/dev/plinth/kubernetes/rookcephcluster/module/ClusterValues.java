package dev.plinth.kubernetes.rookcephcluster.module;

import com.pulumi.core.Output;
import dev.plinth.core.schema.Versions;
import dev.plinth.kubernetes.common.HelmValues;
import dev.plinth.kubernetes.rookcephcluster.KubernetesRookCephClusterSpec;
import dev.plinth.kubernetes.rookcephcluster.KubernetesRookCephClusterSpec.CephImage;
import dev.plinth.kubernetes.rookcephcluster.KubernetesRookCephClusterSpec.Cluster;
import dev.plinth.kubernetes.rookcephcluster.KubernetesRookCephClusterSpec.Node;
import dev.plinth.kubernetes.rookcephcluster.KubernetesRookCephClusterSpec.Storage;
import dev.plinth.kubernetes.rookcephcluster.Locals;
import java.util.Map;

/** Maps the spec to Helm values. The chart ignores a key that it does not know, so each goes only where it exists. */
final class ClusterValues {
    private ClusterValues() {}

    static HelmValues of(Locals locals, Output<String> namespace) {
        KubernetesRookCephClusterSpec spec = locals.spec();
        StoreValues stores = new StoreValues(namespace);
        HelmValues values = new HelmValues()
                .set("operatorNamespace", locals.operatorNamespace())
                .set("clusterName", locals.name())
                .set("toolbox.enabled", spec.getEnableToolbox())
                .set("monitoring.enabled", spec.getEnableMonitoring())
                .set("cephClusterSpec.dashboard.enabled", spec.getEnableDashboard())
                .set("cephClusterSpec.dashboard.ssl", true)
                // Even an empty list is sent, or the chart would create a pool of its own.
                .set(
                        "cephBlockPools",
                        spec.getBlockPoolsList().stream().map(stores::blockPool).toList())
                .set(
                        "cephFileSystems",
                        spec.getFilesystemsList().stream()
                                .map(stores::filesystem)
                                .toList())
                .set(
                        "cephObjectStores",
                        spec.getObjectStoresList().stream()
                                .map(StoreValues::objectStore)
                                .toList());
        setImage(values, spec);
        setDaemons(values, spec.getCluster());
        setStorage(values, spec.getCluster().getStorage());
        return values;
    }

    private static void setImage(HelmValues values, KubernetesRookCephClusterSpec spec) {
        CephImage image = spec.getCephImage();
        boolean tagged = !image.getTag().isEmpty();
        if (Versions.isLower(spec.getVersion(), "1.19")) {
            values.set("cephClusterSpec.cephVersion.allowUnsupported", image.getAllowUnsupported());
            if (tagged) {
                values.set("cephClusterSpec.cephVersion.image", image.getRepository() + ":" + image.getTag());
            }
        } else {
            values.set("cephImage.repository", image.getRepository())
                    .set("cephImage.allowUnsupported", image.getAllowUnsupported());
            if (tagged) {
                values.set("cephImage.tag", image.getTag());
            }
        }
    }

    private static void setDaemons(HelmValues values, Cluster cluster) {
        values.set("cephClusterSpec.dataDirHostPath", cluster.getDataDirHostPath())
                .set("cephClusterSpec.mon.count", cluster.getMon().getCount())
                .set(
                        "cephClusterSpec.mon.allowMultiplePerNode",
                        cluster.getMon().getAllowMultiplePerNode())
                .set("cephClusterSpec.mgr.count", cluster.getMgr().getCount())
                .set(
                        "cephClusterSpec.mgr.allowMultiplePerNode",
                        cluster.getMgr().getAllowMultiplePerNode())
                .set(
                        "cephClusterSpec.network.connections.encryption.enabled",
                        cluster.getNetwork().getEnableEncryption())
                .set(
                        "cephClusterSpec.network.connections.compression.enabled",
                        cluster.getNetwork().getEnableCompression())
                .set(
                        "cephClusterSpec.network.connections.requireMsgr2",
                        cluster.getNetwork().getRequireMsgr2())
                .setResources(
                        "cephClusterSpec.resources.mon", cluster.getResources().getMon())
                .setResources(
                        "cephClusterSpec.resources.mgr", cluster.getResources().getMgr())
                .setResources(
                        "cephClusterSpec.resources.osd", cluster.getResources().getOsd());
    }

    private static void setStorage(HelmValues values, Storage storage) {
        values.set("cephClusterSpec.storage.useAllNodes", storage.getUseAllNodes())
                .set("cephClusterSpec.storage.useAllDevices", storage.getUseAllDevices());
        if (!storage.getDeviceFilter().isEmpty()) {
            values.set("cephClusterSpec.storage.deviceFilter", storage.getDeviceFilter());
        }
        if (storage.getNodesCount() > 0) {
            values.set(
                    "cephClusterSpec.storage.nodes",
                    storage.getNodesList().stream().map(ClusterValues::node).toList());
        }
    }

    private static HelmValues node(Node node) {
        HelmValues values = new HelmValues().set("name", node.getName());
        if (node.getDevicesCount() > 0) {
            values.set(
                    "devices",
                    node.getDevicesList().stream()
                            .map(device -> Map.of("name", device))
                            .toList());
        }
        return node.getDeviceFilter().isEmpty() ? values : values.set("deviceFilter", node.getDeviceFilter());
    }
}
