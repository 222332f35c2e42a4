package dev.plinth.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plinth.core.syntax.Data;
import dev.plinth.e2e.harness.ControlPlane;
import dev.plinth.e2e.harness.HelmRepository;
import dev.plinth.e2e.harness.OciRegistry;
import dev.plinth.e2e.harness.Scratch;
import dev.plinth.e2e.harness.Stack;
import dev.plinth.e2e.harness.WebServer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("engine")
class KubernetesHelmReleaseTest {
    private static final String MODULE = "kubernetes/helm-release";

    private final ControlPlane cluster = ControlPlane.get();

    private static String manifest(String name, String spec) {
        return "apiVersion: plinth.dev/v1\nkind: KubernetesHelmRelease\nmetadata: {name: " + name + "}\nspec:\n"
                + spec.indent(2);
    }

    @Test
    void carriesValuesAndSecretsToAChartFromAPrivateRepository() throws IOException {
        try (WebServer charts = new WebServer().requireLogin(Stack.MARKER + "-user", Stack.MARKER);
                Stack stack = Stack.onCluster(MODULE).with("HIDDEN", Stack.MARKER)) {
            charts.serve(
                            "/echo.tgz",
                            "application/gzip",
                            Files.readAllBytes(HelmRepository.pack("echo", "echo", "1.0.0")))
                    .serve(
                            "/index.yaml",
                            "{apiVersion: v1, entries: {echo: [{name: echo, version: 1.0.0, urls: [echo.tgz]}]}}");
            String chart = """
                    namespace: private
                    createNamespace: true
                    repo: http://%s
                    name: echo
                    version: 1.0.0
                    credentials: {username: %s-user, password: {fromEnv: HIDDEN}}
                    """.formatted(charts.authority(), Stack.MARKER);
            stack.up(manifest("web", chart + """
                            values:
                              count: 999999
                              list: []
                              object: {}
                              empty: {}
                              holes: [1, null]
                              auth.user: app
                              store: {kind: Secret}
                            secretValues:
                              auth.password: {fromEnv: HIDDEN}
                              store.key: {fromEnv: HIDDEN}
                            """)).succeeded();
            assertThat(Data.mapAt(cluster.helmRelease("private", "web"), "config"))
                    .isEqualTo(Map.of(
                            "count", 999_999L,
                            "list", List.of(),
                            "object", Map.of(),
                            "empty", Map.of(),
                            "holes", Arrays.asList(1L, null),
                            "auth", Map.of("user", "app", "password", Stack.MARKER),
                            "store", Map.of("kind", "Secret", "key", Stack.MARKER)));
            assertThat(cluster.secret("private", "web", "values"))
                    .contains(
                            "\"list\":[]",
                            "\"empty\":{}",
                            "\"object\":{\"kept\":\"default\"}",
                            "\"untouched\":\"default\"");
            assertThat(cluster.secret("private", "web", "count")).isEqualTo("999999");
            assertThat(stack.outputs()).isEqualTo(Map.of("namespace", "private", "release_name", "web"));
            stack.assertSettled();

            stack.up(manifest("web", chart)).succeeded();
            assertThat(Data.at(cluster.helmRelease("private", "web"), "version"))
                    .isEqualTo(2L);
            assertThat(Data.mapAt(cluster.helmRelease("private", "web"), "config"))
                    .as("the values, after the last was removed")
                    .isEmpty();

            stack.destroy();
            cluster.awaitGone("/api/v1/namespaces/private");
        }
    }

    @Test
    @Tag("long")
    void movesFromARegistryToALocalChartAndDeploysItsEdits() throws IOException, GeneralSecurityException {
        try (OciRegistry registry = new OciRegistry().add("echo", "echo", "1.0.0");
                Stack stack = Stack.onCluster(MODULE)
                        .with("SSL_CERT_FILE", registry.certificate().toString())) {
            String place = "namespace: default\nreleaseName: moving\n";
            assertThat(stack.up(manifest(
                                    "web",
                                    place + "repo: " + registry.url()
                                            + "\nname: echo\nversion: 1.0.0\nvalues: {count: 1000000}"))
                            .succeeded()
                            .output())
                    .contains("count reaches Helm as a float");
            assertThat(cluster.secret("default", "moving", "count")).isEqualTo("1e+06");

            Path chart = HelmRepository.pack("echo", "echo", "1.1.0").resolveSibling("echo");
            String local = manifest("web", place + "path: " + chart);
            stack.up(local).succeeded();
            stack.assertSettled();
            Scratch.write(chart.resolve("values.yaml"), "count: 7\n");
            stack.up(local).succeeded();
            assertThat(cluster.secret("default", "moving", "count")).isEqualTo("7");
            assertThat(Data.at(cluster.helmRelease("default", "moving"), "version"))
                    .isEqualTo(3L);

            stack.destroy();
            assertThat(cluster.helmRelease("default", "moving")).isEmpty();
            assertThat(cluster.read("/api/v1/namespaces/default/secrets/moving"))
                    .isEmpty();
        }
    }
}
