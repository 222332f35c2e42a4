package dev.plinth.core;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plinth.core.diagnostic.Diagnostic;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ManifestNameTest {
    @ParameterizedTest
    @ValueSource(strings = {"example.com", "Example.com", "a..b", "a-.b", "MyRole", "my_role", "a b"})
    void anOrdinaryKindRefusesAWideNameOnce(String name) {
        assertThat(Widget.read("a.yaml", Widget.HEAD.replace("one", name) + "  version: '1'\n")
                        .problems())
                .filteredOn(problem -> problem.path().equals("metadata.name"))
                .extracting(Diagnostic::code)
                .containsExactly("rule.dns_label");
    }
}
