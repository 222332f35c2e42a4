package dev.plinth.e2e;

import static dev.plinth.e2e.EnforcedPoliciesTest.policy;
import static dev.plinth.e2e.harness.Workspace.manifest;
import static org.assertj.core.api.Assertions.assertThat;

import dev.plinth.e2e.harness.ControlPlane;
import dev.plinth.e2e.harness.Run;
import dev.plinth.e2e.harness.Stack;
import dev.plinth.e2e.harness.Workspace;
import java.io.IOException;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Rules about a chart's objects on a real API server, and the platform program in the sandbox. */
@Tag("long")
class PoliciesOnClusterTest {
    private static final String POLITE =
            "polite, resources: ['kubernetes:core/v1:ConfigMap'], expression: inputs.data.greeting == 'hello'";
    private static final String KEPT =
            "kept, changes: [delete], resources: ['kubernetes:core/v1:ConfigMap'], expression: 'false'";

    private final Workspace project = new Workspace().write("plinth.yaml", "name: shop\n");

    private void rules(String... rules) {
        project.write("policies/p.yaml", policy(rules));
    }

    private void release(String name, String more) {
        project.use(ControlPlane.get());
        project.withChart("store")
                .write(
                        "a.yaml",
                        manifest("KubernetesHelmRelease", name, "namespace: default, path: charts/store" + more));
    }

    @Test
    void aChartsObjectsAreResourcesAndChanges() {
        release("ruled", "");
        rules(POLITE, KEPT);
        assertThat(project.plinth("plan .").succeeded().err())
                .contains("note[policy.p.polite]", "a plan renders no chart");
        project.plinth("up --yes .").succeeded();

        project.edit("policies/p.yaml", "hello", "bye");
        assertThat(project.plinth("up --yes .").failed().err())
                .as("a release that does not change")
                .contains(
                        "error[policy.p.polite]: KubernetesHelmRelease/ruled: ConfigMap/ruled-settings (kubernetes:core/v1:ConfigMap)");

        project.write(
                "charts/store/templates/hook.yaml",
                "{apiVersion: v1, kind: ServiceAccount, metadata: {name: setup, annotations: {helm.sh/hook: pre-install}}}\n");
        rules(KEPT, "none, resources: ['kubernetes:core/v1:ServiceAccount'], expression: 'false'");
        assertThat(project.plinth("preview .").failed().err()).contains("ServiceAccount/setup");

        project.write("charts/store/templates/hook.yaml", "{{ fail \"broken\" }}\n");
        assertThat(project.plinth("preview .").failed().err()).contains("error[policy.p.none]", "cannot be seen");

        assertThat(project.plinth("destroy --yes .").failed().err())
                .contains("error[policy.p.kept]: KubernetesHelmRelease/ruled: delete ConfigMap/ruled-settings");
        rules(POLITE);
        project.plinth("destroy --yes .").succeeded();
    }

    @Test
    void plainPulumiRendersTheChartAndShowsNoSecret() throws IOException {
        release("plain", ", secretValues: {greeting: {fromEnv: GREETING}}");
        try (Stack stack = Stack.onCluster("kubernetes/helm-release")
                .with("STACK_INPUT_FILE", project.folder().resolve("a.yaml").toString())
                .with("GREETING", Stack.MARKER)) {
            rules(
                    "odd, resources: ['kubernetes:core/v1:ConfigMap'], expression: 'inputs.data[inputs.data.greeting] == 1'",
                    POLITE);
            assertThat(stack.pulumi("up", "--yes", "--skip-preview").failed().output())
                    .contains("error[policy.p.polite]", "the rule fails", "The stack was not changed");

            rules(POLITE.replace("== 'hello'", "!= 'hello'"), KEPT, "still, changes: [update], expression: 'false'");
            stack.pulumi("up", "--yes", "--skip-preview").succeeded();
            stack.pulumi("up", "--yes").succeeded();
            assertThat(stack.with("GREETING", "another")
                            .pulumi("up", "--yes", "--skip-preview")
                            .failed()
                            .output())
                    .contains("error[policy.p.still]", "Deploy it with `plinth up`")
                    .doesNotContain("module-failed");
            stack.destroy();
        }
    }

    @Test
    void plainPulumiPassesUnchangedObjects() throws IOException {
        project.write(
                "a.yaml",
                manifest(
                        "KubernetesSecret",
                        "still",
                        "namespace: still, createNamespace: true, opaque: {data: {key: {fromEnv: KEY}}}"));
        rules("still, changes: [update, replace, delete], expression: 'false'");
        try (Stack stack = Stack.onCluster("kubernetes/secret")
                .with("STACK_INPUT_FILE", project.folder().resolve("a.yaml").toString())
                .with("KEY", Stack.MARKER)) {
            stack.pulumi("up", "--yes", "--skip-preview").succeeded();
            stack.pulumi("up", "--yes", "--skip-preview").succeeded();
            assertThat(stack.with("KEY", "another")
                            .pulumi("up", "--yes", "--skip-preview")
                            .failed()
                            .output())
                    .contains("error[policy.p.still]");
        }
    }

    @Test
    void theObjectsOfAManifestHaveTypesThatRulesMatch() {
        project.write(
                "a.yaml",
                manifest(
                        "KubernetesManifest",
                        "objects",
                        "namespace: web, manifestYaml: \"{apiVersion: v1, kind: ServiceAccount, metadata: {name: a}}\\n---\\n"
                                + "{apiVersion: example.org/v1, kind: Widget, metadata: {name: b}, spec: {size: 3}}\""));
        rules(
                "none, resources: ['kubernetes:core/v1:ServiceAccount'], expression: 'false'",
                "small, resources: ['kubernetes:example.org/v1:Widget'], expression: inputs.spec.size < 3");
        assertThat(project.plinth("plan .").failed().err()).contains("error[policy.p.none]", "error[policy.p.small]");
    }

    @Test
    void thePlatformProgramIsHeldToEachSortOfRule() throws IOException {
        try (Stack stack = Stack.inSandbox(Stack.platformIn(project.folder()))) {
            Supplier<Run> up = () -> stack.pulumi("up", "--yes", "--skip-preview", "--diff");
            Consumer<String> set = setting -> stack.pulumi("config", "set-all", "--path", "--plaintext", setting)
                    .succeeded();
            set.accept("vpc.enabled=true");
            set.accept("vpc.region=nyc3");

            rules("west, kinds: [DigitalOceanVpc], expression: spec.region == 'sfo3'");
            assertThat(up.get().failed().output()).contains("error[policy.p.west]");
            rules("west, resources: ['digitalocean:index/vpc:Vpc'], expression: inputs.region == 'sfo3'");
            assertThat(up.get().failed().output()).contains("error[policy.p.west]", "The stack was not changed");
            assertThat(project.plinth("plan " + stack.configFile().getFileName())
                            .failed()
                            .err())
                    .contains("error[policy.p.west]");

            rules("kept, changes: [delete, replace], expression: 'false'");
            up.get().succeeded();
            up.get().succeeded();
            set.accept("vpc.enabled=false");
            assertThat(up.get().failed().output()).contains("error[policy.p.kept]", "delete vpc-vpc");
            assertThat(stack.resources()).containsKey("vpc-vpc");
        }
    }
}
