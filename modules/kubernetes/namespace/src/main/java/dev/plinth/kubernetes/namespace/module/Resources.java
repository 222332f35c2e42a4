package dev.plinth.kubernetes.namespace.module;

import com.pulumi.core.Output;
import com.pulumi.kubernetes.core.v1.LimitRange;
import com.pulumi.kubernetes.core.v1.LimitRangeArgs;
import com.pulumi.kubernetes.core.v1.Namespace;
import com.pulumi.kubernetes.core.v1.ResourceQuota;
import com.pulumi.kubernetes.core.v1.ResourceQuotaArgs;
import com.pulumi.kubernetes.core.v1.inputs.LimitRangeItemArgs;
import com.pulumi.kubernetes.core.v1.inputs.LimitRangeSpecArgs;
import com.pulumi.kubernetes.core.v1.inputs.ResourceQuotaSpecArgs;
import com.pulumi.kubernetes.meta.v1.inputs.ObjectMetaArgs;
import com.pulumi.kubernetes.networking.v1.NetworkPolicy;
import com.pulumi.kubernetes.networking.v1.NetworkPolicyArgs;
import com.pulumi.kubernetes.networking.v1.inputs.NetworkPolicySpecArgs;
import com.pulumi.resources.CustomResourceOptions;
import com.pulumi.resources.Resource;
import dev.plinth.core.syntax.Json;
import dev.plinth.kubernetes.common.Cluster;
import dev.plinth.kubernetes.namespace.KubernetesNamespaceSpec;
import dev.plinth.kubernetes.namespace.Locals;
import dev.plinth.kubernetes.namespace.NamespaceMesh;
import dev.plinth.kubernetes.namespace.NamespaceNetwork;
import dev.plinth.kubernetes.namespace.Outputs;
import dev.plinth.runtime.ModuleContext;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/** The resources of a KubernetesNamespace. */
public final class Resources {
    private final Locals locals;
    private final Cluster cluster;
    private final Namespace namespace;

    private Resources(Locals locals, Cluster cluster, Namespace namespace) {
        this.locals = locals;
        this.cluster = cluster;
        this.namespace = namespace;
    }

    public static Outputs create(ModuleContext context, Locals locals) {
        KubernetesNamespaceSpec spec = locals.spec();
        Map<String, String> labels = merged(locals.labels(), spec.getLabelsMap(), Switches.labels(spec));
        Map<String, String> annotations =
                merged(locals.annotations(), spec.getAnnotationsMap(), Switches.annotations(spec));
        Cluster cluster = new Cluster(context, locals, spec.getTargetCluster());
        Namespace namespace = cluster.createNamespace(Output.of(spec.getName()), labels, annotations);
        Resources inside = new Resources(locals, cluster, namespace);

        Budget budget = Budget.of(spec.getResourceProfile());
        List<Resource> defaults = budget.hasDefaults() ? List.of(inside.createLimitRange(budget)) : List.of();
        if (budget.hasQuota()) {
            // After the defaults, so that there is no moment at which the quota refuses pods for lack of them.
            inside.createQuota(budget, defaults);
        }
        NamespaceNetwork network = spec.getNetworkConfig();
        if (network.getIsolateIngress()) {
            inside.createPolicy("ingress-policy", Policies.ingress(network));
        }
        if (network.getRestrictEgress()) {
            inside.createPolicy("egress-policy", Policies.egress(network));
        }

        NamespaceMesh mesh = spec.getServiceMeshConfig();
        return Outputs.builder()
                .namespace(spec.getName())
                .namespaceId(namespace.id())
                .resourceQuotasApplied(budget.hasQuota())
                .limitRangesApplied(budget.hasDefaults())
                .networkPoliciesApplied(network.getIsolateIngress() || network.getRestrictEgress())
                .serviceMeshEnabled(mesh.getEnabled())
                .serviceMeshType(mesh.getEnabled() ? mesh.getMeshType().name() : "")
                .podSecurityStandard(labels.getOrDefault(Switches.POD_SECURITY, ""))
                .labelsJson(Json.compact(labels))
                .annotationsJson(Json.compact(annotations));
    }

    private static Map<String, String> merged(
            Map<String, String> metadata, Map<String, String> spec, Map<String, String> switches) {
        Map<String, String> all = new TreeMap<>(metadata);
        all.putAll(spec);
        all.putAll(switches);
        return all;
    }

    private LimitRange createLimitRange(Budget budget) {
        LimitRangeItemArgs.Builder container =
                LimitRangeItemArgs.builder().type("Container").defaultRequest(budget.defaultRequests());
        if (!budget.defaultLimits().isEmpty()) {
            container.default_(budget.defaultLimits());
        }
        return new LimitRange(
                locals.resourceName("limits"),
                LimitRangeArgs.builder()
                        .metadata(metadata("limits"))
                        .spec(LimitRangeSpecArgs.builder()
                                .limits(container.build())
                                .build())
                        .build(),
                options(List.of()));
    }

    private void createQuota(Budget budget, List<Resource> after) {
        new ResourceQuota(
                locals.resourceName("quota"),
                ResourceQuotaArgs.builder()
                        .metadata(metadata("quota"))
                        .spec(ResourceQuotaSpecArgs.builder()
                                .hard(budget.quota())
                                .build())
                        .build(),
                options(after));
    }

    private void createPolicy(String role, NetworkPolicySpecArgs policy) {
        new NetworkPolicy(
                locals.resourceName(role),
                NetworkPolicyArgs.builder()
                        .metadata(metadata(role))
                        .spec(policy)
                        .build(),
                options(List.of()));
    }

    private ObjectMetaArgs metadata(String role) {
        String name = locals.spec().getName();
        return cluster.metadata(Output.of(name + "-" + role)).namespace(name).build();
    }

    private CustomResourceOptions options(List<Resource> after) {
        return cluster.options(
                        Stream.concat(Stream.of(namespace), after.stream()).toList())
                .build();
    }
}
