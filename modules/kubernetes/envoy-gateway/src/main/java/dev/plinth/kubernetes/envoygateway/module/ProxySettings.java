package dev.plinth.kubernetes.envoygateway.module;

import dev.plinth.core.syntax.Json;
import dev.plinth.kubernetes.common.objects.ObjectResources;
import dev.plinth.kubernetes.envoygateway.KubernetesEnvoyGatewaySpec.Proxy;
import dev.plinth.kubernetes.envoygateway.Locals;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Maps {@code spec.proxy} to the spec of an EnvoyProxy. */
final class ProxySettings {
    /** Over nodes where it can, and for each Gateway by itself. */
    private static final List<Map<String, @Nullable Object>> SPREAD = List.of(Json.object(
            "maxSkew",
            1L,
            "topologyKey",
            "kubernetes.io/hostname",
            "whenUnsatisfiable",
            "ScheduleAnyway",
            "labelSelector",
            Map.of("matchLabels", Map.of("app.kubernetes.io/name", "envoy")),
            "matchLabelKeys",
            List.of(Names.GROUP + "/owning-gateway-namespace", Names.GROUP + "/owning-gateway-name")));

    private static final Map<String, Long> BUDGET = Map.of("maxUnavailable", 1L);

    private ProxySettings() {}

    static Map<String, @Nullable Object> of(Locals locals) {
        Proxy proxy = locals.spec().getProxy();
        Map<String, @Nullable Object> service = locals.inputsOf(proxy.getService());
        if (service.containsKey("sourceRanges")) {
            service.put("loadBalancerSourceRanges", service.remove("sourceRanges"));
        }

        Map<String, @Nullable Object> pod = Json.object();
        ObjectResources.addMissing(pod, "nodeSelector", proxy.getNodeSelectorMap());
        Map<String, @Nullable Object> deployment = Json.object("replicas", proxy.getReplicas());
        Map<String, @Nullable Object> kubernetes = Json.object("envoyDeployment", deployment, "envoyService", service);
        if (proxy.getReplicas() > 1) {
            pod.put("topologySpreadConstraints", SPREAD);
            kubernetes.put("envoyPDB", BUDGET);
        }
        ObjectResources.addMissing(deployment, "pod", pod);
        if (proxy.hasResources()) {
            deployment.put("container", Map.of("resources", locals.inputsOf(proxy.getResources())));
        }
        return Json.object("provider", Json.object("type", "Kubernetes", "kubernetes", kubernetes));
    }
}
