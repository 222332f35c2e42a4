package dev.plinth.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plinth.core.syntax.Data;
import dev.plinth.e2e.harness.ControlPlane;
import dev.plinth.e2e.harness.ReleaseMirror;
import dev.plinth.e2e.harness.Scratch;
import dev.plinth.e2e.harness.SimulatedOperator;
import dev.plinth.e2e.harness.Stack;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("engine")
class KubernetesKubeVirtTest {
    private static final String KIND = "KubernetesKubeVirt";
    private static final String FILE = "kubevirt-operator.yaml";
    private static final String NAMESPACE = "/api/v1/namespaces/virt";
    private static final String DEFINITION =
            "/apis/apiextensions.k8s.io/v1/customresourcedefinitions/kubevirts.kubevirt.io";
    private static final String BINDING = "/apis/rbac.authorization.k8s.io/v1/clusterrolebindings/virt-operator";
    private static final String OPERATOR = "/apis/apps/v1/namespaces/virt/deployments/virt-operator";
    private static final String KUBEVIRT = "/apis/kubevirt.io/v1/namespaces/virt/kubevirts/kubevirt";
    private static final String[] ALL = {NAMESPACE, DEFINITION, BINDING, OPERATOR, KUBEVIRT};
    private static final String ADMISSION = "/apis/admissionregistration.k8s.io/v1/";

    private final ControlPlane cluster = ControlPlane.get();

    /** Simulates KubeVirt's webhook in a cluster that has machines. */
    private void refuseRemovalUnlessAsked() {
        cluster.change("POST", ADMISSION + "validatingadmissionpolicies", """
                metadata: {name: simulated-machines}
                spec:
                  matchConstraints:
                    resourceRules: [{apiGroups: [kubevirt.io], apiVersions: [v1], operations: [DELETE], resources: [kubevirts]}]
                  validations:
                    - expression: oldObject.spec.uninstallStrategy != 'BlockUninstallIfWorkloadsExist'
                      message: simulated machines exist
                """);
        cluster.change("POST", ADMISSION + "validatingadmissionpolicybindings", """
                metadata: {name: simulated-machines}
                spec: {policyName: simulated-machines, validationActions: [Deny]}
                """);
        Scratch.waitUntil(
                () -> cluster.send("DELETE", KUBEVIRT + "?dryRun=All", "")
                        .body()
                        .contains("simulated machines exist"),
                () -> "a deletion is not refused: " + cluster.read(KUBEVIRT));
    }

    @Test
    void movesUpgradesAndRemovesMachinesOnlyWhenAsked() throws IOException {
        try (ReleaseMirror mirror = new ReleaseMirror().publish("v1.8.4", FILE).publish("v1.9.0", FILE);
                SimulatedOperator unused = new SimulatedOperator(OPERATOR, KUBEVIRT, "observedKubeVirtVersion");
                Stack stack = Stack.onCluster("kubernetes/kubevirt")) {
            String spec = "namespace: virt\ntimeoutSeconds: 60\ninfra: {nodeSelector: {pool: system}}\n";
            assertThat(stack.up(mirror.manifest(KIND, spec + "version: 1.8.4\nemulation: true"))
                            .succeeded()
                            .output())
                    .doesNotContain("dropped");
            List<String> uids = cluster.uids(ALL);
            Object pods = Data.at(cluster.read(OPERATOR), "spec", "template", "spec");
            assertThat(Data.mapAt(pods, "affinity", "nodeAffinity")).isEmpty();
            assertThat(Data.at(pods, "nodeSelector"))
                    .isEqualTo(Map.of("pool", "system", "kubernetes.io/os", "linux"))
                    .isEqualTo(Data.at(cluster.read(KUBEVIRT), "spec", "infra", "nodePlacement", "nodeSelector"));
            assertThat(Data.at(
                            cluster.read(KUBEVIRT), "spec", "configuration", "developerConfiguration", "useEmulation"))
                    .isEqualTo(true);
            assertThat(Data.at(cluster.read(BINDING), "subjects", 0, "namespace"))
                    .isEqualTo("virt");
            assertThat(Data.mapAt(cluster.read(NAMESPACE), "metadata", "labels"))
                    .containsEntry("pod-security.kubernetes.io/enforce", "privileged")
                    .containsEntry("example.com/from", "release");
            assertThat(cluster.read("/api/v1/namespaces/kubevirt")).isEmpty();
            stack.assertSettled();

            refuseRemovalUnlessAsked();
            assertThat(stack.pulumi("destroy", "--yes", "--skip-preview", "--continue-on-error")
                            .failed()
                            .output())
                    .contains("simulated machines exist");
            assertThat(cluster.uids(ALL))
                    .as("a refused destroy leaves everything")
                    .isEqualTo(uids);

            stack.up(mirror.manifest(KIND, spec + "featureGates: [Snapshot]\nuninstallStrategy: RemoveWorkloads"))
                    .succeeded();
            assertThat(Data.at(cluster.read(KUBEVIRT), "status", "observedKubeVirtVersion"))
                    .isEqualTo("v1.9.0");
            assertThat(Data.at(cluster.read(KUBEVIRT), "spec", "configuration", "developerConfiguration"))
                    .isEqualTo(Map.of("useEmulation", false, "featureGates", List.of("Snapshot")));
            assertThat(cluster.uids(ALL)).as("an upgrade replaces nothing").isEqualTo(uids);

            stack.destroy();
            List.of(ALL).forEach(cluster::awaitGone);
        }
    }
}
