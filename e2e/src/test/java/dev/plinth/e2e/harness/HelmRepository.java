package dev.plinth.e2e.harness;

import com.sun.net.httpserver.HttpServer;
import dev.plinth.core.syntax.Json;
import dev.plinth.core.syntax.Yaml;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** A chart repository on loopback. It serves the charts in {@code src/test/charts} under any name and version. */
public final class HelmRepository implements AutoCloseable {
    private final HttpServer server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
    private final Map<String, List<Object>> entries = new ConcurrentHashMap<>();
    private final Path folder = Scratch.folder();

    public HelmRepository() throws IOException {
        server.createContext("/", exchange -> {
            Path file = folder.resolve(Path.of(exchange.getRequestURI().getPath() + "/")
                    .getFileName()
                    .toString());
            byte[] body = Files.isRegularFile(file) ? Files.readAllBytes(file) : new byte[0];
            exchange.sendResponseHeaders(body.length > 0 ? 200 : 404, body.length > 0 ? body.length : -1);
            exchange.getResponseBody().write(body);
            exchange.close();
        });
        server.start();
    }

    /** Packs the templates and values in {@code source}, a folder of {@code src/test/charts}, as a chart. */
    public static Path pack(String source, String name, String version) {
        Path chart = Scratch.folder().resolve(name);
        Scratch.copy(Run.ROOT.resolve("e2e/src/test/charts").resolve(source), chart);
        Scratch.write(
                chart.resolve("Chart.yaml"),
                Yaml.write(Json.object("apiVersion", "v2", "name", name, "version", version)));
        String archive = name + "-" + version + ".tgz";
        Run.of(chart.getParent(), Map.of(), List.of("tar", "-czf", archive, name))
                .succeeded();
        return chart.resolveSibling(archive);
    }

    public HelmRepository add(String source, String name, String version) throws IOException {
        Path archive = pack(source, name, version);
        Files.copy(archive, folder.resolve(archive.getFileName()));
        entries.computeIfAbsent(name, any -> new ArrayList<>())
                .add(Json.object(
                        "apiVersion",
                        "v2",
                        "name",
                        name,
                        "version",
                        version,
                        "urls",
                        List.of(url() + "/" + archive.getFileName())));
        Scratch.write(folder.resolve("index.yaml"), Yaml.write(Json.object("apiVersion", "v1", "entries", entries)));
        return this;
    }

    public String url() {
        return "http://127.0.0.1:" + server.getAddress().getPort();
    }

    @Override
    public void close() {
        server.stop(0);
    }
}
