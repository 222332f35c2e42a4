package dev.plinth.kubernetes.rookcephcluster.module;

import dev.plinth.kubernetes.rookcephcluster.KubernetesRookCephClusterSpec;
import dev.plinth.kubernetes.rookcephcluster.KubernetesRookCephClusterSpec.BlockPool;
import dev.plinth.kubernetes.rookcephcluster.KubernetesRookCephClusterSpec.BucketClass;
import dev.plinth.kubernetes.rookcephcluster.KubernetesRookCephClusterSpec.Filesystem;
import dev.plinth.kubernetes.rookcephcluster.KubernetesRookCephClusterSpec.ObjectStore;
import dev.plinth.kubernetes.rookcephcluster.KubernetesRookCephClusterSpec.VolumeClass;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * What block pools, file systems and object stores have in common.
 *
 * @param path where it is in the manifest
 * @param spread over how many failure domains its data lies
 * @param className that of its storage class, if it has an enabled one
 */
record Store(
        String path,
        String name,
        String failureDomain,
        int spread,
        Optional<String> className,
        boolean hasDefaultClass) {
    static List<Store> all(KubernetesRookCephClusterSpec spec) {
        return Stream.of(blockPools(spec), filesystems(spec), objectStores(spec))
                .flatMap(List::stream)
                .toList();
    }

    static List<Store> blockPools(KubernetesRookCephClusterSpec spec) {
        return each("blockPools", spec.getBlockPoolsList(), Store::ofPool);
    }

    static List<Store> filesystems(KubernetesRookCephClusterSpec spec) {
        return each("filesystems", spec.getFilesystemsList(), Store::ofFilesystem);
    }

    static List<Store> objectStores(KubernetesRookCephClusterSpec spec) {
        return each("objectStores", spec.getObjectStoresList(), Store::ofObjectStore);
    }

    static List<String> names(List<Store> stores) {
        return stores.stream().map(Store::name).toList();
    }

    static List<String> classNames(List<Store> stores) {
        return stores.stream().flatMap(store -> store.className.stream()).toList();
    }

    private static <T> List<Store> each(String field, List<T> items, BiFunction<String, T, Store> describe) {
        return IntStream.range(0, items.size())
                .mapToObj(i -> describe.apply("spec." + field + "[" + i + "]", items.get(i)))
                .toList();
    }

    private static Store ofPool(String path, BlockPool pool) {
        return ofVolumes(
                path, pool.getName(), pool.getFailureDomain().name(), pool.getReplicatedSize(), pool.getStorageClass());
    }

    private static Store ofFilesystem(String path, Filesystem files) {
        int spread = Math.max(files.getMetadataPoolReplicatedSize(), files.getDataPoolReplicatedSize());
        return ofVolumes(path, files.getName(), files.getFailureDomain().name(), spread, files.getStorageClass());
    }

    private static Store ofVolumes(String path, String name, String domain, int spread, VolumeClass volumes) {
        Optional<String> className =
                Optional.of(volumes).filter(VolumeClass::getEnabled).map(VolumeClass::getName);
        return new Store(path, name, domain, spread, className, className.isPresent() && volumes.getIsDefault());
    }

    private static Store ofObjectStore(String path, ObjectStore store) {
        int chunks = store.getDataPoolErasureDataChunks() + store.getDataPoolErasureCodingChunks();
        return new Store(
                path,
                store.getName(),
                store.getFailureDomain().name(),
                Math.max(store.getMetadataPoolReplicatedSize(), chunks),
                Optional.of(store.getStorageClass())
                        .filter(BucketClass::getEnabled)
                        .map(BucketClass::getName),
                false);
    }
}
