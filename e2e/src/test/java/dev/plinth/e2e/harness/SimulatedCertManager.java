package dev.plinth.e2e.harness;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.plinth.core.syntax.Data;
import dev.plinth.core.syntax.Json;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;

/**
 * Stands in for cert-manager's controller and its CA injector, since no container runs. It marks issuers and certificates
 * as ready once what they rest on is. What it issues is plain text, and the key is the marker.
 */
public final class SimulatedCertManager implements AutoCloseable {
    public static final String ISSUERS = "/apis/cert-manager.io/v1/clusterissuers";
    public static final String WEBHOOKS = "/apis/admissionregistration.k8s.io/v1/validatingwebhookconfigurations";
    private static final String READY = "{\"status\":{\"conditions\":[{\"type\":\"Ready\",\"status\":\"True\"}]}}";

    private final ControlPlane cluster = ControlPlane.get();
    private final ScheduledExecutorService loop = Executors.newSingleThreadScheduledExecutor();
    private final String namespace;
    private final AtomicInteger revision = new AtomicInteger(1);

    /** For a cert-manager in that namespace. */
    public SimulatedCertManager(String namespace) {
        this.namespace = namespace;
        var unused = loop.scheduleWithFixedDelay(this::reconcile, 0, 300, TimeUnit.MILLISECONDS);
    }

    public String certificate() {
        return "simulated certificate " + revision.get() + "\n";
    }

    /** Returns once the new certificate has been injected. */
    public void renew() {
        revision.incrementAndGet();
        Scratch.waitUntil(
                () -> cluster.read(WEBHOOKS).toString().contains(base64(certificate())), () -> "nothing was injected");
    }

    @Override
    public void close() {
        loop.shutdownNow();
    }

    private void reconcile() {
        try {
            items(ISSUERS).forEach(this::checkIssuer);
            items(certificates()).forEach(this::issue);
            items(WEBHOOKS).forEach(this::inject);
        } catch (RuntimeException | AssertionError busy) {
            System.err.println("The simulated cert-manager will try again: " + busy);
        }
    }

    private void checkIssuer(Object issuer) {
        String secret = Data.textAt(issuer, "spec", "ca", "secretName");
        if (Data.at(issuer, "spec", "selfSigned") != null
                || (!secret.isEmpty() && !cluster.read(secrets() + "/" + secret).isEmpty())) {
            markReady(ISSUERS, issuer);
        }
    }

    private void issue(Object certificate) {
        if (!isReady(cluster.read(ISSUERS + "/" + Data.textAt(certificate, "spec", "issuerRef", "name")))) {
            return;
        }
        String name = Data.textAt(certificate, "spec", "secretName");
        String secret = Json.compact(Map.of(
                "metadata", Map.of("name", name),
                "stringData", Map.of("tls.crt", certificate(), "ca.crt", certificate(), "tls.key", Stack.MARKER)));
        if (cluster.send("PATCH", secrets() + "/" + name, secret).statusCode() == 404) {
            cluster.send("POST", secrets(), secret);
        }
        markReady(certificates(), certificate);
    }

    private void inject(Object configuration) {
        String source = Data.textAt(configuration, "metadata", "annotations", "cert-manager.io/inject-ca-from");
        if (!source.startsWith(namespace + "/")) {
            return;
        }
        Object certificate = cluster.read(certificates() + source.substring(namespace.length()));
        String ca = Data.textAt(
                cluster.read(secrets() + "/" + Data.textAt(certificate, "spec", "secretName")), "data", "ca.crt");
        List<Object> webhooks = new ArrayList<>();
        for (Object webhook : Data.listAt(configuration, "webhooks")) {
            Map<String, Object> client = Data.mapAt(webhook, "clientConfig");
            client.put("caBundle", ca);
            Map<String, Object> injected = Data.mapAt(webhook);
            injected.put("clientConfig", client);
            webhooks.add(injected);
        }
        cluster.send(
                "PATCH",
                WEBHOOKS + "/" + Data.textAt(configuration, "metadata", "name"),
                Json.compact(Map.of("webhooks", webhooks)));
    }

    private void markReady(String collection, Object object) {
        if (!isReady(object)) {
            cluster.send("PATCH", collection + "/" + Data.textAt(object, "metadata", "name") + "/status", READY);
        }
    }

    private static boolean isReady(Object object) {
        return Data.textAt(object, "status", "conditions", 0, "status").equals("True");
    }

    private List<?> items(String collection) {
        return Data.listAt(cluster.read(collection), "items");
    }

    private String certificates() {
        return "/apis/cert-manager.io/v1/namespaces/" + namespace + "/certificates";
    }

    private String secrets() {
        return "/api/v1/namespaces/" + namespace + "/secrets";
    }

    public static String base64(String text) {
        return Base64.getEncoder().encodeToString(text.getBytes(UTF_8));
    }
}
