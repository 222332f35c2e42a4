package dev.plinth.digitalocean.common;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plinth.core.syntax.Json;
import dev.plinth.runtime.provider.ProviderSettings;
import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SpacesEndpointTest {
    @ParameterizedTest
    @CsvSource({
        "'', '', '', true",
        "id, '', '', false",
        "'', id, '', false",
        "'', id, http://127.0.0.1:9000, true",
        "id, '', 'https://{{.Region}}.spaces.invalid', false"
    })
    void aProviderWithASpacesKeyStaysHereOnlyIfSpacesDoesToo(
            String given, String exported, String endpoint, boolean stays) {
        ProviderSettings settings = new ProviderSettings(
                Json.object("apiEndpoint", "http://127.0.0.1:8000", "spacesAccessId", given),
                Map.of("SPACES_ACCESS_KEY_ID", exported, "SPACES_ENDPOINT_URL", endpoint),
                function -> Map.of());

        assertThat(new DigitalOceanHooks().staysOnThisMachine(settings)).isEqualTo(stays);
    }
}
