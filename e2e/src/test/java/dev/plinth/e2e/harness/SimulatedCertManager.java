package dev.plinth.e2e.harness;

import static dev.plinth.e2e.harness.ControlPlane.base64;

import dev.plinth.core.syntax.Data;
import dev.plinth.core.syntax.Json;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;

/**
 * Stands in for cert-manager's controller and its CA injector, since no container runs. It marks issuers and certificates
 * as ready once what they rest on is: an issuer's Secrets, and the Gateway that it answers through. No ACME server is asked.
 * What it issues is plain text, and the key is the marker. The CRDs come with the chart {@code cert-manager} of {@link HelmRepository}.
 */
public final class SimulatedCertManager implements AutoCloseable {
    public static final String ISSUERS = "/apis/cert-manager.io/v1/clusterissuers";
    public static final String WEBHOOKS = "/apis/admissionregistration.k8s.io/v1/validatingwebhookconfigurations";
    private static final String GATEWAY = "/apis/gateway.networking.k8s.io/v1/namespaces/%s/gateways/%s";
    private static final String READY = "{\"status\":{\"conditions\":[{\"type\":\"Ready\",\"status\":\"True\"}]}}";

    private final ControlPlane cluster;
    private final ScheduledExecutorService loop = Executors.newSingleThreadScheduledExecutor();
    private final String namespace;
    private final AtomicInteger revision = new AtomicInteger(1);

    /** For a cert-manager in that namespace of the shared cluster. */
    public SimulatedCertManager(String namespace) {
        this(ControlPlane.get(), namespace);
    }

    public SimulatedCertManager(ControlPlane cluster, String namespace) {
        this.cluster = cluster;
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
            items("/apis/cert-manager.io/v1/certificates").forEach(this::issue);
            items(WEBHOOKS).forEach(this::inject);
        } catch (RuntimeException | AssertionError busy) {
            System.err.println("The simulated cert-manager will try again: " + busy);
        }
    }

    private void checkIssuer(Object issuer) {
        Object solver = Data.at(issuer, "spec", "acme", "solvers", 0, "dns01");
        boolean hasSecrets = Stream.of(
                        Data.textAt(issuer, "spec", "ca", "secretName"),
                        Data.textAt(issuer, "spec", "acme", "externalAccountBinding", "keySecretRef", "name"),
                        Data.textAt(solver, "cloudflare", "apiTokenSecretRef", "name"),
                        Data.textAt(solver, "digitalocean", "tokenSecretRef", "name"))
                .allMatch(secret -> secret.isEmpty()
                        || !cluster.read(secrets(namespace) + "/" + secret).isEmpty());
        if (hasSecrets) {
            markReady(ISSUERS, issuer);
        }
    }

    private void issue(Object certificate) {
        Object issuer = cluster.read(ISSUERS + "/" + Data.textAt(certificate, "spec", "issuerRef", "name"));
        Object solver = Data.at(issuer, "spec", "acme", "solvers", 0);
        if (!isReady(issuer)
                || !Data.listAt(certificate, "spec", "dnsNames").stream()
                        .allMatch(name -> proves(solver, name.toString()))) {
            return;
        }
        String home = Data.textAt(certificate, "metadata", "namespace");
        String name = Data.textAt(certificate, "spec", "secretName");
        String secret = Json.compact(Map.of(
                "metadata", Map.of("name", name),
                "type", "kubernetes.io/tls",
                "stringData", Map.of("tls.crt", certificate(), "ca.crt", certificate(), "tls.key", Stack.MARKER)));
        if (cluster.send("PATCH", secrets(home) + "/" + name, secret).statusCode() == 404) {
            cluster.send("POST", secrets(home), secret);
        }
        markReady(certificates(home), certificate);
    }

    /** An issuer with no solver signs any name. */
    private boolean proves(Object solver, String name) {
        List<?> zones = Data.listAt(solver, "selector", "dnsZones");
        return (zones.isEmpty() || zones.stream().anyMatch(zone -> ("." + name).endsWith("." + zone)))
                && (Data.at(solver, "http01") == null || !name.startsWith("*."))
                && Data.listAt(solver, "http01", "gatewayHTTPRoute", "parentRefs").stream()
                        .noneMatch(parent -> cluster.read(GATEWAY.formatted(
                                        Data.textAt(parent, "namespace"), Data.textAt(parent, "name")))
                                .isEmpty());
    }

    private void inject(Object configuration) {
        String source = Data.textAt(configuration, "metadata", "annotations", "cert-manager.io/inject-ca-from");
        if (!source.startsWith(namespace + "/")) {
            return;
        }
        Object certificate = cluster.read(certificates(namespace) + source.substring(namespace.length()));
        String ca = Data.textAt(
                cluster.read(secrets(namespace) + "/" + Data.textAt(certificate, "spec", "secretName")),
                "data",
                "ca.crt");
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

    public static String certificates(String namespace) {
        return "/apis/cert-manager.io/v1/namespaces/" + namespace + "/certificates";
    }

    public static String secrets(String namespace) {
        return "/api/v1/namespaces/" + namespace + "/secrets";
    }
}
