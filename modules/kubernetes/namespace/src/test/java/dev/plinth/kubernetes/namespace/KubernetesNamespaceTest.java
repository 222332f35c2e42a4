package dev.plinth.kubernetes.namespace;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.entry;

import dev.plinth.core.syntax.Data;
import dev.plinth.runtime.plan.Plan;
import dev.plinth.testkit.KindChecks;
import dev.plinth.testkit.Trial;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.DynamicNode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class KubernetesNamespaceTest {
    private static final String CUSTOM = "spec.resourceProfile.custom";

    private static Trial trial(String more) {
        return Trial.ofSpec(new Registration(), "name: shop\n" + more);
    }

    private static Trial custom(String amounts) {
        return trial("resourceProfile: {custom: {" + amounts + "}}");
    }

    private static Map<String, @Nullable Object> onNamespace(Plan plan, String field) {
        return Data.mapAt(plan.resource("namespace").input("metadata", field));
    }

    @TestFactory
    Stream<DynamicNode> passesTheChecksOfEveryKind() {
        return KindChecks.of(new Registration()).all();
    }

    @ParameterizedTest
    @CsvSource({
        "small, 2 4 4Gi 8Gi 20 10 50 50 5 2",
        "medium, 4 8 8Gi 16Gi 50 20 100 100 10 3",
        "large, 8 16 16Gi 32Gi 100 40 200 200 20 5",
        "xlarge, 16 32 32Gi 64Gi 200 80 400 400 40 10"
    })
    void aPresetSetsItsQuotaAfterDefaultsForContainers(String preset, String amounts) {
        Plan.Resource quota =
                trial("resourceProfile: {preset: " + preset + "}").plan().resource("quota");

        assertThat(Stream.of(
                                "requests.cpu",
                                "limits.cpu",
                                "requests.memory",
                                "limits.memory",
                                "pods",
                                "services",
                                "configmaps",
                                "secrets",
                                "persistentvolumeclaims",
                                "services.loadbalancers")
                        .map(key -> Data.textAt(quota.inputs(), "spec", "hard", key))
                        .collect(joining(" ")))
                .isEqualTo(amounts);
        assertThat(quota.dependsOn()).containsExactlyInAnyOrder("namespace", "limits");
    }

    @Test
    void zeroIsAQuotaAndAbsentIsNone() {
        Plan plan = custom("objectCounts: {loadBalancers: 0, persistentVolumeClaims: 0}")
                .plan();

        assertThat(plan.resource("quota").input("spec", "hard"))
                .isEqualTo(Map.of("services.loadbalancers", "0", "persistentvolumeclaims", "0"));
        assertThat(plan.outputs())
                .contains(entry("resource_quotas_applied", true), entry("limit_ranges_applied", false));
    }

    @Test
    void defaultsAloneMakeNoQuotaAndALimitStandsInForItsRequest() {
        Plan plan = custom("defaultLimits: {defaultCpuLimit: 1}").plan();

        assertThat(plan.resources()).extracting(Plan.Resource::name).doesNotContain("quota");
        assertThat(plan.resource("limits").input("spec", "limits", 0))
                .isEqualTo(Map.of(
                        "type", "Container", "default", Map.of("cpu", "1"), "defaultRequest", Map.of("cpu", "1")));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ''                                                                      | warning | ''
            cpu: {requests: 1}                                                      | warning | .cpu.requests
            memory: {limits: 1Gi}, defaultLimits: {defaultMemoryRequest: 1Mi}       | warning | .memory.limits
            cpu: {requests: 2, limits: 1}, defaultLimits: {defaultCpuLimit: 1}      | error   | .cpu.requests
            defaultLimits: {defaultMemoryRequest: 1Gi, defaultMemoryLimit: 1G}      | error   | .defaultLimits.defaultMemoryRequest
            cpu: {requests: 1}, defaultLimits: {defaultCpuLimit: 2}                 | error   | .defaultLimits.defaultCpuLimit
            """)
    void findsAmountsThatWouldNotWork(String amounts, String severity, String field) {
        assertThat(custom(amounts).summary())
                .singleElement()
                .asString()
                .startsWith(severity)
                .endsWith(CUSTOM + field);
    }

    @Test
    void isolationAloneLetsInOnlyTheNamespacesOwnPods() {
        assertThat(trial("networkConfig: {isolateIngress: true}")
                        .plan()
                        .resource("ingress-policy")
                        .input("spec", "ingress"))
                .isEqualTo(List.of(Map.of("from", List.of(Map.of("podSelector", Map.of())))));
    }

    @Test
    void restrictedEgressKeepsDnsOverUdpAndTcp() {
        Plan.Resource policy =
                trial("networkConfig: {restrictEgress: true}").plan().resource("egress-policy");

        assertThat(policy.input("spec", "egress", 0, "ports"))
                .isEqualTo(List.of(Map.of("protocol", "UDP", "port", 53L), Map.of("protocol", "TCP", "port", 53L)));
        assertThat(policy.input("spec", "egress", 1)).isEqualTo(Map.of("to", List.of(Map.of("podSelector", Map.of()))));
    }

    @Test
    void istioIsAskedThroughExactlyOneLabel() {
        assertThat(onNamespace(
                        trial("serviceMeshConfig: {enabled: true, meshType: istio}")
                                .plan(),
                        "labels"))
                .containsEntry("istio-injection", "enabled")
                .doesNotContainKey("istio.io/rev");
        assertThat(onNamespace(
                        trial("serviceMeshConfig: {enabled: true, meshType: istio, revisionTag: canary}")
                                .plan(),
                        "labels"))
                .containsEntry("istio.io/rev", "canary")
                .doesNotContainKey("istio-injection");
    }

    @Test
    void linkerdIsAskedThroughAnAnnotation() {
        Plan plan =
                trial("serviceMeshConfig: {enabled: true, meshType: linkerd}").plan();

        assertThat(onNamespace(plan, "annotations")).containsEntry("linkerd.io/inject", "enabled");
        assertThat(plan.outputs()).contains(entry("service_mesh_enabled", true), entry("service_mesh_type", "linkerd"));
    }

    @Test
    void aMeshThatIsOffChangesNothingAndSaysSo() {
        Trial trial = trial("serviceMeshConfig: {meshType: istio}");

        assertThat(trial.summary()).containsExactly("warning rule.enabled.off spec.serviceMeshConfig.enabled");
        assertThat(trial.plan()).isEqualTo(trial("").plan());
    }

    @ParameterizedTest
    @ValueSource(strings = {"default", "kube-system", "kube-public", "kube-node-lease"})
    void refusesABuiltInNamespace(String name) {
        assertThat(Trial.ofSpec(new Registration(), "name: " + name).summary())
                .containsExactly("error rule.built_in spec.name");
    }
}
