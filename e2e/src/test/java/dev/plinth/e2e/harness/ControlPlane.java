package dev.plinth.e2e.harness;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.plinth.core.syntax.Data;
import dev.plinth.core.syntax.Json;
import dev.plinth.core.syntax.Yaml;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.security.KeyStore;
import java.security.cert.CertificateFactory;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletionException;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import javax.net.ssl.SSLContext;
import javax.net.ssl.TrustManagerFactory;

/** Real etcd, kube-apiserver and kube-controller-manager on loopback. No container runs: what becomes of a pod is simulated. */
public final class ControlPlane implements AutoCloseable {
    /** Both are an administrator's. The first is the marker, so every test shows that credentials do not leak. */
    public static final List<String> TOKENS = List.of(Stack.MARKER, Stack.MARKER + "-renewed");

    private static ControlPlane running;

    private final Path folder = Scratch.folder();
    private final int port = Scratch.freePort();
    private final Path certificate = folder.resolve("apiserver.crt");
    private final List<Run.Started> servers = new ArrayList<>();
    private final ScheduledExecutorService kubelet = Executors.newSingleThreadScheduledExecutor(task -> {
        Thread thread = new Thread(task);
        thread.setDaemon(true);
        return thread;
    });
    private final HttpClient http;
    private int readyPods;

    private ControlPlane(String... serverOptions) throws IOException, GeneralSecurityException {
        String etcd = "http://127.0.0.1:" + Scratch.freePort();
        String peer = "http://127.0.0.1:" + Scratch.freePort();
        serve(
                "etcd",
                "--data-dir=" + folder.resolve("etcd"),
                "--listen-client-urls=" + etcd,
                "--advertise-client-urls=" + etcd,
                "--listen-peer-urls=" + peer,
                "--initial-advertise-peer-urls=" + peer,
                "--initial-cluster=default=" + peer);
        KeyPair keys = KeyPairGenerator.getInstance("RSA").generateKeyPair();
        Stream<String> options = Stream.of(
                "--etcd-servers=" + etcd,
                "--bind-address=127.0.0.1",
                "--advertise-address=127.0.0.1",
                "--secure-port=" + port,
                "--cert-dir=" + folder,
                "--endpoint-reconciler-type=none",
                "--service-cluster-ip-range=10.96.0.0/16",
                "--allow-privileged",
                "--authorization-mode=RBAC",
                "--disable-admission-plugins=ServiceAccount",
                "--service-account-issuer=https://127.0.0.1",
                "--service-account-key-file="
                        + pem("PUBLIC KEY", keys.getPublic().getEncoded()),
                "--service-account-signing-key-file="
                        + pem("PRIVATE KEY", keys.getPrivate().getEncoded()),
                "--token-auth-file="
                        + Scratch.write(
                                folder.resolve("tokens"),
                                TOKENS.stream()
                                        .map(token -> token + ",admin,admin,system:masters\n")
                                        .collect(joining())));
        Run.Started server = serve(
                "kube-apiserver",
                Stream.concat(options, Stream.of(serverOptions)).toArray(String[]::new));
        Scratch.waitUntil(() -> Files.exists(folder.resolve("apiserver.key")), server::soFar);
        http = HttpClient.newBuilder().sslContext(trusting(certificate)).build();
        Scratch.waitUntil(this::isReady, server::soFar);
        Scratch.write(kubeconfigFile(), kubeconfig("local", TOKENS.get(0)));
        serve(
                "kube-controller-manager",
                "--kubeconfig=" + kubeconfigFile(),
                "--secure-port=0",
                "--leader-elect=false",
                "--controllers=namespace,garbagecollector,deployment,replicaset,statefulset,daemonset,serviceaccount,resourcequota,pvc-protection,job,endpoint");
        var unused = kubelet.scheduleWithFixedDelay(this::simulateReadiness, 0, 500, TimeUnit.MILLISECONDS);
    }

    /** Starts it on first use. All tests share it, so each uses namespaces of its own. */
    public static synchronized ControlPlane get() {
        running = running == null ? start() : running;
        return running;
    }

    /** One that no other test sees. The caller closes it. */
    public static ControlPlane start(String... serverOptions) {
        try {
            return new ControlPlane(serverOptions);
        } catch (IOException | GeneralSecurityException e) {
            throw new IllegalStateException(e);
        }
    }

    @Override
    public void close() {
        kubelet.shutdownNow();
        servers.forEach(Run.Started::stop);
    }

    /** Stops it, if it runs, so that the next test gets an empty one. */
    public static synchronized void discard() {
        if (running != null) {
            running.close();
            running = null;
        }
    }

    private Run.Started serve(String tool, String... arguments) {
        Run.Started server = Scratch.serve(tool, arguments);
        servers.add(server);
        return server;
    }

    public String server() {
        return "https://127.0.0.1:" + port;
    }

    /** Its one context is named {@code local}. */
    public Path kubeconfigFile() {
        return folder.resolve("kubeconfig");
    }

    /** Its certificate authority, as a kubeconfig holds one. */
    public String authority() {
        return base64(Scratch.read(certificate));
    }

    public String kubeconfig(String context, String token) {
        return Yaml.write(Json.object(
                "apiVersion",
                "v1",
                "kind",
                "Config",
                "current-context",
                context,
                "clusters",
                List.of(Map.of(
                        "name",
                        context,
                        "cluster",
                        Map.of("server", server(), "certificate-authority-data", authority()))),
                "contexts",
                List.of(Map.of("name", context, "context", Map.of("cluster", context, "user", "admin"))),
                "users",
                List.of(Map.of("name", "admin", "user", Map.of("token", token)))));
    }

    /** The object at an API path, such as {@code /api/v1/namespaces/web}; empty if there is none. */
    public Map<String, Object> read(String path) {
        HttpResponse<String> response = send("GET", path, "");
        assertThat(response.statusCode()).as(response.body()).isIn(200, 404);
        return response.statusCode() == 404 ? Map.of() : Data.mapAt(Data.parse("reply.json", response.body()));
    }

    /** One value of a Secret, decoded. */
    public String secret(String namespace, String name, String key) {
        Object secret = read("/api/v1/namespaces/" + namespace + "/secrets/" + name);
        return new String(Base64.getDecoder().decode(Data.textAt(secret, "data", key)), UTF_8);
    }

    public static String base64(String text) {
        return Base64.getEncoder().encodeToString(text.getBytes(UTF_8));
    }

    /** Installs a stand-in for another project's CRD: namespaced, at v1, and with any content. */
    public void defineFreeForm(String group, String kind, String plural) {
        change("POST", "/apis/apiextensions.k8s.io/v1/customresourcedefinitions", """
                metadata: {name: %3$s.%1$s}
                spec:
                  group: %1$s
                  scope: Namespaced
                  names: {kind: %2$s, plural: %3$s}
                  versions:
                    - name: v1
                      served: true
                      storage: true
                      schema: {openAPIV3Schema: {type: object, x-kubernetes-preserve-unknown-fields: true}}
                """.formatted(group, kind, plural));
    }

    /** The uid of each of these objects, which must exist. It changes when an object is replaced. */
    public List<String> uids(String... paths) {
        List<String> uids = Stream.of(paths)
                .map(path -> Data.textAt(read(path), "metadata", "uid"))
                .toList();
        assertThat(uids).as("the uids of %s", List.of(paths)).doesNotContain("");
        return uids;
    }

    /** Like {@link #send}, for a change that must be accepted. The body is YAML. */
    public void change(String method, String path, String yaml) {
        HttpResponse<String> response =
                send(method, path, yaml.isEmpty() ? "" : Json.compact(Data.parse("body.yaml", yaml)));
        assertThat(response.statusCode()).as(response.body()).isBetween(200, 299);
    }

    public void awaitGone(String path) {
        Scratch.waitUntil(() -> read(path).isEmpty(), () -> path + " is still there: " + read(path));
    }

    /** Helm's own record of the deployed release: {@code config} holds the values that it received. Empty if there is none. */
    public Map<String, Object> helmRelease(String namespace, String name) {
        Object secrets = read("/api/v1/namespaces/" + namespace
                + "/secrets?labelSelector=owner%3Dhelm,status%3Ddeployed,name%3D" + name);
        String stored = Data.textAt(secrets, "items", 0, "data", "release");
        if (stored.isEmpty()) {
            return Map.of();
        }
        try (InputStream in = new GZIPInputStream(new ByteArrayInputStream(
                Base64.getDecoder().decode(Base64.getDecoder().decode(stored))))) {
            return Data.mapAt(Data.parse("release.json", new String(in.readAllBytes(), UTF_8)));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** A body is JSON; for PATCH, a merge patch. */
    public HttpResponse<String> send(String method, String path, String body) {
        HttpRequest request = HttpRequest.newBuilder(URI.create(server() + path))
                .header("Authorization", "Bearer " + TOKENS.get(0))
                .header("Content-Type", method.equals("PATCH") ? "application/merge-patch+json" : "application/json")
                .method(method, HttpRequest.BodyPublishers.ofString(body))
                .timeout(Duration.ofSeconds(30))
                .build();
        return http.sendAsync(request, HttpResponse.BodyHandlers.ofString()).join();
    }

    private boolean isReady() {
        try {
            return send("GET", "/readyz", "").statusCode() == 200
                    && !read("/api/v1/namespaces/default").isEmpty();
        } catch (CompletionException notListeningYet) {
            return false;
        }
    }

    /** Stands in for a kubelet and a provisioner, so that Helm's and Pulumi's waits end. A claim of the class `absent` stays pending. */
    private void simulateReadiness() {
        try {
            for (Object claim : Data.listAt(read("/api/v1/persistentvolumeclaims"), "items")) {
                if (Data.textAt(claim, "status", "phase").equals("Pending")
                        && !Data.textAt(claim, "spec", "storageClassName").equals("absent")) {
                    send(
                            "PATCH",
                            "/api/v1/namespaces/" + Data.textAt(claim, "metadata", "namespace")
                                    + "/persistentvolumeclaims/" + Data.textAt(claim, "metadata", "name") + "/status",
                            "{\"status\":{\"phase\":\"Bound\"}}");
                }
            }
            for (Object pod : Data.listAt(read("/api/v1/pods?fieldSelector=status.phase%3DPending"), "items")) {
                String path = "/api/v1/namespaces/" + Data.textAt(pod, "metadata", "namespace") + "/pods/"
                        + Data.textAt(pod, "metadata", "name");
                send("PATCH", path + "/status", Json.compact(Map.of("status", simulatedStatus(pod))));
            }
        } catch (CompletionException | AssertionError busy) {
            System.err.println("Simulated readiness will try again: " + busy);
        }
    }

    /** A job's pod succeeds at once, unless its image has the tag {@code fails}. Any other is ready, at an address that is kept for documentation. */
    private Map<String, Object> simulatedStatus(Object pod) {
        if (Data.textAt(pod, "metadata", "ownerReferences", 0, "kind").equals("Job")) {
            boolean fails = Data.textAt(pod, "spec", "containers", 0, "image").endsWith(":fails");
            return Map.of("phase", fails ? "Failed" : "Succeeded");
        }
        String address = "192.0.2." + (1 + readyPods++ % 254);
        return Map.of(
                "phase",
                "Running",
                "podIP",
                address,
                "podIPs",
                List.of(Map.of("ip", address)),
                "conditions",
                List.of(Map.of("type", "Ready", "status", "True")));
    }

    private Path pem(String label, byte[] key) {
        String body = Base64.getMimeEncoder().encodeToString(key);
        return Scratch.write(
                folder.resolve(label.replace(' ', '-')),
                "-----BEGIN " + label + "-----\n" + body + "\n-----END " + label + "-----\n");
    }

    private static SSLContext trusting(Path certificates) throws IOException, GeneralSecurityException {
        KeyStore store = KeyStore.getInstance(KeyStore.getDefaultType());
        store.load(null, null);
        for (var certificate : CertificateFactory.getInstance("X.509")
                .generateCertificates(new ByteArrayInputStream(Files.readAllBytes(certificates)))) {
            store.setCertificateEntry("certificate-" + store.size(), certificate);
        }
        TrustManagerFactory trust = TrustManagerFactory.getInstance(TrustManagerFactory.getDefaultAlgorithm());
        trust.init(store);
        SSLContext context = SSLContext.getInstance("TLS");
        context.init(null, trust.getTrustManagers(), null);
        return context;
    }
}
