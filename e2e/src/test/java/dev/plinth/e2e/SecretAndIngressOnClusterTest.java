package dev.plinth.e2e;

import static dev.plinth.e2e.harness.ControlPlane.base64;
import static dev.plinth.e2e.harness.Workspace.manifest;
import static org.assertj.core.api.Assertions.assertThat;

import dev.plinth.core.syntax.Data;
import dev.plinth.e2e.harness.ControlPlane;
import dev.plinth.e2e.harness.Run;
import dev.plinth.e2e.harness.Scratch;
import dev.plinth.e2e.harness.SimulatedGatewayController;
import dev.plinth.e2e.harness.Stack;
import dev.plinth.e2e.harness.Workspace;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Secrets, and a workload's ingress, on a real API server. The Gateway's controller and CRDs are simulated. */
@Tag("long")
class SecretAndIngressOnClusterTest {
    private static final String SECRETS = "/api/v1/namespaces/default/secrets";
    private static final String FIRST = Stack.MARKER + "-first";
    private static final String SECOND = Stack.MARKER + "-second";

    /** A Secret, and an object of another stack that repeats its revision. */
    private static final String FOLLOWED =
            manifest("KubernetesSecret", "keys", "opaque: {data: {token: {fromEnv: TOKEN}}}")
                    + manifest(
                            "KubernetesSecret",
                            "follower",
                            "annotations: {follows: {$expr: '${KubernetesSecret.keys.revision}'}}, opaque: {emptyKeys: [none]}");

    private final ControlPlane cluster = ControlPlane.get();
    private final Workspace shop = new Workspace().write("plinth.yaml", "name: shop");

    SecretAndIngressOnClusterTest() {
        shop.use(cluster);
        shop.environment().put("TOKEN", FIRST);
    }

    private String inSecret(String name, Object... path) {
        return Data.textAt(cluster.read(SECRETS + "/" + name), path);
    }

    private void assertNoValueIn(Run... runs) {
        StringBuilder seen = new StringBuilder(Scratch.readAll(shop.home()) + Scratch.readAll(shop.folder()));
        for (Run run : runs) {
            seen.append(run.output());
        }
        assertThat(seen).doesNotContain(Stack.MARKER, base64(FIRST), base64(SECOND));
    }

    private static String workload(String name, String ingress) {
        return manifest(
                "KubernetesDeployment",
                name,
                "namespace: default, pod: {restartOn: [{$expr: '${KubernetesSecret.api.revision}'}]},"
                        + " container: {app: {image: {repo: web, tag: '1'}, ports: [{name: http, containerPort: 8080}]}},"
                        + " ingress: {enabled: true, " + ingress + "}");
    }

    private static String site(String variable, String prefix, String host) {
        return manifest("KubernetesSecret", "api", "opaque: {data: {token: {fromEnv: " + variable + "}}}")
                + manifest("KubernetesGatewayClass", "istio", "controllerName: example.org/simulated")
                + manifest(
                        "KubernetesGateway",
                        "public",
                        "namespace: default, gatewayClassName: istio, listeners:"
                                + " [{name: http, port: 80, protocol: HTTP}, {name: inner, port: 8080, protocol: HTTP}]")
                + workload(
                        "shared",
                        "hostname: shop.example.org, pathPrefix: " + prefix
                                + ", gateway: {name: {valueFrom: {name: public}}, listener: inner, redirectFrom: http}")
                + workload("alone", "hostname: " + host);
    }

    @Test
    void workloadsWithAnIngressPassTheLifecycleCheckAndRollWithTheirSecret() {
        try (ControlPlane own = ControlPlane.start();
                SimulatedGatewayController unused = new SimulatedGatewayController(own, "203.0.113.9")) {
            SimulatedGatewayController.installDefinitions(own, "v1.5.1");
            shop.use(own);
            shop.environment().put("RENEWED", SECOND);
            // Nothing issues the certificate, and no stack waits for that.
            own.defineFreeForm("cert-manager.io", "Certificate", "certificates");
            shop.write("a.yaml", site("TOKEN", "/api", "admin.example.org"));
            Path edited =
                    Scratch.write(Scratch.folder().resolve("a.yaml"), site("RENEWED", "/v2", "staff.example.org"));

            Run check = shop.plinth("lifecycle --yes --format json --update " + edited + " .")
                    .passedEveryStep();

            assertThat(Data.listAt(own.read("/api/v1/namespaces/default/events"), "items"))
                    .as("the replica sets of one workload")
                    .filteredOn(event -> Data.textAt(event, "message").startsWith("Scaled up replica set shared-"))
                    .hasSize(2);
            assertThat(Data.listAt(own.read(SimulatedGatewayController.API + "/httproutes"), "items"))
                    .isEmpty();
            assertNoValueIn(check);
        }
    }

    @Test
    void aNewValueIsAnUpdateThatOtherStacksFollow() {
        shop.write("a.yaml", FOLLOWED).plinth("up --yes .").succeeded();
        String uid = inSecret("keys", "metadata", "uid");
        String first = inSecret("follower", "metadata", "annotations", "follows");
        shop.plinth("preview --refresh --expect-no-changes .").succeeded();

        shop.environment().put("TOKEN", SECOND);
        Run preview = shop.plinth("preview .").succeeded();
        Run up = shop.plinth("up --yes .").succeeded();

        assertThat(inSecret("keys", "data", "token")).isEqualTo(base64(SECOND));
        assertThat(inSecret("keys", "metadata", "uid")).isEqualTo(uid);
        String second = inSecret("follower", "metadata", "annotations", "follows");
        assertThat(second).matches("[0-9a-f]{32}").isNotEqualTo(first);
        assertThat(preview.out()).contains(first, second);

        shop.edit("a.yaml", "{name: keys}", "{name: keys, labels: {team: checkout}}");
        assertThat(shop.plinth("up --yes .").succeeded().out()).containsPattern("unchanged +KubernetesSecret/follower");
        assertNoValueIn(preview, up);
        assertThat(Scratch.readAll(shop.home())).as("the revision's key").doesNotContain(uid);
    }

    @Test
    void theSandboxGivesARevisionToo() {
        shop.write("a.yaml", FOLLOWED).plinth("up --sandbox --yes .").succeeded();
        shop.plinth("preview --sandbox --expect-no-changes .").succeeded();

        shop.edit("a.yaml", "fromEnv: TOKEN", "fromEnv: OTHER");
        assertThat(shop.plinth("preview --sandbox .").succeeded().out())
                .containsPattern("follows.*[0-9a-f]{32}.* -> .*[0-9a-f]{32}");

        // A value that no preview can know is followed in the same run.
        shop.write(
                "registry.yaml",
                manifest(
                        "DigitalOceanContainerRegistry",
                        "images",
                        "name: images, subscriptionTier: basic, region: fra1, pullCredentials: true"));
        shop.edit(
                "a.yaml", "{fromEnv: OTHER}", "{$expr: '${DigitalOceanContainerRegistry.images.docker_config_json}'}");
        assertThat(shop.plinth("up --sandbox --yes .").succeeded().out()).containsPattern("follows.*\\[unknown]");
        shop.plinth("preview --sandbox --expect-no-changes .").succeeded();
    }

    @Test
    void anImmutableSecretIsReplacedOnlyWithPermission() {
        shop.write(
                "a.yaml",
                manifest("KubernetesSecret", "fixed", "immutable: true, opaque: {data: {token: {fromEnv: TOKEN}}}"));
        shop.plinth("up --yes .").succeeded();

        shop.environment().put("TOKEN", SECOND);
        assertThat(shop.plinth("up --yes .").failed().err()).contains("--allow-replace");
        assertThat(inSecret("fixed", "data", "token")).isEqualTo(base64(FIRST));
        shop.plinth("up --yes --allow-replace fixed .").succeeded();
        assertThat(inSecret("fixed", "data", "token")).isEqualTo(base64(SECOND));

        shop.edit("a.yaml", "immutable: true, ", "");
        shop.plinth("up --yes --allow-replace fixed .").succeeded();
        assertThat(cluster.read(SECRETS + "/fixed")).doesNotContainKey("immutable");

        shop.edit("a.yaml", "{data:", "{binaryData:");
        Run refused = shop.plinth("up --yes .").failed();
        assertThat(refused.err()).contains("a.yaml:5", "the value of token is not Base64");
        assertNoValueIn(refused);
    }

    @Test
    void aSecretIsImportedAndAdoptedWithNoValueShown() {
        cluster.change("POST", SECRETS, """
                metadata:
                  name: old
                  labels: {team: checkout}
                  annotations:
                    kubectl.kubernetes.io/last-applied-configuration: '{"apiVersion":"v1","kind":"Secret","metadata":{"name":"old"},"stringData":{"token":"%s"}}'
                stringData: {token: %s, none: ''}
                data: {store: /wA=}
                """.formatted(FIRST, FIRST));
        Map<String, Object> before = cluster.read(SECRETS + "/old");
        Run imported = shop.plinth("import KubernetesSecret default/old").succeeded();
        shop.environment().putAll(Map.of("OLD_TOKEN", FIRST, "OLD_STORE", "/wA="));

        Run up = shop.write("a.yaml", imported.out()).plinth("up --yes .").succeeded();

        assertThat(inSecret("old", "metadata", "uid")).isEqualTo(Data.textAt(before, "metadata", "uid"));
        assertThat(cluster.read(SECRETS + "/old").get("data")).isEqualTo(before.get("data"));
        assertThat(inSecret("old", "metadata", "labels", "team")).isEqualTo("checkout");
        shop.plinth("preview --refresh --expect-no-changes .").succeeded();
        assertNoValueIn(imported, up);
    }
}
