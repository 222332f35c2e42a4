package dev.plinth.e2e.harness;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpsConfigurator;
import com.sun.net.httpserver.HttpsServer;
import dev.plinth.core.syntax.Json;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyStore;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import javax.net.ssl.KeyManagerFactory;
import javax.net.ssl.SSLContext;

/** A stand-in for an OCI registry on loopback, with just enough to pull a chart. The provider insists on TLS. */
public final class OciRegistry implements AutoCloseable {
    private static final String PASSWORD = "throwaway";
    private static final String MANIFEST = "application/vnd.oci.image.manifest.v1+json";

    private final Path folder = Scratch.folder();
    private final WebServer server;

    public OciRegistry() throws IOException, GeneralSecurityException {
        String command = "keytool -genkeypair -keystore keys.p12 -alias registry -keyalg EC -dname CN=registry"
                + " -ext san=ip:127.0.0.1 -storepass " + PASSWORD;
        Run.of(folder, Map.of(), List.of(command.split(" ", -1))).succeeded();
        KeyStore keys = KeyStore.getInstance(folder.resolve("keys.p12").toFile(), PASSWORD.toCharArray());
        String encoded = Base64.getMimeEncoder()
                .encodeToString(keys.getCertificate("registry").getEncoded());
        Scratch.write(certificate(), "-----BEGIN CERTIFICATE-----\n" + encoded + "\n-----END CERTIFICATE-----\n");

        KeyManagerFactory managers = KeyManagerFactory.getInstance(KeyManagerFactory.getDefaultAlgorithm());
        managers.init(keys, PASSWORD.toCharArray());
        SSLContext tls = SSLContext.getInstance("TLS");
        tls.init(managers.getKeyManagers(), null, null);
        HttpsServer https = HttpsServer.create();
        https.setHttpsConfigurator(new HttpsConfigurator(tls));
        server = new WebServer(https);
    }

    /** For the client's SSL_CERT_FILE. */
    public Path certificate() {
        return folder.resolve("registry.pem");
    }

    public String url() {
        return "oci://" + server.authority() + "/charts";
    }

    /** Publishes {@code source}, a folder of {@code src/test/charts}. */
    public OciRegistry add(String source, String name, String version) throws IOException {
        String base = "/v2/charts/" + name;
        byte[] config = Json.compact(Json.object("apiVersion", "v2", "name", name, "version", version))
                .getBytes(UTF_8);
        byte[] chart = Files.readAllBytes(HelmRepository.pack(source, name, version));
        byte[] manifest = Json.compact(Json.object(
                        "schemaVersion",
                        2L,
                        "mediaType",
                        MANIFEST,
                        "config",
                        blob(base, "application/vnd.cncf.helm.config.v1+json", config),
                        "layers",
                        List.of(blob(base, "application/vnd.cncf.helm.chart.content.v1.tar+gzip", chart))))
                .getBytes(UTF_8);
        server.serve(base + "/manifests/" + version, MANIFEST, manifest)
                .serve(base + "/manifests/sha256:" + WebServer.sha256(manifest), MANIFEST, manifest);
        return this;
    }

    private Object blob(String base, String type, byte[] bytes) {
        String digest = "sha256:" + WebServer.sha256(bytes);
        server.serve(base + "/blobs/" + digest, "application/octet-stream", bytes);
        return Json.object("mediaType", type, "digest", digest, "size", (long) bytes.length);
    }

    @Override
    public void close() {
        server.close();
    }
}
