package dev.plinth.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plinth.e2e.harness.Workspace;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** An instance's outputs, from the stacks of its children. Sandbox level: the providers are simulated. */
@Tag("engine")
class InstanceOutputsTest {
    private static final String PLAYGROUND = """
            apiVersion: plinth.dev/v1
            kind: Blueprint
            metadata: {name: playground}
            spec:
              kind: Playground
              manifests:
                cluster:
                  kind: DigitalOceanKubernetesCluster
                  spec:
                    clusterName: {$expr: "${name}"}
                    region: nyc3
                    kubernetesVersion: 1.33.1-do.0
                    vpc: 5a4981aa-9653-4bd1-bef5-d6bff52042e4
                    defaultNodePool: {size: s-2vcpu-4gb, nodeCount: 1}
              outputs:
                health: {$expr: "${cluster.api_server_endpoint}/readyz"}
                login: {$expr: "# ${name}\\n${cluster.kubeconfig}"}
            """;

    @Test
    void anOutputMadeOfASecretIsMasked() {
        Workspace project = new Workspace()
                .write("plinth.yaml", "name: shop\n")
                .write("playground.yaml", PLAYGROUND)
                .write("lab.yaml", Workspace.manifest("Playground", "lab", ""));
        assertThat(project.plinth("outputs --sandbox .").succeeded().out()).isEqualTo("Nothing is deployed.\n");

        project.plinth("up --sandbox --yes .").succeeded();

        assertThat(project.plinth("outputs --sandbox .").succeeded().out())
                .containsPattern("Playground/lab:\n  health: https://\\S+/readyz\n  login: \"\\[secret]\"")
                .doesNotContain("clusters:");
        assertThat(project.plinth("outputs --sandbox --show-secrets .")
                        .succeeded()
                        .out())
                .containsSubsequence("login: |", "# lab", "clusters:");
    }
}
