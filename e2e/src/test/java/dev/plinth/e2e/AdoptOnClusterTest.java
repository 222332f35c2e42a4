package dev.plinth.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plinth.core.syntax.Data;
import dev.plinth.core.syntax.Json;
import dev.plinth.e2e.harness.ControlPlane;
import dev.plinth.e2e.harness.HelmRepository;
import dev.plinth.e2e.harness.Scratch;
import dev.plinth.e2e.harness.Stack;
import dev.plinth.e2e.harness.Takeover;
import dev.plinth.e2e.harness.Workspace;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Taking over what the real helm, or another client, has made on a real API server. No container runs: readiness is simulated. */
@Tag("engine")
class AdoptOnClusterTest {
    private final ControlPlane cluster = ControlPlane.get();
    private final Workspace shop = new Workspace().withChart("restless");

    AdoptOnClusterTest() {
        shop.use(cluster);
        shop.environment().put("WEB_AUTH_PASSWORD", Stack.MARKER + "-helm");
    }

    private Takeover installed(String namespace, String chart, String source, boolean withKills) {
        shop.shell("helm install web " + chart + " --namespace " + namespace
                        + " --create-namespace --set replicas=2,extra=null,auth.password=$WEB_AUTH_PASSWORD")
                .succeeded();
        shop.write(
                "a.yaml",
                shop.plinth("import KubernetesHelmRelease " + namespace + "/web --set " + source)
                        .succeeded()
                        .out());
        return new Takeover(
                shop,
                () -> {
                    Object deployment = cluster.read("/apis/apps/v1/namespaces/" + namespace + "/deployments/web");
                    return List.of(
                            Data.at(deployment, "metadata", "uid"),
                            Data.at(deployment, "spec"),
                            cluster.read("/api/v1/namespaces/" + namespace + "/secrets/web")
                                    .get("data"),
                            cluster.helmRelease(namespace, "web").get("version"));
                },
                withKills);
    }

    private void assertNoSecretIsStored() {
        assertThat(Scratch.readAll(shop.home()) + Scratch.readAll(shop.folder()))
                .doesNotContain(Stack.MARKER);
    }

    @Test
    void aReleaseIsNeverUpgradedOnTheWay() throws IOException {
        try (HelmRepository repository = new HelmRepository().add("restless", "restless", "1.0.0")) {
            Takeover takeover =
                    installed("adopted", "restless --repo " + repository.url(), "repo=" + repository.url(), false);
            assertThat(shop.plinth("preview .").succeeded().out())
                    .contains("< import  release")
                    .doesNotContain(" -> ");

            takeover.run("web");
        }
        assertNoSecretIsStored();
    }

    @Test
    @Tag("long")
    void aReleaseSurvivesAKillAtEachStep() {
        assertThat(installed("killed", "./charts/restless", "path=charts/restless", true)
                        .run("web"))
                .containsExactly(
                        "stack init",
                        "refresh",
                        "stack import",
                        "up",
                        "stack rename",
                        "up",
                        "stack import",
                        "stack rm");
        assertNoSecretIsStored();
    }

    @Test
    @Tag("long")
    void aReleaseThatDiffersShowsItAndLosesNothing() {
        Takeover takeover = installed("differing", "./charts/restless", "path=charts/restless", false);
        Object before = takeover.identityAndData().get();
        String imported = Scratch.read(shop.folder().resolve("a.yaml"));
        Map.of(
                        "replicas: 2|cache: false", "would delete its ConfigMap/web",
                        "releaseName: web|releaseName: other", "would replace it",
                        "adopt: differing/web|adopt: differing/wbe", "its id would be 'differing/web'",
                        "releaseName: web|releaseName: web\n  createNamespace: true", "\"namespace\":\"differing\"")
                .forEach((edit, message) -> {
                    shop.write("a.yaml", imported.replace(edit.split("\\|", 2)[0], edit.split("\\|", 2)[1]));
                    assertThat(shop.plinth("up --yes --allow-replace web .")
                                    .failed()
                                    .err())
                            .contains("error[adoption]", "a.yaml:", message);
                });
        assertThat(takeover.identityAndData().get()).isEqualTo(before);

        shop.write(
                "a.yaml",
                Workspace.manifest(
                        "KubernetesManifest",
                        "part, adopt: differing/web",
                        "namespace: differing, manifestYaml: '{apiVersion: v1, kind: ConfigMap, metadata: {name: web}}'"));
        assertThat(shop.plinth("up --yes .").failed().err()).contains("belongs to the Helm release differing/web");

        shop.write("a.yaml", imported.replace("replicas: 2", "replicas: 3"));
        shop.environment().put("WEB_AUTH_PASSWORD", Stack.MARKER + "-new");
        shop.plinth("preview --out .plan.json .").succeeded();
        assertThat(shop.plinth("up --plan .plan.json .").succeeded().out())
                .contains("values.replicas: 2 -> 3", "values.auth.password: [secret] -> [secret]", "Deployment/web");

        assertThat(Data.at(cluster.helmRelease("differing", "web"), "config", "replicas"))
                .isEqualTo(3L);
        shop.plinth("preview --expect-no-changes .").succeeded();
        assertNoSecretIsStored();
    }

    @Test
    void objectsKeepWhatTheServerGaveThem() {
        cluster.change(
                "POST",
                "/api/v1/namespaces",
                "{metadata: {name: applied, labels: {team: a, pod-security.kubernetes.io/enforce: baseline}}}");
        Map<String, String> objects = Map.of(
                "/api/v1/namespaces/applied/services",
                "{apiVersion: v1, kind: Service, metadata: {name: web, labels: {old: x}}, spec: {ports: [{port: 80}]}}",
                "/api/v1/namespaces/applied/secrets",
                "{apiVersion: v1, kind: Secret, metadata: {name: web}, stringData: {key: " + Stack.MARKER + "}}",
                "/apis/apps/v1/namespaces/applied/deployments",
                "{apiVersion: apps/v1, kind: Deployment, metadata: {name: web}, spec: {selector: {matchLabels: {a: b}}, template: {metadata: {labels: {a: b}}, spec: {containers: [{name: c, image: example.invalid/c}]}}}}");
        objects.forEach((path, object) -> {
            cluster.change("POST", path, object);
            // As kubectl apply leaves it.
            cluster.change(
                    "PATCH",
                    path + "/web",
                    Json.compact(Map.of(
                            "metadata",
                            Map.of(
                                    "annotations",
                                    Map.of(
                                            "kubectl.kubernetes.io/last-applied-configuration",
                                            Json.compact(Data.parse("x", object)))))));
        });
        Supplier<Object> live = () -> objects.keySet().stream()
                .map(path -> cluster.read(path + "/web"))
                .map(object -> Json.object(
                        "uid",
                        Data.at(object, "metadata", "uid"),
                        "spec",
                        object.get("spec"),
                        "data",
                        object.get("data")))
                .toList();
        Object before = live.get();
        shop.environment().put("KEY", Stack.MARKER);
        shop.write(
                        "ns.yaml",
                        shop.plinth("import KubernetesNamespace applied")
                                .succeeded()
                                .out())
                .write(
                        "objects.txt",
                        String.join("\n---\n", objects.values())
                                .replace(", labels: {old: x}", "")
                                .replace(", stringData: {key: " + Stack.MARKER + "}", ""))
                .write(
                        "app.yaml",
                        Workspace.manifest(
                                "KubernetesManifest",
                                "app, adopt: {Service/web: applied/web, Secret/web: applied/web, Deployment.apps/web: applied/web}",
                                "namespace: applied, files: [objects.txt], secretValues: {web/key: {fromEnv: KEY}}"));

        String shown = shop.plinth("up --yes .").succeeded().out();

        assertThat(shown.lines().filter(line -> line.contains(" -> ") && !line.matches(".*(plinth.dev|pulumi.com)/.*")))
                .singleElement()
                .asString()
                .contains("old: \"x\" -> (unset)");
        assertThat(live.get()).isEqualTo(before);
        assertThat(Data.mapAt(cluster.read("/api/v1/namespaces/applied"), "metadata", "labels"))
                .containsKeys("team", "plinth.dev/name");
        shop.plinth("preview --expect-no-changes .").succeeded();
        assertNoSecretIsStored();

        assertThat(shop.plinth("up --yes --project other ns.yaml").failed().err())
                .contains(
                        "error[two-owners]",
                        "would adopt the Namespace 'applied', which belongs to the stack shop.KubernetesNamespace.applied/default");
    }
}
