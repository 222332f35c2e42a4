package dev.plinth.e2e.harness;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.hash.Hashing;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import dev.plinth.core.syntax.Data;
import dev.plinth.core.syntax.Json;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.net.URLDecoder;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.util.Base64;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;

/**
 * Makes a real local API server the endpoint of the clusters in a moto. EKS's authenticator is simulated: it checks a token's
 * signature itself, where EKS asks STS, and lets one key in as an administrator. Tokens expire when a test says so.
 */
public final class SimulatedEks implements AutoCloseable {
    public static final String TOKEN_PREFIX = "k8s-aws-v1.";
    public static final String KEY_ID = "operator";
    public static final String SECRET_KEY = "operators-secret";

    private final String clusterName;
    private final HttpServer authenticator;
    private final ControlPlane cluster;
    private final Set<String> accepted = ConcurrentHashMap.newKeySet();
    private final Set<String> expired = ConcurrentHashMap.newKeySet();

    public SimulatedEks(Moto moto, String clusterName) throws IOException {
        this.clusterName = clusterName;
        authenticator = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        authenticator.createContext("/", this::review);
        authenticator.start();
        Path webhook = Scratch.write(Scratch.folder().resolve("webhook"), """
                apiVersion: v1
                kind: Config
                current-context: eks
                contexts: [{name: eks, context: {cluster: eks}}]
                clusters: [{name: eks, cluster: {server: "http://127.0.0.1:%d"}}]
                """.formatted(
                        authenticator.getAddress().getPort()));
        cluster = ControlPlane.start(
                "--authentication-token-webhook-config-file=" + webhook, "--authentication-token-webhook-cache-ttl=0s");
        HttpRequest announcement = HttpRequest.newBuilder(
                        URI.create(moto.environment().get("AWS_ENDPOINT_URL") + "/moto-api/eks-api-server"))
                .version(HttpClient.Version.HTTP_1_1)
                .header("Content-Type", "application/json")
                .POST(HttpRequest.BodyPublishers.ofString(
                        Json.compact(Map.of("endpoint", cluster.server(), "authority", cluster.authority()))))
                .build();
        HttpResponse<String> reply = HttpClient.newHttpClient()
                .sendAsync(announcement, HttpResponse.BodyHandlers.ofString())
                .join();
        assertThat(reply.statusCode()).as(reply.body()).isEqualTo(200);
    }

    public ControlPlane cluster() {
        return cluster;
    }

    /** Refuses from now on the tokens that were accepted since the last call, and gives them. */
    public Set<String> expireTokens() {
        Set<String> used = Set.copyOf(accepted);
        expired.addAll(used);
        accepted.clear();
        return used;
    }

    @Override
    public void close() {
        cluster.close();
        authenticator.stop(0);
    }

    private void review(HttpExchange exchange) throws IOException {
        Map<String, Object> review = Data.mapAt(
                Data.parse("review.json", new String(exchange.getRequestBody().readAllBytes(), UTF_8)));
        String token = Data.textAt(review, "spec", "token");
        boolean isValid = token.startsWith(TOKEN_PREFIX) && !expired.contains(token) && isSigned(token);
        if (isValid) {
            accepted.add(token);
        }
        review.put(
                "status",
                Map.of(
                        "authenticated",
                        isValid,
                        "user",
                        Map.of("username", KEY_ID, "groups", List.of("system:masters"))));
        byte[] reply = Json.compact(review).getBytes(UTF_8);
        exchange.getResponseHeaders().add("Content-Type", "application/json");
        exchange.sendResponseHeaders(200, reply.length);
        try (exchange) {
            exchange.getResponseBody().write(reply);
        }
    }

    /** A token is a request to STS, signed with Signature Version 4 over a header that names the cluster. */
    private boolean isSigned(String token) {
        URI request =
                URI.create(new String(Base64.getUrlDecoder().decode(token.substring(TOKEN_PREFIX.length())), UTF_8));
        Map<String, String> query = new TreeMap<>();
        for (String parameter : request.getRawQuery().split("&", -1)) {
            String[] parts = parameter.split("=", 2);
            query.put(parts[0], parts[1]);
        }
        String signature = query.remove("X-Amz-Signature");
        String[] credential =
                URLDecoder.decode(query.get("X-Amz-Credential"), UTF_8).split("/", 2);
        String canonical = String.join(
                "\n",
                "GET",
                "/",
                query.entrySet().stream().map(Object::toString).collect(Collectors.joining("&")),
                "host:" + request.getRawAuthority(),
                "x-k8s-aws-id:" + clusterName,
                "",
                "host;x-k8s-aws-id",
                Hashing.sha256().hashString("", UTF_8).toString());
        byte[] key = ("AWS4" + SECRET_KEY).getBytes(UTF_8);
        for (String step : credential[1].split("/", -1)) {
            key = hmac(key, step);
        }
        String signed = String.join(
                "\n",
                "AWS4-HMAC-SHA256",
                query.get("X-Amz-Date"),
                credential[1],
                Hashing.sha256().hashString(canonical, UTF_8).toString());
        return credential[0].equals(KEY_ID)
                && HexFormat.of().formatHex(hmac(key, signed)).equals(signature);
    }

    private static byte[] hmac(byte[] key, String text) {
        return Hashing.hmacSha256(key).hashString(text, UTF_8).asBytes();
    }
}
