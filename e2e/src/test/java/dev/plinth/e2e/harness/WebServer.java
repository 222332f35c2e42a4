package dev.plinth.e2e.harness;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.hash.Hashing;
import com.google.protobuf.ByteString;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.Base64;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;

/** Serves given content on loopback, to anyone or behind a login. */
public final class WebServer implements AutoCloseable {
    private final HttpServer server;
    private final Map<String, Content> contents = new ConcurrentHashMap<>();
    private volatile Optional<String> authorization = Optional.empty();

    private record Content(String type, ByteString bytes) {}

    public WebServer() throws IOException {
        this(HttpServer.create());
    }

    WebServer(HttpServer unbound) throws IOException {
        server = unbound;
        server.bind(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        server.createContext("/", this::answer);
        server.start();
    }

    public static String sha256(byte[] bytes) {
        return Hashing.sha256().hashBytes(bytes).toString();
    }

    public WebServer requireLogin(String user, String password) {
        authorization =
                Optional.of("Basic " + Base64.getEncoder().encodeToString((user + ":" + password).getBytes(UTF_8)));
        return this;
    }

    public WebServer serve(String path, String type, byte[] bytes) {
        contents.put(path, new Content(type, ByteString.copyFrom(bytes)));
        return this;
    }

    public WebServer serve(String path, String text) {
        return serve(path, "text/plain", text.getBytes(UTF_8));
    }

    /** The host and the port. */
    public String authority() {
        return "127.0.0.1:" + server.getAddress().getPort();
    }

    private void answer(HttpExchange exchange) throws IOException {
        try (exchange) {
            Content content = contents.get(exchange.getRequestURI().getPath());
            String given = exchange.getRequestHeaders().getFirst("Authorization");
            if (authorization.filter(wanted -> !wanted.equals(given)).isPresent()) {
                exchange.sendResponseHeaders(401, -1);
            } else if (content == null) {
                exchange.sendResponseHeaders(404, -1);
            } else {
                exchange.getResponseHeaders().set("Content-Type", content.type());
                // A registry's client asks for these two with HEAD.
                exchange.getResponseHeaders()
                        .set("Content-Length", Integer.toString(content.bytes().size()));
                exchange.getResponseHeaders()
                        .set(
                                "Docker-Content-Digest",
                                "sha256:" + sha256(content.bytes().toByteArray()));
                boolean head = exchange.getRequestMethod().equals("HEAD");
                exchange.sendResponseHeaders(200, head ? -1 : content.bytes().size());
                if (!head) {
                    content.bytes().writeTo(exchange.getResponseBody());
                }
            }
        }
    }

    @Override
    public void close() {
        server.stop(0);
    }
}
