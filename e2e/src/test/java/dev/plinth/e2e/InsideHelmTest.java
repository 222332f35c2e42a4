package dev.plinth.e2e;

import static dev.plinth.e2e.harness.ControlPlane.base64;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.hash.Hashing;
import dev.plinth.core.syntax.Data;
import dev.plinth.e2e.harness.ControlPlane;
import dev.plinth.e2e.harness.HelmRepository;
import dev.plinth.e2e.harness.Run;
import dev.plinth.e2e.harness.Scratch;
import dev.plinth.e2e.harness.Stack;
import dev.plinth.e2e.harness.Workspace;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** What a plan shows of a Helm release's objects, on a real API server. Claims are bound by the harness. */
@Tag("engine")
class InsideHelmTest {
    private final ControlPlane cluster = ControlPlane.get();
    private final Workspace project = new Workspace();

    private void deploy(String chart, String metadata, String spec) {
        project.use(cluster);
        project.withChart(chart)
                .write(
                        "a.yaml",
                        "apiVersion: plinth.dev/v1\nkind: KubernetesHelmRelease\nmetadata: {%s}\nspec:\n  namespace: default\n  path: charts/%s\n%s"
                                .formatted(metadata, chart, spec.indent(2)));
        project.plinth("up --yes .").succeeded();
    }

    private static List<?> objects(Run run) {
        return Data.listAt(run.json(), "results", 0, "changes", 0, "objects");
    }

    private static List<String> summary(Run run) {
        return objects(run).stream()
                .map(object -> Data.textAt(object, "action") + " " + Data.textAt(object, "kind")
                        + Data.listAt(object, "properties").stream()
                                .map(property -> " " + Data.textAt(property, "path"))
                                .collect(joining()))
                .toList();
    }

    @Test
    void aTypoDoesNotDeleteAClaimAndDriftIsRepaired() {
        deploy("store", "name: store, protect: true", "values: {persistence.enabled: true}");
        String claim = "/api/v1/namespaces/default/persistentvolumeclaims/store-data";
        List<String> uid = cluster.uids(claim);

        project.edit("a.yaml", "persistence", "persistance");
        assertThat(project.plinth("up --yes --allow-replace store .").failed().err())
                .contains(
                        "a.yaml:7:",
                        "Did you mean 'persistence'?",
                        "would delete the PersistentVolumeClaim 'store-data', but KubernetesHelmRelease/store is protected");
        assertThat(cluster.uids(claim)).isEqualTo(uid);

        String settings = "/api/v1/namespaces/default/configmaps/store-settings";
        cluster.change("PATCH", settings, "data: {greeting: edited}");
        Workspace elsewhere =
                project.edit("a.yaml", "persistance", "persistence").copy();
        Run drift = elsewhere
                .plinth("preview --refresh --expect-no-changes --format json .")
                .failed();
        assertThat(summary(drift)).containsExactly("update ConfigMap data.greeting");
        assertThat(Data.listAt(drift.json(), "results", 0, "changes", 0, "properties"))
                .as("changes from being in another folder")
                .isEmpty();

        cluster.change("DELETE", settings, "");
        assertThat(elsewhere.plinth("up --yes --refresh .").succeeded().out())
                .contains("create ConfigMap/store-settings in default, deleted by hand");
        assertThat(Data.at(cluster.read(settings), "data", "greeting")).isEqualTo("hello");
    }

    @Test
    @Tag("long")
    void anEditedPortIsPutBackAndARemoteChartLosesItsDefaultToANull() throws IOException {
        try (HelmRepository charts = new HelmRepository().add("served", "served", "1.0.0")) {
            project.use(cluster);
            project.write(
                            "a.yaml",
                            "{apiVersion: plinth.dev/v1, kind: KubernetesHelmRelease, metadata: {name: served}, spec: {namespace: default, repo: '%s', name: served, version: 1.0.0, values: {labels: {}}}}"
                                    .formatted(charts.url()))
                    .plinth("up --yes .")
                    .succeeded();
            String service = "/api/v1/namespaces/default/services/served";
            cluster.change("PATCH", service, "spec: {ports: [{name: web, port: 81}]}");
            project.edit("a.yaml", "labels: {}", "labels: {tier: null}, tls.crt: given");
            assertThat(project.plinth("up --yes --refresh .").succeeded().out())
                    .contains("metadata.labels.tier: \"web\" -> (unset)");
            assertThat(Data.at(cluster.read(service), "spec", "ports", 0, "port"))
                    .isEqualTo(80L);
            assertThat(Data.mapAt(cluster.read(service), "metadata", "labels"))
                    .containsEntry("certificate", "given")
                    .doesNotContainKey("tier");
            project.plinth("preview --refresh --expect-no-changes .").succeeded();
            project.plinth("destroy --yes .").succeeded();
        }
    }

    @Test
    @Tag("long")
    void chanceLookupsAndHooksAreNoChangeAndNothingMadeOfASecretIsShown() {
        project.environment().put("PHRASE", Stack.MARKER);
        deploy("lively", "name: lively", "values: {greeting: hello}\nsecretValues: {phrase: {fromEnv: PHRASE}}");
        project.plinth("preview --refresh --expect-no-changes .").succeeded();

        project.edit("a.yaml", "hello", "goodbye");
        assertThat(summary(project.plinth("preview --format json .").succeeded()))
                .containsExactly("update ConfigMap data.greeting");

        project.environment().put("PHRASE", Stack.MARKER + "-next");
        Run secret = project.plinth("preview --out ../plan --format json .").succeeded();
        assertThat(summary(secret)).containsExactly("update ConfigMap data.checksum data.encoded data.greeting");
        for (String text : List.of(Stack.MARKER, Stack.MARKER + "-next")) {
            assertThat(secret.output() + Scratch.read(project.folder().resolveSibling("plan")))
                    .doesNotContain(
                            text,
                            base64(text),
                            Hashing.sha256().hashString(text, UTF_8).toString());
        }
        project.plinth("up --plan ../plan .").succeeded();

        project.edit("a.yaml", "greeting: goodbye", "greeting: goodbye, size: 1Gi");
        assertThat(project.plinth("up --yes .").failed().err())
                .contains(
                        "cannot take a new spec.resources.requests.storage",
                        "--allow-replace KubernetesHelmRelease/lively:PersistentVolumeClaim/lively");
    }

    @Test
    @Tag("long")
    void aChartThatIsEditedAtThePromptIsNotAppliedAndATimeoutNamesItsCause() throws IOException {
        deploy("store", "name: slow", "timeoutSeconds: 6\nvalues: {persistence.enabled: true, greeting: hello}");
        project.edit("a.yaml", "hello", "goodbye");
        assertThat(project.answerAfter(
                                "up .",
                                () -> project.edit(
                                        "charts/store/templates/objects.yaml", ".Values.persistence.enabled", "false"))
                        .failed()
                        .err())
                .contains("charts/store has changed since the preview", "Nothing was changed");
        assertThat(cluster.read("/api/v1/namespaces/default/persistentvolumeclaims/slow-data"))
                .isNotEmpty();

        cluster.change("POST", "/api/v1/namespaces/default/events", """
                metadata: {name: slow-stuck.1}
                involvedObject: {kind: PersistentVolumeClaim, namespace: default, name: slow-stuck}
                type: Warning
                reason: ProvisioningFailed
                message: there is no such class
                """);
        project.withChart("store").edit("a.yaml", "greeting: goodbye", "neverReady: true");
        assertThat(project.plinth("up --yes .").failed().err())
                .contains(
                        "not ready after 6 seconds",
                        "PersistentVolumeClaim 'slow-stuck'",
                        "ProvisioningFailed: there is no such class",
                        "timeoutSeconds");
    }
}
