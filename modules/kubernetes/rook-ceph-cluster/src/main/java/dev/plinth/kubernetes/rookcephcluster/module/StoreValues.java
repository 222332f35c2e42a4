package dev.plinth.kubernetes.rookcephcluster.module;

import com.pulumi.core.Output;
import dev.plinth.kubernetes.common.HelmValues;
import dev.plinth.kubernetes.rookcephcluster.KubernetesRookCephClusterSpec.BlockPool;
import dev.plinth.kubernetes.rookcephcluster.KubernetesRookCephClusterSpec.BucketClass;
import dev.plinth.kubernetes.rookcephcluster.KubernetesRookCephClusterSpec.Filesystem;
import dev.plinth.kubernetes.rookcephcluster.KubernetesRookCephClusterSpec.ObjectStore;
import dev.plinth.kubernetes.rookcephcluster.KubernetesRookCephClusterSpec.VolumeClass;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** The items of the chart's three lists. Helm merges no defaults into a list, so each item has to be whole. */
record StoreValues(Output<String> namespace) {
    private static final String DATA_POOL = "data0";
    private static final String PRIORITY = "system-cluster-critical";
    private static final String CSI = "csi.storage.k8s.io/";
    /** The templates fail where an item has no storageClass at all. */
    private static final Map<String, Object> NO_CLASS = Map.of("enabled", false);

    HelmValues blockPool(BlockPool pool) {
        Map<String, Object> parameters = csiParameters("rbd");
        parameters.putAll(Map.of("imageFormat", "2", "imageFeatures", "layering"));
        return new HelmValues()
                .set("name", pool.getName())
                .set("spec", replicated(pool.getFailureDomain().name(), pool.getReplicatedSize()))
                .set(
                        "storageClass",
                        pool.hasStorageClass() ? volumeClass(pool.getStorageClass(), parameters) : NO_CLASS);
    }

    HelmValues filesystem(Filesystem files) {
        HelmValues dataPool = replicated(files.getFailureDomain().name(), files.getDataPoolReplicatedSize())
                .set("name", DATA_POOL);
        return new HelmValues()
                .set("name", files.getName())
                .set(
                        "spec.metadataPool",
                        replicated(files.getFailureDomain().name(), files.getMetadataPoolReplicatedSize()))
                .set("spec.dataPools", List.of(dataPool))
                .set("spec.metadataServer.activeCount", files.getActiveMdsCount())
                .set("spec.metadataServer.activeStandby", files.getActiveStandby())
                .set("spec.metadataServer.priorityClassName", PRIORITY)
                .setResources("spec.metadataServer.resources", files.getMdsResources())
                .set(
                        "storageClass",
                        files.hasStorageClass()
                                ? volumeClass(files.getStorageClass(), csiParameters("cephfs"))
                                        .set("pool", DATA_POOL)
                                : NO_CLASS);
    }

    static HelmValues objectStore(ObjectStore store) {
        return new HelmValues()
                .set("name", store.getName())
                .set(
                        "spec.metadataPool",
                        replicated(store.getFailureDomain().name(), store.getMetadataPoolReplicatedSize()))
                .set("spec.dataPool.failureDomain", store.getFailureDomain().name())
                .set("spec.dataPool.erasureCoded.dataChunks", store.getDataPoolErasureDataChunks())
                .set("spec.dataPool.erasureCoded.codingChunks", store.getDataPoolErasureCodingChunks())
                .set("spec.preservePoolsOnDelete", store.getPreservePoolsOnDelete())
                .set("spec.gateway.port", store.getGatewayPort())
                .set("spec.gateway.instances", store.getGatewayInstances())
                .set("spec.gateway.priorityClassName", PRIORITY)
                .setResources("spec.gateway.resources", store.getGatewayResources())
                .set("storageClass", store.hasStorageClass() ? bucketClass(store.getStorageClass()) : NO_CLASS);
    }

    private static HelmValues replicated(String failureDomain, int size) {
        HelmValues pool = new HelmValues().set("failureDomain", failureDomain).set("replicated.size", size);
        return size == 1 ? pool.set("replicated.requireSafeReplicaSize", false) : pool;
    }

    private static HelmValues volumeClass(VolumeClass given, Map<String, Object> parameters) {
        return new HelmValues()
                .set("enabled", given.getEnabled())
                .set("name", given.getName())
                .set("isDefault", given.getIsDefault())
                .set("reclaimPolicy", given.getReclaimPolicy())
                // As text, because the templates take the boolean false for "not set", and then write true.
                .set("allowVolumeExpansion", Boolean.toString(given.getAllowVolumeExpansion()))
                .set("volumeBindingMode", given.getVolumeBindingMode())
                .set("parameters", parameters);
    }

    private static HelmValues bucketClass(BucketClass given) {
        return new HelmValues()
                .set("enabled", given.getEnabled())
                .set("name", given.getName())
                .set("reclaimPolicy", given.getReclaimPolicy())
                .set("volumeBindingMode", given.getVolumeBindingMode())
                .set("parameters.region", "us-east-1");
    }

    /** The driver logs in with these Secrets. They are the same for every version, since a class's parameters cannot change. */
    private Map<String, Object> csiParameters(String driver) {
        Map<String, Object> parameters = new TreeMap<>(Map.of(CSI + "fstype", "ext4"));
        for (String step : List.of("provisioner", "controller-expand", "controller-publish", "node-stage")) {
            String user = step.equals("node-stage") ? "node" : "provisioner";
            parameters.put(CSI + step + "-secret-name", "rook-csi-" + driver + "-" + user);
            parameters.put(CSI + step + "-secret-namespace", namespace);
        }
        return parameters;
    }
}
