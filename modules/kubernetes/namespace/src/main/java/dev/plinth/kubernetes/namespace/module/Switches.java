package dev.plinth.kubernetes.namespace.module;

import dev.plinth.kubernetes.namespace.KubernetesNamespaceSpec;
import dev.plinth.kubernetes.namespace.KubernetesNamespaceSpec.PodSecurityStandard;
import dev.plinth.kubernetes.namespace.NamespaceMesh.ServiceMeshType;
import java.util.Map;
import java.util.TreeMap;

/** The labels and annotations of a namespace that turn on pod security and sidecar injection. */
final class Switches {
    /** The API server keeps this label equal to the namespace's name. */
    static final String NAME = "kubernetes.io/metadata.name";

    static final String POD_SECURITY = "pod-security.kubernetes.io/enforce";
    static final String ISTIO_INJECTION = "istio-injection";
    static final String ISTIO_REVISION = "istio.io/rev";

    private Switches() {}

    static Map<String, String> labels(KubernetesNamespaceSpec spec) {
        Map<String, String> labels = new TreeMap<>();
        if (spec.getPodSecurityStandard() != PodSecurityStandard.POD_SECURITY_STANDARD_UNSPECIFIED) {
            labels.put(POD_SECURITY, spec.getPodSecurityStandard().name());
        }
        if (uses(spec, ServiceMeshType.istio)) {
            String revision = spec.getServiceMeshConfig().getRevisionTag();
            // Never both: Istio would ignore the revision.
            labels.putAll(revision.isEmpty() ? Map.of(ISTIO_INJECTION, "enabled") : Map.of(ISTIO_REVISION, revision));
        }
        if (uses(spec, ServiceMeshType.consul)) {
            labels.put("consul.hashicorp.com/connect-inject", "true");
        }
        return labels;
    }

    static Map<String, String> annotations(KubernetesNamespaceSpec spec) {
        return uses(spec, ServiceMeshType.linkerd) ? Map.of("linkerd.io/inject", "enabled") : Map.of();
    }

    private static boolean uses(KubernetesNamespaceSpec spec, ServiceMeshType mesh) {
        return spec.getServiceMeshConfig().getEnabled()
                && spec.getServiceMeshConfig().getMeshType() == mesh;
    }
}
