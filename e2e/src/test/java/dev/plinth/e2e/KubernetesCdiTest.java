package dev.plinth.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plinth.core.syntax.Data;
import dev.plinth.e2e.harness.ControlPlane;
import dev.plinth.e2e.harness.ReleaseMirror;
import dev.plinth.e2e.harness.SimulatedOperator;
import dev.plinth.e2e.harness.Stack;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("engine")
class KubernetesCdiTest {
    private static final String KIND = "KubernetesCdi";
    private static final String FILE = "cdi-operator.yaml";
    private static final String DEFINITION =
            "/apis/apiextensions.k8s.io/v1/customresourcedefinitions/cdis.cdi.kubevirt.io";
    private static final String ACCOUNT = "/api/v1/namespaces/cdi/serviceaccounts/cdi-operator";
    private static final String OPERATOR = "/apis/apps/v1/namespaces/cdi/deployments/cdi-operator";
    private static final String CDI = "/apis/cdi.kubevirt.io/v1beta1/cdis/cdi";
    private static final String[] ALL = {"/api/v1/namespaces/cdi", DEFINITION, ACCOUNT, OPERATOR, CDI};

    private final ControlPlane cluster = ControlPlane.get();

    @Test
    void installsAFileWithSlipsUpgradesAndLeavesNothing() throws IOException {
        try (ReleaseMirror mirror = new ReleaseMirror().publish("v1.60.3", FILE).publish("v1.66.0", FILE);
                SimulatedOperator unused = new SimulatedOperator(OPERATOR, CDI, "observedVersion");
                Stack stack = Stack.onCluster("kubernetes/cdi")) {
            assertThat(stack.up(mirror.manifest(KIND, "version: 1.60.3\ntimeoutSeconds: 60"))
                            .succeeded()
                            .output())
                    .doesNotContain("dropped");
            List<String> uids = cluster.uids(ALL);
            assertThat(Data.mapAt(cluster.read(ACCOUNT), "metadata", "labels"))
                    .containsEntry("bare", "")
                    .containsEntry("repeated", "last");
            assertThat(Data.mapAt(cluster.read(CDI), "spec"))
                    .containsEntry("uninstallStrategy", "BlockUninstallIfWorkloadsExist")
                    .containsEntry("config", Map.of("featureGates", List.of("HonorWaitForFirstConsumer")));
            assertThat(Data.listAt(cluster.read(OPERATOR), "spec", "template", "spec", "tolerations"))
                    .hasSize(1);
            stack.assertSettled();

            // The CRD of these releases has no scratchSpaceStorageClass.
            String edited =
                    "timeoutSeconds: 60\nworkloads: {nodeSelector: {pool: metal}}\nscratchSpaceStorageClass: fast";
            assertThat(stack.up(mirror.manifest(KIND, edited)).succeeded().output())
                    .contains("the cluster dropped spec.config.scratchSpaceStorageClass");
            assertThat(Data.at(cluster.read(CDI), "status", "observedVersion")).isEqualTo("v1.66.0");
            assertThat(Data.at(cluster.read(CDI), "spec", "workload", "nodeSelector", "pool"))
                    .isEqualTo("metal");

            mirror.publish("v1.66.1", text -> text.replace("kind: Deployment", "kind: StatefulSet"), FILE);
            assertThat(stack.up(mirror.manifest(KIND, "version: 1.66.1"))
                            .failed()
                            .output())
                    .contains("STACK_INPUT:5:", "there is no Deployment.apps/cdi-operator in http://");
            assertThat(cluster.uids(ALL)).as("nothing was replaced or deleted").isEqualTo(uids);

            stack.destroy();
            List.of(ALL).forEach(cluster::awaitGone);
        }
    }
}
