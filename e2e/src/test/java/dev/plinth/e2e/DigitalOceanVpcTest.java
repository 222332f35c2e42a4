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
class DigitalOceanVpcTest {
    private static String input(String more) {
        return """
                target:
                  apiVersion: plinth.dev/v1
                  kind: DigitalOceanVpc
                  metadata: {name: net}
                  spec: {region: FRA1, %s}
                provider_config: {api_token: %s, spaces_access_id: %2$s, spaces_secret_key: %2$s}
                """.formatted(more, Stack.MARKER);
    }

    @Test
    void goesThroughItsLifeUnderTheOfficialSchema() throws IOException {
        try (Stack stack = Stack.underOfficialSchema("digitalocean/vpc")) {
            stack.up(input("description: first")).succeeded();
            Map<String, Object> outputs = stack.outputs();
            assertThat(outputs).containsOnlyKeys("vpc_id", "ip_range", "vpc_urn");
            assertThat(Data.textAt(outputs, "ip_range")).endsWith("/20");
            stack.assertSettled();

            assertThat(stack.up(input("description: second")).succeeded().out()).contains("1 updated");
            assertThat(stack.outputs()).isEqualTo(outputs);

            assertThat(stack.preview(input("ipRangeCidr: 10.30.0.0/24"))
                            .succeeded()
                            .out())
                    .contains("1 to replace");

            stack.destroy();
        }
    }
}
