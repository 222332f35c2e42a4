package dev.plinth.kubernetes.manifest.module;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.sun.net.httpserver.HttpHandler;
import com.sun.net.httpserver.HttpServer;
import dev.plinth.core.source.Limits;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class DownloadTest {
    private final HttpServer server;
    private final List<String> guarded = new ArrayList<>();

    DownloadTest() throws IOException {
        server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        server.start();
    }

    @AfterEach
    void stop() {
        server.stop(0);
    }

    private static HttpHandler reply(int length, byte[] body) {
        return exchange -> {
            try (exchange) {
                exchange.sendResponseHeaders(200, length);
                exchange.getResponseBody().write(body);
                exchange.getResponseBody().flush();
            }
        };
    }

    private static HttpHandler redirect(String location) {
        return exchange -> {
            exchange.getResponseHeaders().add("Location", location);
            exchange.sendResponseHeaders(302, -1);
            exchange.close();
        };
    }

    private Download from(HttpHandler handler) throws IOException {
        server.createContext("/start", handler);
        return Download.from(
                URI.create("http://127.0.0.1:" + server.getAddress().getPort() + "/start"),
                Duration.ofSeconds(3),
                address -> guarded.add(address.getPath()));
    }

    @Test
    void followsARedirectPastTheGuard() throws IOException {
        server.createContext("/moved", reply(3, "abc".getBytes(UTF_8)));
        assertThat(from(redirect("/moved")))
                .isEqualTo(new Download("abc", "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad"));
        assertThat(guarded).containsExactly("/start", "/moved");
    }

    @Test
    void givesUpOnALoop() {
        assertThatThrownBy(() -> from(redirect("/start"))).hasMessageContaining("redirects more than");
    }

    @Test
    void refusesAnErrorPage() {
        assertThatThrownBy(() -> from(redirect("/absent"))).hasMessageContaining("status 404");
    }

    @Test
    void refusesTooMuch() {
        assertThatThrownBy(() -> from(reply(0, new byte[Limits.FILE_BYTES + 1])))
                .hasMessageContaining("larger than");
    }

    @Test
    void refusesHalfAFile() {
        assertThatThrownBy(() -> from(reply(10, new byte[5]))).isInstanceOf(IOException.class);
    }

    @Test
    void givesUpOnASilentServer() {
        assertThatThrownBy(() -> from(exchange -> {})).hasMessageContaining("timed out");
    }
}
