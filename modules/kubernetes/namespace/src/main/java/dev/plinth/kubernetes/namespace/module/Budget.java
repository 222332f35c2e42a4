package dev.plinth.kubernetes.namespace.module;

import dev.plinth.kubernetes.namespace.NamespaceAmounts;
import dev.plinth.kubernetes.namespace.NamespaceDefaultLimits;
import dev.plinth.kubernetes.namespace.NamespaceObjectCounts;
import dev.plinth.kubernetes.namespace.NamespaceProfile;
import java.util.Map;
import java.util.TreeMap;

/** A resource profile under the keys of a ResourceQuota and a LimitRange. */
record Budget(Map<String, String> quota, Map<String, String> defaultRequests, Map<String, String> defaultLimits) {
    static Budget of(NamespaceProfile profile) {
        NamespaceAmounts amounts = Presets.amountsOf(profile);
        NamespaceDefaultLimits defaults = amounts.getDefaultLimits();
        Map<String, String> limits =
                given(Map.of("cpu", defaults.getDefaultCpuLimit(), "memory", defaults.getDefaultMemoryLimit()));
        // The API server would fill a missing request from the limit, and a later limit would then not move it.
        Map<String, String> requests = new TreeMap<>(limits);
        requests.putAll(
                given(Map.of("cpu", defaults.getDefaultCpuRequest(), "memory", defaults.getDefaultMemoryRequest())));
        return new Budget(quota(amounts), requests, limits);
    }

    boolean hasQuota() {
        return !quota.isEmpty();
    }

    boolean hasDefaults() {
        return !defaultRequests.isEmpty();
    }

    private static Map<String, String> quota(NamespaceAmounts amounts) {
        NamespaceObjectCounts counts = amounts.getObjectCounts();
        return given(Map.of(
                "requests.cpu", amounts.getCpu().getRequests(),
                "limits.cpu", amounts.getCpu().getLimits(),
                "requests.memory", amounts.getMemory().getRequests(),
                "limits.memory", amounts.getMemory().getLimits(),
                "pods", count(counts.hasPods(), counts.getPods()),
                "services", count(counts.hasServices(), counts.getServices()),
                "configmaps", count(counts.hasConfigmaps(), counts.getConfigmaps()),
                "secrets", count(counts.hasSecrets(), counts.getSecrets()),
                "persistentvolumeclaims", count(counts.hasPersistentVolumeClaims(), counts.getPersistentVolumeClaims()),
                "services.loadbalancers", count(counts.hasLoadBalancers(), counts.getLoadBalancers())));
    }

    private static String count(boolean isSet, int count) {
        return isSet ? Integer.toString(count) : "";
    }

    private static Map<String, String> given(Map<String, String> amounts) {
        Map<String, String> given = new TreeMap<>(amounts);
        given.values().removeIf(String::isEmpty);
        return given;
    }
}
