package dev.plinth.e2e;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.entry;

import dev.plinth.core.syntax.Data;
import dev.plinth.e2e.harness.ControlPlane;
import dev.plinth.e2e.harness.HelmRepository;
import dev.plinth.e2e.harness.Stack;
import java.io.IOException;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("engine")
class PrometheusTest {
    private static final String NAMESPACE = "/api/v1/namespaces/metrics";
    private static final String SERVER =
            "/apis/monitoring.coreos.com/v1/namespaces/metrics/prometheuses/kube-prometheus-stack-prometheus";

    private final ControlPlane cluster = ControlPlane.get();

    private static String manifest(HelmRepository charts, String more) {
        return """
                apiVersion: plinth.dev/v1
                kind: KubernetesPrometheus
                metadata: {name: metrics}
                spec:
                  namespace: metrics
                  createNamespace: true
                  version: 62.7.0
                  chartRepository: %s
                """.formatted(charts.url()) + more.indent(2);
    }

    @Test
    void installsTheStackWithShortNamesAndKeepsThePasswordSecret() throws IOException {
        try (HelmRepository charts = new HelmRepository().add("prometheus", "kube-prometheus-stack", "62.7.0");
                Stack stack = Stack.onCluster("kubernetes/prometheus").with("PASSWORD", Stack.MARKER)) {
            stack.up(manifest(charts, "storage: {size: 5Gi}\ngrafanaAdminPassword: {fromEnv: PASSWORD}"))
                    .succeeded();
            Map<String, Object> outputs = stack.outputs();
            String secret = Data.textAt(outputs, "grafana_admin_secret_name");
            assertThat(password(secret)).isEqualTo(Stack.MARKER);
            assertThat(outputs).containsEntry("grafana_url", "http://grafana.metrics.svc:80");
            assertThat(Data.mapAt(cluster.read(NAMESPACE + "/services/grafana"), "spec", "ports", 0))
                    .contains(entry("port", 80L), entry("targetPort", 3000L));
            assertThat(Data.at(
                            cluster.read(SERVER),
                            "spec",
                            "storage",
                            "volumeClaimTemplate",
                            "spec",
                            "resources",
                            "requests",
                            "storage"))
                    .isEqualTo("5Gi");
            assertThat(Data.mapAt(cluster.read(NAMESPACE), "metadata", "labels"))
                    .containsEntry("pod-security.kubernetes.io/enforce", "privileged");
            stack.assertSettled();

            stack.up(manifest(charts, "retentionDays: 30\nopenunisonEnabled: true"))
                    .succeeded();
            assertThat(Data.at(cluster.read(SERVER), "spec", "retention")).isEqualTo("30d");
            assertThat(Data.at(
                            cluster.helmRelease("metrics", "kube-prometheus-stack"),
                            "config",
                            "grafana",
                            "grafana.ini",
                            "auth.proxy",
                            "enabled"))
                    .isEqualTo(true);
            assertThat(password(secret)).as("not the chart's well-known one").isEqualTo("made-up");

            stack.destroy();
            cluster.awaitGone(NAMESPACE);
        }
    }

    private String password(String secret) {
        return cluster.secret("metrics", secret, "admin-password");
    }
}
