package dev.plinth.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plinth.core.syntax.Data;
import dev.plinth.e2e.harness.ControlPlane;
import dev.plinth.e2e.harness.ReleaseMirror;
import dev.plinth.e2e.harness.Stack;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("engine")
class KubernetesMultusTest {
    private static final String KIND = "KubernetesMultus";
    private static final String FILE = "deployments/multus-daemonset-thick.yml";
    private static final String DEFINITION =
            "/apis/apiextensions.k8s.io/v1/customresourcedefinitions/network-attachment-definitions.k8s.cni.cncf.io";
    private static final String DAEMONS = "/apis/apps/v1/namespaces/kube-system/daemonsets/kube-multus-ds";
    private static final String ATTACHMENTS =
            "/apis/k8s.cni.cncf.io/v1/namespaces/default/network-attachment-definitions";

    private final ControlPlane cluster = ControlPlane.get();

    private Object pods(Object... steps) {
        return Data.at(Data.at(cluster.read(DAEMONS), "spec", "template", "spec"), steps);
    }

    private List<Object> images() {
        return List.of(pods("containers", 0, "image"), pods("initContainers", 0, "image"));
    }

    @Test
    void pinsBothImagesAndKeepsOthersAttachments() throws IOException {
        try (ReleaseMirror mirror = new ReleaseMirror().publish("v4.2.4", FILE).publish("v4.3.0", FILE);
                Stack stack = Stack.onCluster("kubernetes/multus")) {
            String first = mirror.manifest(KIND, "version: 4.2.4\nbridgeName: br0");
            stack.preview(first).succeeded();
            stack.up(first).succeeded();
            List<String> uids = cluster.uids(DEFINITION, DAEMONS, ATTACHMENTS + "/br0");
            assertThat(images()).containsOnly("example.invalid/multus-cni:v4.2.4-thick");
            Object config =
                    Data.parse("config.json", Data.textAt(cluster.read(ATTACHMENTS + "/br0"), "spec", "config"));
            assertThat(Data.at(config, "plugins", 0))
                    .isEqualTo(Map.of("type", "bridge", "bridge", "br0", "ipam", Map.of()));
            stack.assertSettled();

            stack.up(mirror.manifest(
                            KIND, "bridgeName: br0\nnetnsPath: /var/run/netns\nresources: {limits: {memory: 1Gi}}"))
                    .succeeded();
            assertThat(images()).containsOnly("example.invalid/multus-cni:v4.3.0-thick");
            assertThat(pods("volumes", 0, "hostPath", "path")).isEqualTo("/var/run/netns");
            assertThat(pods("containers", 0, "resources", "limits")).isEqualTo(Map.of("memory", "1Gi"));
            assertThat(cluster.uids(DEFINITION, DAEMONS, ATTACHMENTS + "/br0")).isEqualTo(uids);

            cluster.change(
                    "POST",
                    ATTACHMENTS,
                    "{apiVersion: k8s.cni.cncf.io/v1, kind: NetworkAttachmentDefinition, metadata: {name: theirs}}");
            stack.destroy();
            cluster.awaitGone(DAEMONS);
            cluster.awaitGone(ATTACHMENTS + "/br0");

            stack.up(first).succeeded();
            assertThat(cluster.read(ATTACHMENTS + "/theirs")).isNotEmpty();
            assertThat(Data.at(
                            cluster.read(DEFINITION),
                            "spec",
                            "versions",
                            0,
                            "schema",
                            "openAPIV3Schema",
                            "description"))
                    .as("a second install takes the CRD over")
                    .isEqualTo("Of v4.2.4.");

            stack.destroy();
            cluster.awaitGone(DAEMONS);
        }
    }
}
