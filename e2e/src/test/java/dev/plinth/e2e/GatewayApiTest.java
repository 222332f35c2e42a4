package dev.plinth.e2e;

import static dev.plinth.e2e.harness.SimulatedGatewayController.API;
import static dev.plinth.e2e.harness.SimulatedGatewayController.DEFINITIONS;
import static dev.plinth.e2e.harness.Workspace.manifest;
import static org.assertj.core.api.Assertions.assertThat;

import dev.plinth.core.syntax.Data;
import dev.plinth.e2e.harness.ControlPlane;
import dev.plinth.e2e.harness.ReleaseMirror;
import dev.plinth.e2e.harness.Scratch;
import dev.plinth.e2e.harness.SimulatedGatewayController;
import dev.plinth.e2e.harness.Workspace;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** The Gateway API's kinds on a real API server, with small CRDs of our own. The gateway controller is simulated. */
@Tag("long")
class GatewayApiTest {
    private static final String CRD =
            "/apis/apiextensions.k8s.io/v1/customresourcedefinitions/gateways.gateway.networking.k8s.io";
    private static final String ADDRESS = "203.0.113.9";
    private static final String CLASS = manifest("KubernetesGatewayClass", "envoy", "controllerName: example.com/one");
    private static final String HTTP = "{name: http, port: 80, protocol: HTTP}";
    private static final String GATEWAY =
            "namespace: default, gatewayClassName: envoy, waitForAddress: true, listeners: ";

    private final ControlPlane cluster = ControlPlane.start();
    private final SimulatedGatewayController controller = new SimulatedGatewayController(cluster, ADDRESS);
    private final ReleaseMirror mirror = new ReleaseMirror();
    private final Workspace shop = new Workspace();

    GatewayApiTest() throws IOException {
        List.of("v1.1.0", "v1.4.1", "v1.5.1").forEach(tag -> mirror.publish(tag, DEFINITIONS));
        shop.use(cluster);
    }

    @AfterEach
    void stop() {
        controller.close();
        mirror.close();
        cluster.close();
    }

    private String crds(String fields) {
        return manifest("KubernetesGatewayApiCrds", "crds", "releaseUrl: '" + mirror.url() + "', " + fields);
    }

    private String project(String version, String listeners, String backends) {
        return crds("version: " + version)
                + CLASS
                + manifest("KubernetesGateway", "main", GATEWAY + listeners)
                + manifest(
                        "KubernetesHttpRoute",
                        "web, external: [Service/web, Service/next]",
                        "namespace: default, parentRefs: [{name: main}], createReferenceGrants: true,"
                                + " rules: [{backendRefs: [{name: web, namespace: kube-public, port: 80}" + backends
                                + "]}]");
    }

    @Test
    void allFourPassTheLifecycleCheckAndTheCrdsStay() {
        shop.write("a.yaml", project("v1.4.1", "[" + HTTP + "]", ""));
        Path edited = Scratch.write(
                Scratch.folder().resolve("a.yaml"),
                project(
                        "v1.5.1",
                        "[" + HTTP + ", {name: other, port: 8080, protocol: HTTP}]",
                        ", {name: next, namespace: kube-public, port: 80, weight: 0}"));

        shop.plinth("lifecycle --yes --format json --update " + edited + " .").passedEveryStep();

        assertThat(Data.mapAt(cluster.read(CRD), "metadata", "annotations")).containsValue("v1.5.1");
        assertThat(Data.listAt(cluster.read(API + "/gateways"), "items")).isEmpty();
    }

    @Test
    void aProvidersCrdsAreUpgradedButNeverLowered() {
        SimulatedGatewayController.installDefinitions(cluster, "v1.2.1");
        List<String> uids = cluster.uids(CRD);

        assertThat(shop.write("a.yaml", crds("version: v1.1.0"))
                        .plinth("up --yes .")
                        .failed()
                        .err())
                .contains("a.yaml:5", "of v1.2.1 in the standard channel", "install: false");
        shop.write("a.yaml", crds("version: v1.2.1, install: false"))
                .plinth("up --yes .")
                .succeeded();
        assertThat(Data.at(cluster.read(CRD), "metadata", "labels")).isNull();
        shop.write("a.yaml", crds("version: v1.5.1")).plinth("up --yes .").succeeded();

        assertThat(Data.mapAt(cluster.read(CRD), "metadata", "annotations"))
                .containsValue("v1.5.1")
                .containsEntry("doks.digitalocean.com/install-policy", "external");
        assertThat(cluster.uids(CRD)).isEqualTo(uids);
    }

    @Test
    void theWaitForAnAddressEndsAndAClassTakesANewController() {
        SimulatedGatewayController.installDefinitions(cluster, "v1.5.1");
        shop.write("a.yaml", manifest("KubernetesGateway", "main", GATEWAY + "[" + HTTP + "], timeoutSeconds: 5"));
        assertThat(shop.plinth("up --yes a.yaml").failed().output()).contains("timed out");

        shop.write("b.yaml", CLASS).plinth("up --yes b.yaml").succeeded();
        shop.plinth("up --yes a.yaml").succeeded();
        assertThat(shop.plinth("outputs a.yaml").succeeded().out()).contains(ADDRESS);

        shop.edit("b.yaml", "example.com/one", "example.com/two")
                .plinth("up --yes --allow-replace envoy b.yaml")
                .succeeded();
        assertThat(Data.at(cluster.read(API + "/gatewayclasses/envoy"), "spec", "controllerName"))
                .isEqualTo("example.com/two");
    }

    @Test
    void aRouteIsImportedAndAdopted() {
        SimulatedGatewayController.installDefinitions(cluster, "v1.5.1");
        String routes = API + "/namespaces/default/httproutes";
        cluster.change("POST", routes, """
            apiVersion: gateway.networking.k8s.io/v1
            kind: HTTPRoute
            metadata: {name: shop.example.com, labels: {team: shop}}
            spec:
              parentRefs: [{name: main}]
              rules:
                - backendRefs: [{name: web, port: 80, weight: 0}]
                  sessionPersistence: {type: Cookie}
                  filters:
                    - type: RequestHeaderModifier
                      requestHeaderModifier: {set: [{name: Authorization, value: Bearer hunter2}]}
            """);
        List<String> uids = cluster.uids(routes + "/shop.example.com");
        String command = "import KubernetesHttpRoute default/shop.example.com";
        assertThat(shop.write("plinth.yaml", "name: shop").plinth(command).output())
                .contains("spec.rules[0].sessionPersistence", "its labels team", "looks like a secret")
                .doesNotContain("hunter2");

        cluster.change(
                "PATCH",
                routes + "/shop.example.com",
                "spec: {rules: [{backendRefs: [{name: web, port: 80, weight: 0}]}]}");
        Object spec = cluster.read(routes + "/shop.example.com").get("spec");
        shop.write("a.yaml", shop.plinth(command).succeeded().out())
                .plinth("up --yes .")
                .succeeded();

        Object adopted = cluster.read(routes + "/shop.example.com");
        assertThat(cluster.uids(routes + "/shop.example.com")).isEqualTo(uids);
        assertThat(Data.at(adopted, "spec")).isEqualTo(spec);
        assertThat(Data.mapAt(adopted, "metadata", "labels")).containsKeys("team", "plinth.dev/name");
    }
}
