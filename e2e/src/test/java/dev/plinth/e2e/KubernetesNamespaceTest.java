package dev.plinth.e2e;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.entry;

import dev.plinth.core.syntax.Data;
import dev.plinth.e2e.harness.ControlPlane;
import dev.plinth.e2e.harness.Stack;
import java.io.IOException;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("engine")
class KubernetesNamespaceTest {
    private static final String NAMESPACE = "/api/v1/namespaces/fenced";
    private static final String QUOTA = NAMESPACE + "/resourcequotas/fenced-quota";
    private static final String POLICIES = "/apis/networking.k8s.io/v1/namespaces/fenced/networkpolicies/";
    private static final String POD = """
            {"metadata": {"name": "bare"}, "spec": {"hostNetwork": %s, "containers": [{"name": "app", "image": "app"}]}}
            """;

    private final ControlPlane cluster = ControlPlane.get();

    private static String manifest(String more) {
        return """
                apiVersion: plinth.dev/v1
                kind: KubernetesNamespace
                metadata: {name: fenced}
                spec:
                  name: fenced
                """ + more.indent(2);
    }

    @Test
    void fencesANamespaceInEditsItInPlaceAndLeavesNothing() throws IOException {
        try (Stack stack = Stack.onCluster("kubernetes/namespace")) {
            // The API server rewrites 1000m as 1, and 0.5Gi as 512Mi; that must not count as drift.
            stack.up(manifest("""
                    resourceProfile:
                      custom:
                        cpu: {requests: 2000m, limits: 4}
                        objectCounts: {loadBalancers: 0}
                        defaultLimits: {defaultCpuRequest: 250m, defaultCpuLimit: 1000m, defaultMemoryLimit: 0.5Gi}
                    networkConfig:
                      isolateIngress: true
                      allowedIngressNamespaces: [gateway]
                      restrictEgress: true
                      allowedEgressNamespaces: [istio-system]
                      allowedEgressCidrs: [203.0.113.0/24]
                    serviceMeshConfig: {enabled: true, meshType: istio}
                    podSecurityStandard: baseline
                    """)).succeeded();
            Object uid = Data.at(cluster.read(NAMESPACE), "metadata", "uid");
            assertThat(labels()).containsEntry("istio-injection", "enabled");
            assertThat(Data.at(cluster.read(QUOTA), "spec", "hard"))
                    .isEqualTo(Map.of("requests.cpu", "2", "limits.cpu", "4", "services.loadbalancers", "0"));
            assertPolicies();
            assertAdmission();
            assertThat(stack.outputs())
                    .contains(
                            entry("namespace_id", "fenced"),
                            entry("resource_quotas_applied", true),
                            entry("pod_security_standard", "baseline"));
            stack.assertSettled();

            stack.up(manifest("resourceProfile: {preset: small}")).succeeded();
            assertThat(Data.at(cluster.read(NAMESPACE), "metadata", "uid")).isEqualTo(uid);
            assertThat(labels()).doesNotContainKeys("istio-injection", "pod-security.kubernetes.io/enforce");
            assertThat(Data.mapAt(cluster.read(QUOTA), "spec", "hard"))
                    .contains(entry("pods", "20"), entry("services.loadbalancers", "2"));
            assertThat(Data.listAt(cluster.read(POLICIES), "items")).isEmpty();
            assertThat(defaultsOfABarePod())
                    .isEqualTo(Data.parse(
                            "expected.yaml",
                            "{requests: {cpu: 100m, memory: 128Mi}, limits: {cpu: 500m, memory: 512Mi}}"));

            stack.destroy();
            cluster.awaitGone(NAMESPACE);
        }
    }

    private Map<String, Object> labels() {
        return Data.mapAt(cluster.read(NAMESPACE), "metadata", "labels");
    }

    private void assertPolicies() {
        assertThat(Data.at(cluster.read(POLICIES + "fenced-ingress-policy"), "spec"))
                .isEqualTo(Data.parse("expected.yaml", """
                podSelector: {}
                policyTypes: [Ingress]
                ingress:
                  - from:
                      - podSelector: {}
                      - namespaceSelector: {matchLabels: {kubernetes.io/metadata.name: gateway}}
                """));
        assertThat(Data.at(cluster.read(POLICIES + "fenced-egress-policy"), "spec"))
                .isEqualTo(Data.parse("expected.yaml", """
                podSelector: {}
                policyTypes: [Egress]
                egress:
                  - to: [{namespaceSelector: {matchLabels: {kubernetes.io/metadata.name: kube-system}}}]
                    ports: [{protocol: UDP, port: 53}, {protocol: TCP, port: 53}]
                  - to:
                      - podSelector: {}
                      - namespaceSelector: {matchLabels: {kubernetes.io/metadata.name: istio-system}}
                      - ipBlock: {cidr: 203.0.113.0/24}
                """));
    }

    private void assertAdmission() {
        assertThat(Data.at(defaultsOfABarePod(), "requests")).isEqualTo(Map.of("cpu", "250m", "memory", "512Mi"));
        assertThat(tryToCreate("pods", POD.formatted(true))).contains("violates PodSecurity");
        assertThat(tryToCreate("services", """
                {"metadata": {"name": "public"}, "spec": {"type": "LoadBalancer", "ports": [{"port": 80}]}}
                """)).contains("exceeded quota");
    }

    private Object defaultsOfABarePod() {
        return Data.at(
                Data.parse("pod.json", tryToCreate("pods", POD.formatted(false))),
                "spec",
                "containers",
                0,
                "resources");
    }

    private String tryToCreate(String plural, String object) {
        return cluster.send("POST", NAMESPACE + "/" + plural + "?dryRun=All", object)
                .body();
    }
}
