package dev.plinth.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plinth.core.syntax.Data;
import dev.plinth.e2e.harness.Run;
import dev.plinth.e2e.harness.Scratch;
import dev.plinth.e2e.harness.Workspace;
import java.util.List;
import org.junit.jupiter.api.Test;

class OfflineProjectTest {
    private final Workspace project = Workspace.ofExample();

    @Test
    void plansInOrderWithUnknownsAndDrawsTheGraph() {
        Object plan = project.plinth("plan --format json .").succeeded().json();
        assertThat(Data.listAt(plan, "stacks"))
                .extracting(stack -> Data.at(stack, "name"))
                .containsExactly("storage-net", "main", "rook");
        assertThat(Data.at(plan, "stacks", 1, "resources", 1, "inputs", "vpcUuid"))
                .isEqualTo("[unknown]");
        assertThat(project.plinth("graph .").succeeded().out())
                .isEqualTo(
                        "DigitalOceanVpc/storage-net\n└─ DigitalOceanKubernetesCluster/main\n   └─ KubernetesRookCephOperator/rook\n");
        assertThat(project.plinth("graph --as mermaid .").out())
                .startsWith("flowchart TD\n")
                .contains("n0 --> n1", "n1 --> n2");
        Workspace chain = new Workspace()
                .write(
                        "a.yaml",
                        Workspace.vpc("a", List.of())
                                + Workspace.vpc("b", List.of("a"))
                                + Workspace.vpc("c", List.of("a", "b")));
        assertThat(chain.plinth("graph --as mermaid .").out()).contains("n0 --> n2");
        assertThat(chain.plinth("graph --as mermaid --direct .").out())
                .endsWith("  n0 --> n1\n  n1 --> n2\n")
                .doesNotContain("n0 --> n2");
        assertThat(project.plinth("graph --as dot .").out())
                .contains("\"DigitalOceanVpc/storage-net\" -> \"DigitalOceanKubernetesCluster/main\";");
    }

    @Test
    void diffAgainstACommitStopsWhatDestroys() {
        project.commit();
        assertThat(project.plinth("diff --git HEAD").succeeded().out()).isEqualTo("No changes.\n");

        project.edit("plinth.yaml", "storage", "other");
        assertThat(project.plinth("diff --git HEAD").failed().err())
                .contains("the project was renamed from storage to other");
        project.edit("plinth.yaml", "other", "storage")
                .edit("cluster.yaml", "nodeCount: 3", "nodeCount: 5")
                .write("more.yaml", Workspace.vpc("spare", List.of()));
        assertThat(project.plinth("diff --git HEAD .").succeeded().out())
                .contains("~ update   DigitalOceanKubernetesCluster/main  spec.defaultNodePool.nodeCount  3 -> 5");

        project.edit("cluster.yaml", "s-4vcpu-8gb", "s-8vcpu-16gb")
                .edit("cluster.yaml", "1.33", "1.32.1-do.0\n  manageVersion: true")
                .edit("rook.yaml", "createNamespace", "crdsEnabled: false\n  createNamespace");
        project.shell("rm network.yaml");
        assertThat(project.plinth("diff --git HEAD network.yaml").failed().err())
                .contains("storage-net is gone")
                .doesNotContain("renamed from");
        Run run = project.plinth("diff --git HEAD --format json");
        assertThat(run.status()).isEqualTo(1);
        assertThat(Data.listAt(run.json(), "changes").stream()
                        .map(change -> Data.mapAt(change).values().toString()))
                .containsExactly(
                        "[DigitalOceanKubernetesCluster, main, spec.kubernetesVersion, replace]",
                        "[DigitalOceanKubernetesCluster, main, spec.defaultNodePool.size, replace]",
                        "[DigitalOceanKubernetesCluster, main, spec.defaultNodePool.nodeCount, update]",
                        "[DigitalOceanKubernetesCluster, main, spec.manageVersion, update]",
                        "[DigitalOceanVpc, spare, , create]",
                        "[KubernetesRookCephOperator, rook, spec.crdsEnabled, replace]",
                        "[DigitalOceanVpc, storage-net, , delete]");
        assertThat(project.shell("git status --short").out())
                .as("the index is untouched")
                .contains(" M cluster.yaml", "?? more.yaml");
        assertThat(project.plinth("diff --git nope").failed().err()).contains("git cannot read 'nope'");
    }

    @Test
    void diffComparesTwoFiles() {
        project.shell("sed s/nyc3/fra1/ network.yaml > moved.yaml");
        assertThat(project.plinth("diff network.yaml moved.yaml").failed().output())
                .contains("! replace", "moved.yaml:6:11: error[destructive-change]");
        assertThat(project.plinth("diff network.yaml").status()).isEqualTo(2);
    }

    @Test
    void aManifestOfAnotherProjectIsRefused() {
        project.write("inner/plinth.yaml", "name: inner").write("inner/a.yaml", Workspace.vpc("a", List.of()));
        assertThat(project.plinth("validate .").failed().out())
                .contains("inner/a.yaml:2:1: error[ambiguous-input]", "inner/plinth.yaml");
        project.plinth("validate inner").succeeded();
    }

    @Test
    void aReferenceToAnEmptyFieldFailsThePlan() {
        project.edit(
                "rook.yaml",
                "namespace: rook-ceph",
                "namespace: {valueFrom: {kind: DigitalOceanKubernetesCluster, name: main, fieldPath: spec.maintenanceWindow}}");
        assertThat(project.plinth("plan .").failed().err())
                .contains("rook.yaml:", "has no text in spec.maintenanceWindow");
    }

    @Test
    void diffStopsACephDowngrade() {
        String ceph =
                "{apiVersion: plinth.dev/v1, kind: KubernetesRookCephCluster, metadata: {name: a}, spec: {namespace: a, cephImage: {tag: %s}}}";
        project.write("old.yaml", ceph.formatted("v19.2.3")).write("new.yaml", ceph.formatted("v18.2.0"));
        assertThat(project.plinth("diff old.yaml new.yaml").failed().err()).contains("Ceph cannot go back");
        project.plinth("diff new.yaml old.yaml").succeeded();
    }

    @Test
    void initAddsNoExampleBesideAManifestInAChartsFolder() {
        Workspace charted = new Workspace()
                .write("web/Chart.yaml", "apiVersion: v2\nname: web\n")
                .write("web/net.yaml", Workspace.vpc("net", List.of()));
        charted.plinth("init").succeeded();
        assertThat(charted.plinth("graph .").succeeded().out()).isEqualTo("DigitalOceanVpc/net\n");
    }

    @Test
    void diffFollowsAReplacementBesideAnErrorButComparesNothingThatIsBroken() {
        Workspace project = Workspace.ofExample();
        project.shell("cp -r . ../old").succeeded();
        project.edit("network.yaml", "10.20.", "10.30.")
                .write("other.yaml", Workspace.vpc("other", List.of()).replace("region", "regoin"));
        assertThat(project.plinth("diff ../old .").failed().err())
                .contains("'regoin'", "deletes the VPC", "deletes the cluster");

        project.write("other.yaml", Scratch.read(project.folder().resolve("network.yaml")));
        assertThat(project.plinth("diff ../old .").failed().err())
                .contains("defined twice")
                .doesNotContain("destructive-change");
    }
}
