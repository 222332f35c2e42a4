package dev.plinth.kubernetes.common;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.URI;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OfflineTest {
    @ParameterizedTest
    @CsvSource({
        "http://127.0.0.1:8080/a, true",
        "oci://localhost:5000/charts, true",
        "https://[::1]/a, true",
        "https://charts.example.com, false",
        "https://127.0.0.1.example.com, false",
        "https://localhost@example.com, false"
    })
    void tellsLoopbackByTheTextAlone(URI address, boolean loopback) {
        assertThat(Offline.isLoopback(address)).isEqualTo(loopback);
    }
}
