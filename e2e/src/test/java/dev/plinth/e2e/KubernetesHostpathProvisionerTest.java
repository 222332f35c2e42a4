package dev.plinth.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plinth.core.syntax.Data;
import dev.plinth.core.syntax.Json;
import dev.plinth.e2e.harness.ControlPlane;
import dev.plinth.e2e.harness.ReleaseMirror;
import dev.plinth.e2e.harness.SimulatedOperator;
import dev.plinth.e2e.harness.Stack;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("engine")
class KubernetesHostpathProvisionerTest {
    private static final String KIND = "KubernetesHostpathProvisioner";
    private static final String[] FILES = {"webhook.yaml", "operator.yaml"};
    private static final String DEFINITION =
            "/apis/apiextensions.k8s.io/v1/customresourcedefinitions/hostpathprovisioners.hostpathprovisioner.kubevirt.io";
    private static final String WEBHOOK =
            "/apis/admissionregistration.k8s.io/v1/validatingwebhookconfigurations/hostpath-check";
    private static final String OPERATOR = "/apis/apps/v1/namespaces/volumes/deployments/hostpath-provisioner-operator";
    private static final String PROVISIONER =
            "/apis/hostpathprovisioner.kubevirt.io/v1beta1/hostpathprovisioners/hostpath-provisioner";
    private static final String CLASS = "/apis/storage.k8s.io/v1/storageclasses/hostpath";
    private static final String[] LASTING = {DEFINITION, WEBHOOK, OPERATOR, PROVISIONER};

    private final ControlPlane cluster = ControlPlane.get();
    private final AtomicBoolean askedTooEarly = new AtomicBoolean();

    /** Simulates cert-manager's injector, which takes a moment. */
    private void injectCertificate() {
        Map<String, Object> webhook = Data.mapAt(cluster.read(WEBHOOK), "webhooks", 0);
        Map<String, Object> client = Data.mapAt(webhook, "clientConfig");
        if (!webhook.isEmpty() && client.putIfAbsent("caBundle", "c2ltdWxhdGVk") == null) {
            LockSupport.parkNanos(Duration.ofSeconds(1).toNanos());
            askedTooEarly.compareAndSet(false, !cluster.read(PROVISIONER).isEmpty());
            webhook.put("clientConfig", client);
            cluster.change("PATCH", WEBHOOK, Json.compact(Map.of("webhooks", List.of(webhook))));
        }
    }

    private List<String> images() {
        Object container = Data.at(cluster.read(OPERATOR), "spec", "template", "spec", "containers", 0);
        return Stream.concat(
                        Stream.of(Data.textAt(container, "image")),
                        Data.listAt(container, "env").stream().map(variable -> Data.textAt(variable, "value")))
                .map(image -> image.replace("example.invalid/", ""))
                .toList();
    }

    @Test
    void movesItsWebhookPinsItsImagesAndReplacesOnlyItsClass() throws IOException {
        try (ReleaseMirror mirror =
                        new ReleaseMirror().publish("v0.20.0", FILES).publish("v0.25.2", FILES);
                SimulatedOperator unused =
                        new SimulatedOperator(OPERATOR, PROVISIONER, "observedVersion").also(this::injectCertificate);
                Stack stack = Stack.onCluster("kubernetes/hostpath-provisioner")) {
            String spec = "namespace: volumes\ntimeoutSeconds: 60\ndefault_path: /var/mnt\n";
            stack.up(mirror.manifest(KIND, spec + "version: 0.20.0")).succeeded();
            List<String> uids = cluster.uids(LASTING);
            assertThat(images())
                    .containsExactly(
                            "hostpath-provisioner-operator:v0.20.0",
                            "hostpath-csi-driver:v0.20.0",
                            "sidecar:v2",
                            "hostpath-provisioner");
            assertThat(Data.at(cluster.read(WEBHOOK), "webhooks", 0, "clientConfig", "service", "namespace"))
                    .isEqualTo("volumes");
            assertThat(Data.at(cluster.read(WEBHOOK), "metadata", "annotations", "cert-manager.io/inject-ca-from"))
                    .isEqualTo("volumes/check");
            assertThat(Data.at(cluster.read(PROVISIONER), "spec", "storagePools"))
                    .isEqualTo(List.of(Map.of("name", "local", "path", "/var/mnt")));
            assertThat(cluster.read(CLASS))
                    .containsEntry("parameters", Map.of("storagePool", "local"))
                    .containsEntry("volumeBindingMode", "WaitForFirstConsumer");
            stack.assertSettled();

            stack.up(mirror.manifest(KIND, spec + "reclaimPolicy: Retain")).succeeded();
            assertThat(images()).contains("hostpath-provisioner-operator:v0.25.2", "hostpath-csi-driver:v0.25.2");
            assertThat(cluster.read(CLASS)).containsEntry("reclaimPolicy", "Retain");
            assertThat(cluster.uids(LASTING)).isEqualTo(uids);
            assertThat(askedTooEarly)
                    .as("the custom resource came before the webhook's CA")
                    .isFalse();

            stack.destroy();
            List.of(LASTING).forEach(cluster::awaitGone);
            cluster.awaitGone(CLASS);
        }
    }
}
