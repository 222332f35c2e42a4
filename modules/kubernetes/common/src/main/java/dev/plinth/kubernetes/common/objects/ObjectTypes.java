package dev.plinth.kubernetes.common.objects;

import dev.plinth.core.syntax.Data;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/** What is known without a cluster about the types of some objects: their scope, and the order to create them in. */
final class ObjectTypes {
    static final String DEFINITION = "CustomResourceDefinition.apiextensions.k8s.io";

    /** Objects are created stage by stage, and deleted the other way round. */
    enum Stage {
        /** Namespaces and CRDs. */
        FOUNDATION,
        /** What a pod needs in order to start. */
        CONFIGURATION,
        /** All the rest, side by side, since a Service or a claim is not ready until its pods are there. */
        WORKLOAD,
        /** What sends requests to a workload, and would block them until that runs. */
        HOOK,
        /** Objects of a CRD that is deployed here, whose operator must outlive them. */
        CUSTOM
    }

    private static final Set<String> CONFIGURATION = Set.of(
            "ServiceAccount",
            "Secret",
            "ConfigMap",
            "LimitRange",
            "ResourceQuota",
            "Role.rbac.authorization.k8s.io",
            "ClusterRole.rbac.authorization.k8s.io",
            "RoleBinding.rbac.authorization.k8s.io",
            "ClusterRoleBinding.rbac.authorization.k8s.io",
            "PriorityClass.scheduling.k8s.io",
            "RuntimeClass.node.k8s.io",
            "StorageClass.storage.k8s.io");

    private static final Pattern HOOK = Pattern.compile("\\w+\\.(admissionregistration|apiregistration)\\.k8s\\.io");

    private static final Pattern CLUSTER_WIDE = Pattern.compile("Namespace|Node|PersistentVolume"
            + "|\\w+\\.(admissionregistration|apiextensions|apiregistration|flowcontrol\\.apiserver)\\.k8s\\.io"
            + "|ClusterRole(Binding)?\\.rbac\\.authorization\\.k8s\\.io"
            + "|(CSIDriver|CSINode|StorageClass|VolumeAttachment|VolumeAttributesClass)\\.storage\\.k8s\\.io"
            + "|(IngressClass|IPAddress|ServiceCIDR)\\.networking\\.k8s\\.io"
            + "|(CertificateSigningRequest|ClusterTrustBundle)\\.certificates\\.k8s\\.io"
            + "|(DeviceClass|ResourceSlice)\\.resource\\.k8s\\.io"
            + "|PriorityClass\\.scheduling\\.k8s\\.io|RuntimeClass\\.node\\.k8s\\.io");

    /** By a pattern for the apiVersion and the kind. */
    private static final Map<Pattern, List<String>> BODIES = Map.of(
            Pattern.compile("v1 ConfigMap"), List.of("data", "binaryData", "immutable"),
            Pattern.compile("v1 ServiceAccount"),
                    List.of("secrets", "imagePullSecrets", "automountServiceAccountToken"),
            Pattern.compile("rbac.authorization.k8s.io/v1 Role"), List.of("rules"),
            Pattern.compile("rbac.authorization.k8s.io/v1 ClusterRole"), List.of("rules", "aggregationRule"),
            Pattern.compile("rbac.authorization.k8s.io/v1 \\w+Binding"), List.of("subjects", "roleRef"),
            Pattern.compile("v1 (Pod|Service|Namespace|PersistentVolume(Claim)?|LimitRange|ResourceQuota)"),
                    List.of("spec", "status"),
            Pattern.compile("apps/v1 (Deployment|\\w+Set)|(batch|autoscaling|policy|networking.k8s.io)/.*"),
                    List.of("spec", "status"));

    private final Map<String, String> definedScopes = new HashMap<>();

    ObjectTypes(Collection<KubernetesObject> objects) {
        for (KubernetesObject object : objects) {
            object.definedType()
                    .ifPresent(type -> definedScopes.put(type, Data.textAt(object.content(), "spec", "scope")));
        }
    }

    /** The fields beside apiVersion, kind and metadata, for the common types. */
    static Optional<List<String>> bodyOf(String apiVersion, String kind) {
        if (kind.equals("Secret")) {
            return Optional.of(List.of("type", "data", "stringData", "immutable"));
        }
        String type = apiVersion + " " + kind;
        return BODIES.entrySet().stream()
                .filter(body -> body.getKey().matcher(type).matches())
                .map(Map.Entry::getValue)
                .findFirst();
    }

    static boolean isBuiltInClusterWide(String type) {
        return CLUSTER_WIDE.matcher(type).matches();
    }

    /** A type that is defined elsewhere counts as namespaced: if it is not, the API server drops the namespace. */
    boolean isNamespaced(KubernetesObject object) {
        return !isBuiltInClusterWide(object.type()) && !"Cluster".equals(definedScopes.get(object.type()));
    }

    Stage stageOf(KubernetesObject object) {
        String type = object.type();
        if (type.equals("Namespace") || type.equals(DEFINITION)) {
            return Stage.FOUNDATION;
        }
        if (CONFIGURATION.contains(type)) {
            return Stage.CONFIGURATION;
        }
        if (HOOK.matcher(type).matches()) {
            return Stage.HOOK;
        }
        return definedScopes.containsKey(type) ? Stage.CUSTOM : Stage.WORKLOAD;
    }
}
