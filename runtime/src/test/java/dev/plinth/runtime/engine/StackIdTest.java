package dev.plinth.runtime.engine;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class StackIdTest {
    @Test
    void aManifestsNameKeepsItsDots() {
        StackId stack = StackId.of("shop", "Zone", "example.com", "prod");

        assertThat(stack.belongsTo("shop")).isTrue();
        assertThat(stack.label()).isEqualTo("Zone/example.com");
    }
}
