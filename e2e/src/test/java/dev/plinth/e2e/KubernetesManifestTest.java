package dev.plinth.e2e;

import static dev.plinth.e2e.harness.ControlPlane.base64;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.plinth.core.syntax.Data;
import dev.plinth.e2e.harness.ControlPlane;
import dev.plinth.e2e.harness.Scratch;
import dev.plinth.e2e.harness.Stack;
import dev.plinth.e2e.harness.WebServer;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("engine")
class KubernetesManifestTest {
    private static final String MODULE = "kubernetes/manifest";
    private static final String DEFINITIONS = "/apis/apiextensions.k8s.io/v1/customresourcedefinitions";

    private final ControlPlane cluster = ControlPlane.get();

    private static String manifest(String spec, String... objects) {
        return "apiVersion: plinth.dev/v1\nkind: KubernetesManifest\nmetadata: {name: objects}\nspec:\n"
                + spec.indent(2) + "  manifestYaml: |\n"
                + String.join("\n---\n", objects).indent(4);
    }

    /** A CRD with the versions v1beta1 and v1. */
    private static String definition(String kind, String scope, String description) {
        String schema = """
                {"openAPIV3Schema": {"type": "object", "description": "%s", "x-kubernetes-preserve-unknown-fields": true}}""".formatted(description);
        return """
                {"apiVersion": "apiextensions.k8s.io/v1", "kind": "CustomResourceDefinition",
                 "metadata": {"name": "%2$s.example.com"},
                 "spec": {"group": "example.com", "scope": "%3$s", "names": {"kind": "%1$s", "plural": "%2$s"},
                  "versions": [{"name": "v1beta1", "served": true, "storage": false, "schema": %4$s},
                               {"name": "v1", "served": true, "storage": true, "schema": %4$s}]}}
                """.formatted(kind, kind.toLowerCase(Locale.ROOT) + "s", scope, schema);
    }

    private String secret(String key) {
        return cluster.secret("objects", "login", key);
    }

    @Test
    void deploysFromEverySourceEditsInPlaceAndLeavesNothing() throws IOException {
        // Its scope is unknown to the module, since it is defined by someone else.
        cluster.send("POST", DEFINITIONS, definition("Zone", "Cluster", "A zone."));
        String large = definition("Widget", "Namespaced", "long ".repeat(60_000));
        Path file = Scratch.write(Scratch.folder().resolve("objects.yaml"), """
                apiVersion: v1
                kind: List
                items:
                  - {apiVersion: v1, kind: ServiceAccount, metadata: {name: robot, namespace: beside}}
                  - {apiVersion: v1, kind: Namespace, metadata: {name: beside}}
                  - {apiVersion: example.com/v1, kind: Zone, metadata: {name: north}}
                """);
        String login =
                "{apiVersion: v1, kind: Secret, metadata: {name: login}, stringData: {plain: %s}, data: {coded: %s}}"
                        .formatted(Stack.MARKER, base64(Stack.MARKER));
        String settings = "{apiVersion: v1, kind: ConfigMap, metadata: {name: settings}, data: {mode: %s}}";
        String widget =
                "{apiVersion: example.com/%s, kind: Widget, metadata: {name: one}, spec: {id: 356136738, parts: []}}";
        String spare = "{apiVersion: v1, kind: ConfigMap, metadata: {name: spare}}";
        List<String> paths = List.of(
                "/api/v1/namespaces/objects/configmaps/settings",
                "/apis/example.com/v1/namespaces/objects/widgets/one",
                "/api/v1/namespaces/objects/secrets/login",
                "/api/v1/namespaces/beside/serviceaccounts/robot",
                "/apis/example.com/v1/zones/north",
                DEFINITIONS + "/widgets.example.com");

        try (WebServer web = new WebServer().serve("/crd.json", large);
                Stack stack = Stack.onCluster(MODULE).with("HIDDEN", Stack.MARKER)) {
            String url = "http://" + web.authority() + "/crd.json";
            String sha256 = WebServer.sha256(large.getBytes(UTF_8));
            String spec = """
                    namespace: objects
                    createNamespace: true
                    files: [%s]
                    urls: [{url: "%s", sha256: %s}]
                    secretValues: {login/filled: {fromEnv: HIDDEN}}
                    """.formatted(file, url, sha256);
            String first = manifest(spec, widget.formatted("v1beta1"), settings.formatted("slow"), login, spare);
            assertThat(stack.preview(first).succeeded().output()).doesNotContain("dropped");
            assertThat(stack.up(first).succeeded().output()).doesNotContain("dropped");
            List<String> uids = cluster.uids(paths.toArray(String[]::new));

            assertThat(Data.mapAt(cluster.read(paths.get(1)), "spec"))
                    .isEqualTo(Map.of("id", 356_136_738L, "parts", List.of()));
            assertThat(Data.mapAt(cluster.read(paths.get(0)), "metadata", "labels"))
                    .containsEntry("plinth.dev/name", "objects");
            assertThat(List.of(secret("plain"), secret("coded"), secret("filled")))
                    .containsOnly(Stack.MARKER);
            assertThat(stack.outputs()).isEqualTo(Map.of("namespace", "objects", "downloads", Map.of(url, sha256)));
            stack.assertSettled();

            String second = manifest(spec, login, settings.formatted("fast"), widget.formatted("v1"));
            stack.with("HIDDEN", Stack.MARKER + "-new").up(second).succeeded();
            assertThat(Data.at(cluster.read(paths.get(0)), "data", "mode")).isEqualTo("fast");
            assertThat(secret("filled")).isEqualTo(Stack.MARKER + "-new");
            assertThat(cluster.read("/api/v1/namespaces/objects/configmaps/spare"))
                    .isEmpty();

            // The first digest would be served from the cache.
            String otherDigest = second.replace(sha256, WebServer.sha256(spare.getBytes(UTF_8)));
            assertThat(stack.up(otherDigest).failed().output()).contains("STACK_INPUT:8:", "another SHA-256");
            assertThat(cluster.uids(paths.toArray(String[]::new)))
                    .as("nothing was replaced or deleted")
                    .isEqualTo(uids);

            stack.destroy();
            paths.forEach(cluster::awaitGone);
            cluster.awaitGone("/api/v1/namespaces/objects");
            cluster.awaitGone("/api/v1/namespaces/beside");
        }
    }

    @Test
    void reportsAnUnknownFieldAndAdoptsNothing() throws IOException {
        String maps = "/api/v1/namespaces/default/configmaps";
        cluster.send("POST", maps, "{\"metadata\": {\"name\": \"theirs\"}, \"data\": {\"owner\": \"them\"}}");
        try (Stack stack = Stack.onCluster(MODULE)) {
            String ours = "{apiVersion: v1, kind: ConfigMap, metadata: {name: theirs}, data: {owner: us}}";
            String mistyped = """
                    apiVersion: apps/v1
                    kind: Deployment
                    metadata: {name: mistyped}
                    spec:
                      paused: false
                      selector: {matchLabels: {app: a}}
                      template:
                        metadata: {labels: {app: a}}
                        spec: {containers: [{name: a, image: example.invalid/a, comand: [run]}]}
                    """;
            assertThat(stack.up(manifest("namespace: default", mistyped))
                            .succeeded()
                            .output())
                    .containsOnlyOnce("the cluster dropped")
                    .contains("STACK_INPUT:9:22: warning: the cluster dropped spec.template.spec.containers[].comand");
            String corrected = manifest("namespace: default", mistyped.replace("comand", "command"));
            assertThat(stack.preview(corrected).succeeded().output()).doesNotContain("the cluster dropped");
            assertThat(stack.up(manifest("namespace: default", ours)).failed().output())
                    .contains("already exists");
            stack.destroy();
            assertThat(Data.at(cluster.read(maps + "/theirs"), "data", "owner")).isEqualTo("them");
        }
    }

    @Test
    void downloadsNothingInTheSandbox() throws IOException {
        try (WebServer empty = new WebServer();
                Stack stack = Stack.inSandbox(MODULE)) {
            String url = "http://" + empty.authority() + "/absent.yaml";
            stack.up(manifest(
                            "namespace: web\nurls: [" + url + "]", "{apiVersion: v1, kind: Pod, metadata: {name: a}}"))
                    .succeeded();
            assertThat(stack.resources()).containsKeys(url, "Pod/a");
        }
    }
}
