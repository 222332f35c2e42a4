package dev.plinth.e2e;

import static dev.plinth.e2e.harness.Workspace.manifest;
import static org.assertj.core.api.Assertions.assertThat;

import dev.plinth.e2e.harness.Workspace;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** The less obvious ways to destroy something by mistake. Sandbox level: the providers are simulated. */
@Tag("engine")
class GuardTest {
    private final Workspace project = new Workspace();

    private void deploy(String manifests) {
        project.write("a.yaml", manifests).plinth("up --sandbox --yes .").succeeded();
    }

    @Test
    @Tag("long")
    void aStackIsNotPulledFromUnderOneWhoseRecordDoesNotNameIt() {
        deploy(manifest("KubernetesRookCephCluster", "ceph", "namespace: storage, operatorNamespace: rook"));
        project.write(
                        "b.yaml",
                        manifest("KubernetesRookCephOperator", "rook", "namespace: rook")
                                + manifest("KubernetesNamespace", "home", "name: storage"))
                .plinth("up --sandbox --yes --only rook,home .")
                .succeeded();

        assertThat(project.plinth("destroy --sandbox --yes --only rook,home .")
                        .failed()
                        .err())
                .contains(
                        "KubernetesRookCephOperator/rook is still needed", "KubernetesNamespace/home is still needed");
        assertThat(project.plinth("destroy --sandbox --yes .").succeeded().err())
                .containsSubsequence("ceph] destroyed", "rook] destroying")
                .containsSubsequence("ceph] destroyed", "home] destroying");
    }

    @Test
    @Tag("long")
    void stacksThatNameEachOtherCanBeDestroyedTogether() {
        deploy(manifest("KubernetesNamespace", "home, dependsOn: [objects]", "name: web")
                + manifest(
                        "KubernetesManifest",
                        "objects",
                        "namespace: web, manifestYaml: '{apiVersion: v1, kind: ServiceAccount, metadata: {name: a}}'"));
        assertThat(project.plinth("destroy --sandbox --yes .").succeeded().err())
                .containsSubsequence("home] destroyed", "objects] destroying");
    }

    @Test
    void aPermissionReachesOneEnvironmentAndAPruneNoFurtherThanItSees() {
        deploy(manifest("DigitalOceanVpc", "net, env: dev", "region: nyc3")
                + manifest("DigitalOceanVpc", "net, env: prod", "region: nyc3"));
        project.edit("a.yaml", "nyc3", "fra1");

        assertThat(project.plinth("up --sandbox --yes --allow-replace net .")
                        .failed()
                        .err())
                .contains("could be DigitalOceanVpc/net@dev or DigitalOceanVpc/net@prod");
        assertThat(project.plinth("up --sandbox --yes --allow-replace net@dev .")
                        .failed()
                        .err())
                .contains("--allow-replace DigitalOceanVpc/net@prod", "Nothing was changed")
                .doesNotContain("--allow-replace DigitalOceanVpc/net@dev");

        project.write("part/b.yaml", manifest("DigitalOceanVpc", "other, env: prod", "region: nyc3"));
        assertThat(project.plinth("up --sandbox --yes --project shop --prune part")
                        .failed()
                        .err())
                .contains("needs a plinth.yaml");
    }
}
