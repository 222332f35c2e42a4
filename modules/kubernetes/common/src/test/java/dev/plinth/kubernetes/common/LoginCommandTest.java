package dev.plinth.kubernetes.common;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.plinth.core.syntax.Json;
import dev.plinth.runtime.provider.ProviderSettings;
import dev.plinth.runtime.provider.WrongTarget;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LoginCommandTest {
    private static final String CONFIG = """
            current-context: a
            contexts: [{name: a, context: {cluster: a, user: ann}}]
            clusters: [{name: a, cluster: {server: "https://127.0.0.1:1"}}]
            users:
              - name: ann
                user:
                  exec: {command: login, args: ["two $words"], env: [{name: OWN, value: own}], installHint: Get it.}
            """;

    @TempDir
    private Path folder;

    private Map<String, String> environment() {
        return Map.of("PATH", folder.toString(), "OF_RUN", "run");
    }

    private LoginCommand login(String script) throws IOException {
        Path program = Files.writeString(folder.resolve("login"), "#!/bin/sh\n" + script + "\n");
        assertThat(program.toFile().setExecutable(true)).isTrue();
        return Kubeconfig.parse(CONFIG).login("a").orElseThrow();
    }

    /** Its token is its process's id. */
    private LoginCommand expiringIn(int seconds) throws IOException {
        return login("echo \"{status: {token: t$$, expirationTimestamp: '"
                + Instant.now().plusSeconds(seconds) + "'}}\"");
    }

    @Test
    void getsItsArgumentsAsTextAndTheRunsVariablesAndMayWarn() throws IOException {
        LoginCommand login = login("echo 'a warning' >&2; echo \"{status: {token: '$1,$OWN,$OF_RUN'}}\"");

        assertThat(login.fetch(environment()).token()).isEqualTo("two $words,own,run");
    }

    @Test
    void aTokenIsKeptUntilItIsAboutToExpire() throws IOException {
        LoginCommand login = expiringIn(30);
        String shortLived = login.fetch(environment()).token();
        String renewed = expiringIn(900).fetch(environment()).token();

        assertThat(renewed).isNotEqualTo(shortLived);
        assertThat(login.fetch(environment()).token()).isEqualTo(renewed);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
        echo hidden; echo first >&2; echo 'Log in again' >&2; exit 3 | failed: Log in again
        echo '{status: {token: hidden'                               | printed no credential
        echo '{status: {other: hidden}}'                             | printed no credential
        """)
    void aFailureSaysWhyAndNeverQuotesTheReply(String script, String message) {
        assertThatThrownBy(() -> login(script).fetch(environment()))
                .hasMessage("the kubeconfig's login command 'login' " + message);
    }

    @Test
    void isNotRunForAUserWithAToken() {
        assertThat(Kubeconfig.parse(CONFIG.replace("      exec:", "      token: t\n      exec:"))
                        .login("a"))
                .isEmpty();
    }

    @Test
    void aMissingCommandStopsWhatRunsFromTheStateAlone() {
        ProviderSettings stored =
                new ProviderSettings(Json.object("kubeconfig", CONFIG), environment(), token -> Map.of());

        assertThatThrownBy(() -> new KubernetesHooks().findTarget(stored))
                .isInstanceOf(WrongTarget.class)
                .hasMessageContainingAll("'login'", "is not on PATH");
    }
}
