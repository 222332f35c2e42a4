package dev.plinth.deploy.backend;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.plinth.core.diagnostic.Diagnostics;
import dev.plinth.core.project.Project;
import dev.plinth.core.project.Settings;
import dev.plinth.runtime.engine.Cancellation;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BackendTest {
    @TempDir
    Path home;

    private Map<String, String> environment(String... more) {
        Map<String, String> given = new HashMap<>(Map.of("HOME", home.toString()));
        Stream.of(more).forEach(setting -> given.put(setting.split("=", 2)[0], setting.split("=", 2)[1]));
        return Backend.choose(
                        given,
                        home.resolve("tools"),
                        home.resolve("plinth"),
                        new Project("", Path.of(""), false, Settings.NONE),
                        new Cancellation(),
                        new Diagnostics())
                .orElseThrow()
                .pulumi()
                .environment();
    }

    @Test
    void withNoSetUpStateIsLocalUnderAPassphraseThatOnlyTheUserCanRead() throws IOException {
        Map<String, String> first = environment();
        Path file = Path.of(first.get("PULUMI_CONFIG_PASSPHRASE_FILE"));
        String passphrase = Files.readString(file);
        assertThat(first.get("PULUMI_BACKEND_URL")).isEqualTo("file://" + home.resolve("plinth/state"));
        assertThat(java.nio.file.attribute.PosixFilePermissions.toString(Files.getPosixFilePermissions(file)))
                .isEqualTo("rw-------");
        assertThat(environment("PULUMI_CONFIG_PASSPHRASE=for-another-backend")).isEqualTo(first);
        assertThat(Files.readString(file)).isEqualTo(passphrase).hasSize(64);
    }

    @Test
    void theUsersOwnChoiceComesFirst() throws IOException {
        assertThat(environment("PULUMI_BACKEND_URL=s3://team")).containsEntry("PULUMI_BACKEND_URL", "s3://team");
        Files.writeString(
                Files.createDirectories(home.resolve(".pulumi")).resolve("credentials.json"),
                "{\"current\": \"s3://login\"}");
        assertThat(environment())
                .containsEntry("PULUMI_BACKEND_URL", "s3://login")
                .doesNotContainKey("PULUMI_CONFIG_PASSPHRASE_FILE");
        assertThat(home.resolve("plinth")).doesNotExist();
    }

    @ParameterizedTest
    @ValueSource(strings = {"default.json", "default.json.gz", "default.json.zst"})
    void noPassphraseIsMadeWhereStacksExist(String file) throws IOException {
        Files.createFile(Files.createDirectories(home.resolve("plinth/state/.pulumi/stacks/shop"))
                .resolve(file));

        assertThatThrownBy(this::environment).hasMessageContaining("there is no " + home.resolve("plinth/passphrase"));
        assertThat(environment("PULUMI_CONFIG_PASSPHRASE=own")).containsEntry("PULUMI_CONFIG_PASSPHRASE", "own");
        assertThat(home.resolve("plinth/passphrase")).doesNotExist();
    }

    @Test
    void aHomeThatPulumiWouldMisreadIsRefusedBeforeAnythingIsWritten() {
        home = home.resolve("a#b");

        assertThatThrownBy(this::environment).hasMessageContainingAll("a#b", "PLINTH_HOME");
        assertThat(home).doesNotExist();
    }
}
