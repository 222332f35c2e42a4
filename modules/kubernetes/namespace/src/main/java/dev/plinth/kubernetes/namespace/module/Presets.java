package dev.plinth.kubernetes.namespace.module;

import dev.plinth.kubernetes.namespace.NamespaceAmounts;
import dev.plinth.kubernetes.namespace.NamespaceCpuQuota;
import dev.plinth.kubernetes.namespace.NamespaceDefaultLimits;
import dev.plinth.kubernetes.namespace.NamespaceMemoryQuota;
import dev.plinth.kubernetes.namespace.NamespaceObjectCounts;
import dev.plinth.kubernetes.namespace.NamespaceProfile;

/** What each preset stands for. */
final class Presets {
    /** Without defaults, a preset's quota would refuse every container that states no amounts. */
    private static final NamespaceDefaultLimits DEFAULTS = NamespaceDefaultLimits.newBuilder()
            .setDefaultCpuRequest("100m")
            .setDefaultCpuLimit("500m")
            .setDefaultMemoryRequest("128Mi")
            .setDefaultMemoryLimit("512Mi")
            .build();

    private Presets() {}

    static NamespaceAmounts amountsOf(NamespaceProfile profile) {
        return switch (profile.getPreset()) {
            case small -> preset(1, 20, 2);
            case medium -> preset(2, 50, 3);
            case large -> preset(4, 100, 5);
            case xlarge -> preset(8, 200, 10);
            case BUILT_IN_PROFILE_UNSPECIFIED, UNRECOGNIZED -> profile.getCustom();
        };
    }

    /** All amounts but pods and load balancers are a multiple of the small preset's. */
    private static NamespaceAmounts preset(int scale, int pods, int loadBalancers) {
        return NamespaceAmounts.newBuilder()
                .setCpu(NamespaceCpuQuota.newBuilder()
                        .setRequests(Integer.toString(2 * scale))
                        .setLimits(Integer.toString(4 * scale)))
                .setMemory(NamespaceMemoryQuota.newBuilder()
                        .setRequests((4 * scale) + "Gi")
                        .setLimits((8 * scale) + "Gi"))
                .setObjectCounts(NamespaceObjectCounts.newBuilder()
                        .setPods(pods)
                        .setServices(10 * scale)
                        .setConfigmaps(50 * scale)
                        .setSecrets(50 * scale)
                        .setPersistentVolumeClaims(5 * scale)
                        .setLoadBalancers(loadBalancers))
                .setDefaultLimits(DEFAULTS)
                .build();
    }
}
