package dev.plinth.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plinth.core.syntax.Data;
import dev.plinth.e2e.harness.Stack;
import java.io.IOException;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Sandbox level: the engine is real and the provider is simulated. */
@Tag("engine")
class DigitalOceanKubernetesNodePoolTest {
    private static String input(String nodes) {
        return """
                target:
                  apiVersion: plinth.dev/v1
                  kind: DigitalOceanKubernetesNodePool
                  metadata: {name: web}
                  spec:
                    {nodePoolName: web, cluster: main, labels: {a: b}, taints: [{key: a, effect: NoExecute}], tags: [a], %s}
                provider_config: {api_token: %s, spaces_access_id: %2$s, spaces_secret_key: %2$s}
                """.formatted(nodes, Stack.MARKER);
    }

    @Test
    void goesThroughItsLifeUnderTheOfficialSchema() throws IOException {
        try (Stack stack = Stack.underOfficialSchema("digitalocean/kubernetes-node-pool")) {
            assertThat(stack.up(input("size: c-4, nodeCount: 2")).succeeded().output())
                    .doesNotContain("warning");
            Map<String, Object> before = stack.outputs();
            assertThat(before).containsOnlyKeys("node_pool_id", "node_ids");
            assertThat(Data.listAt(before, "node_ids")).hasSize(2);
            stack.assertSettled();

            assertThat(stack.up(input("size: c-4, autoScale: true, minNodes: 3, maxNodes: 6"))
                            .succeeded()
                            .out())
                    .contains("1 updated");
            Map<String, Object> after = stack.outputs();
            assertThat(after.get("node_pool_id")).isEqualTo(before.get("node_pool_id"));
            assertThat(Data.listAt(after, "node_ids")).hasSize(3);

            assertThat(stack.preview(input("size: c-8, nodeCount: 2"))
                            .succeeded()
                            .out())
                    .contains("1 to replace");

            stack.destroy();
        }
    }
}
