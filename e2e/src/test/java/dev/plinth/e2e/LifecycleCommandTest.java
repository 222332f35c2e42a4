package dev.plinth.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plinth.core.syntax.Data;
import dev.plinth.e2e.harness.ControlPlane;
import dev.plinth.e2e.harness.Run;
import dev.plinth.e2e.harness.Scratch;
import dev.plinth.e2e.harness.SimulatedCloud;
import dev.plinth.e2e.harness.Workspace;
import dev.plinth.runtime.sandbox.Sandbox;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** The check itself, and the kinds for which no real provider is at hand. */
@Tag("engine")
class LifecycleCommandTest {
    private static List<String> statuses(Run run) {
        return Data.listAt(run.json(), "checks").stream()
                .map(check -> Data.textAt(check, "status"))
                .toList();
    }

    @Test
    @Tag("long")
    void linkedKindsPassInTheSandboxAndLeaveNoStack() {
        Workspace project = Workspace.ofExample();

        project.plinth("lifecycle --sandbox --yes --format json .").passedEveryStep();
        assertThat(Scratch.list(project.home().resolve("sandbox/.pulumi/stacks")))
                .noneMatch(file -> file.toString().endsWith(".json"));
    }

    @Test
    @Tag("long")
    void aKubernetesKindPassesOnTheRealProvider() {
        Workspace project = new Workspace().write("ns.yaml", """
                apiVersion: plinth.dev/v1
                kind: KubernetesNamespace
                metadata: {name: cycled}
                spec: {name: cycled, resourceProfile: {preset: small}}
                """);
        project.use(ControlPlane.get());

        project.plinth("lifecycle --yes --format json .").passedEveryStep();
        assertThat(ControlPlane.get().read("/api/v1/namespaces/cycled")).isEmpty();
    }

    @Test
    void aFailedStepFailsTheCheckAndWhatWasCreatedIsStillDestroyed() {
        Workspace project = new Workspace()
                .write("a.yaml", Workspace.vpc("good", List.of()) + Workspace.vpc("broken", List.of("good")));
        project.environment().put(Sandbox.FAIL, "broken");

        assertThat(statuses(project.plinth("lifecycle --sandbox --yes --format json .")
                        .failed()))
                .containsExactly("failed", "skipped", "skipped", "skipped", "passed");
    }

    @Test
    void aProviderThatWouldLeaveThisMachineNeedsTheFlag() throws IOException {
        Workspace project = new Workspace().write("net.yaml", Workspace.vpc("net", List.of()));
        try (SimulatedCloud cloud = new SimulatedCloud(project)) {
            project.environment().put("DIGITALOCEAN_API_URL", "https://api.invalid");

            assertThat(project.plinth("lifecycle --yes .").failed().err())
                    .contains("--create-real-resources", "Nothing was created");
            assertThat(cloud.created()).isEmpty();
        }
    }
}
