package dev.plinth.e2e;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.entry;

import dev.plinth.core.syntax.Data;
import dev.plinth.e2e.harness.Stack;
import dev.plinth.runtime.sandbox.Sandbox;
import java.io.IOException;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Sandbox level: the engine is real and the provider is simulated. */
@Tag("engine")
class DigitalOceanKubernetesClusterTest {
    private static final String MODULE = "digitalocean/kubernetes-cluster";
    private static final String WEB =
            "{name: web, size: s-4vcpu-8gb, nodeCount: 2, taints: [{key: a, effect: NoExecute}]}";
    private static final String JOBS =
            "{name: jobs, size: c-4, autoScale: true, minNodes: 1, maxNodes: 3, labels: {a: b}}";

    private static String input(String version, String pools) {
        return """
                target:
                  apiVersion: plinth.dev/v1
                  kind: DigitalOceanKubernetesCluster
                  metadata: {name: main}
                  spec:
                    cluster_name: main
                    region: NYC3
                    kubernetes_version: %s
                    vpc: {value: net}
                    maintenance_window: any=03:00
                    tags: [a]
                    default_node_pool: {size: s-2vcpu-4gb, node_count: 3}
                    additional_node_pools: [%s]
                provider_config: {api_token: %s, spaces_access_id: %3$s, spaces_secret_key: %3$s}
                """.formatted(version, pools, Stack.MARKER);
    }

    @Test
    void goesThroughItsLifeUnderTheOfficialSchema() throws IOException {
        try (Stack stack = Stack.underOfficialSchema(MODULE)) {
            stack.up(input("1.33.1-do.0", WEB + ", " + JOBS)).succeeded();
            Map<String, Object> outputs = stack.outputs();
            assertThat(outputs)
                    .containsOnlyKeys("cluster_id", "api_server_endpoint", "kubeconfig")
                    .contains(entry("kubeconfig", "[secret]"));
            assertThat(Data.at(stack.resources(), "pool-web", "inputs", "clusterId"))
                    .isEqualTo(outputs.get("cluster_id"));
            assertThat(stack.pulumi("stack", "export").out()).doesNotContain("simulated-token");
            stack.assertSettled();

            assertThat(stack.up(input("1.32.0-do.0", JOBS + ", " + WEB))
                            .succeeded()
                            .out())
                    .as("reordered, with a lower version")
                    .contains("7 unchanged");
            assertThat(stack.up(input("1.33.1-do.0", WEB.replace("2,", "5,")))
                            .succeeded()
                            .out())
                    .contains("1 updated", "1 deleted");
            assertThat(stack.outputs()).isEqualTo(outputs);
            stack.destroy();
        }
    }

    @Test
    @Tag("long")
    void badInputAndProviderErrorsLeaveTheStackAsItWas() throws IOException {
        try (Stack stack = Stack.inSandbox(MODULE)) {
            String good = input("1.33", WEB);
            stack.up(good).succeeded();
            String before = withoutCiphertext(stack.resources());

            assertThat(stack.up("").failed().output()).contains("there is no input");
            assertThat(stack.up("# nothing").failed().output()).contains("the input holds no manifest");
            assertThat(stack.up(good.replace("NYC3", "nyc9").replace("node_count", "node_cuont"))
                            .failed()
                            .output())
                    .contains(
                            "STACK_INPUT:7:13: error[unknown-value]",
                            "region: nyc9",
                            "Did you mean 'nodeCount'?",
                            "The stack was not changed");
            assertThat(withoutCiphertext(stack.resources())).isEqualTo(before);

            assertThat(stack.with(Sandbox.FAIL, "pool-jobs")
                            .up(input("1.33", JOBS))
                            .failed()
                            .output())
                    .contains("simulated failure");
            assertThat(stack.resources()).containsKeys("cluster", "pool-web");
        }
    }

    /** Pulumi encrypts anew on every run. */
    private static String withoutCiphertext(Map<String, Object> state) {
        return state.toString().replaceAll("ciphertext=[^,}]*", "");
    }
}
