package dev.plinth.e2e;

import static dev.plinth.e2e.harness.ControlPlane.base64;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.entry;

import dev.plinth.core.syntax.Data;
import dev.plinth.e2e.harness.ControlPlane;
import dev.plinth.e2e.harness.Run;
import dev.plinth.e2e.harness.Stack;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** On the real provider for kubernetes; in the sandbox for aws and digitalocean. */
@Tag("engine")
class DatabaseTest {
    private static final String MODULE = "multi/database";
    private static final String AWS = "provider: aws, size: 20, instanceClass: db.t3.micro, securityIPs: [10.0.0.0/18]";
    private static final String NAMESPACE = "/namespaces/databases/";

    private final StringBuilder seen = new StringBuilder();

    private static String manifest(String engine, String labels, String more) {
        return """
                apiVersion: plinth.dev/v1
                kind: Database
                metadata: {name: db, labels: {%s}}
                spec: {engine: %s, version: %s, %s}
                """.formatted(labels, engine, engine.equals("mysql") ? "8.4" : "16", more);
    }

    /** Gives the outputs with the password in the clear, and keeps all else that a user could have seen. */
    private Map<String, Object> deploy(Stack stack, String manifest) {
        seen.append(stack.up(manifest).succeeded().output()).append(stack.resources());
        return Data.mapAt(stack.pulumi("stack", "output", "--json", "--show-secrets")
                .succeeded()
                .json());
    }

    private void assertNeverSeen(Map<String, Object> outputs) {
        String password = Data.textAt(outputs, "password");
        assertThat(password).isNotEmpty();
        assertThat(seen).doesNotContain(password, base64(password));
    }

    /** Stands in for a storage driver: the API server lets only such a claim grow. */
    private static void bindAsExpandable(ControlPlane cluster, String claim) {
        cluster.send("POST", "/apis/storage.k8s.io/v1/storageclasses", """
                {"metadata": {"name": "expandable"}, "provisioner": "example.invalid/none", "allowVolumeExpansion": true}
                """);
        cluster.send("PATCH", claim, "{\"spec\": {\"storageClassName\": \"expandable\"}}");
        cluster.send("PATCH", claim + "/status", "{\"status\": {\"phase\": \"Bound\"}}");
    }

    @Test
    void asksForNoPluginBeforeItKnowsItsProvider() {
        Run packages = Run.of(
                Run.ROOT.resolve("modules").resolve(MODULE),
                Map.of(),
                List.of("sh", "-c", "java -cp target/module.jar com.pulumi.bootstrap.internal.Main packages"));

        assertThat(Data.listAt(packages.succeeded().json()))
                .isNotEmpty()
                .allSatisfy(plugin ->
                        assertThat(Data.at(plugin, "resource")).as("%s", plugin).isEqualTo(false));
    }

    @Test
    void onKubernetesKeepsItsPasswordAndVolumeUntilDestroyed() throws IOException {
        ControlPlane cluster = ControlPlane.get();
        cluster.send("POST", "/api/v1/namespaces", """
                {"metadata": {"name": "databases", "labels": {"pod-security.kubernetes.io/enforce": "restricted"}}}
                """);
        String spec = "provider: kubernetes, namespace: databases, size: ";
        try (Stack stack = Stack.onCluster(MODULE)) {
            Map<String, Object> outputs = deploy(stack, manifest("postgres", "", spec + 1));
            String name = Data.textAt(outputs, "host").replace(".databases.svc", "");
            String claim = "/api/v1" + NAMESPACE + "persistentvolumeclaims/" + name;
            String secret = "/api/v1" + NAMESPACE + "secrets/" + name;
            String service = "/api/v1" + NAMESPACE + "services/" + name;
            String pod = "/api/v1" + NAMESPACE + "pods/" + name + "-0";
            String policy = "/apis/networking.k8s.io/v1" + NAMESPACE + "networkpolicies/" + name;
            Object volume = Data.at(cluster.read(claim), "metadata", "uid");
            assertThat(name).matches("db-[0-9a-f]{8}");
            assertThat(outputs.get("url"))
                    .isEqualTo("postgres://app:" + outputs.get("password") + "@" + outputs.get("host") + ":5432/app");
            assertThat(Data.textAt(outputs, "password")).matches("[0-9a-f]{32}");
            assertThat(outputs).contains(entry("port", 5432L), entry("user", "app"), entry("database", "app"));
            assertThat(stack.outputs()).contains(entry("host", outputs.get("host")), entry("password", "[secret]"));
            assertThat(Data.at(cluster.read(pod), "spec", "volumes", 0, "persistentVolumeClaim", "claimName"))
                    .isEqualTo(name);
            assertThat(Data.mapAt(cluster.read(pod), "metadata", "labels"))
                    .containsAllEntriesOf(Data.mapAt(cluster.read(service), "spec", "selector"));
            stack.assertSettled();

            bindAsExpandable(cluster, claim);
            String edited = manifest("postgres", "team: shop", spec + "2, securityIPs: [10.0.0.7]");
            assertThat(stack.preview(edited).succeeded().out()).doesNotContain("replace");
            assertThat(deploy(stack, edited)).isEqualTo(outputs);
            assertThat(Data.at(cluster.read(claim), "spec", "resources", "requests", "storage"))
                    .isEqualTo("2Gi");
            assertThat(Data.at(cluster.read(claim), "metadata", "uid"))
                    .isNotNull()
                    .isEqualTo(volume);
            assertThat(Data.at(cluster.read(secret), "data", "password"))
                    .isEqualTo(base64(Data.textAt(outputs, "password")));
            assertThat(Data.at(cluster.read(policy), "spec", "ingress")).isEqualTo(Data.parse("expected.yaml", """
                    - from: [{podSelector: {}}, {ipBlock: {cidr: 10.0.0.7/32}}]
                      ports: [{protocol: TCP, port: 5432}]
                    """));
            assertNeverSeen(outputs);

            stack.destroy();
            List.of(claim, secret, service, pod, policy).forEach(cluster::awaitGone);
        }
    }

    @Test
    @Tag("long")
    void onSimulatedKubernetesASecondRunChangesNothing() throws IOException {
        try (Stack stack = Stack.inSandbox(MODULE)) {
            String manifest = manifest("mysql", "", "provider: kubernetes, size: 1");
            assertNeverSeen(deploy(stack, manifest));

            assertThat(stack.up(manifest).succeeded().out())
                    .contains("unchanged")
                    .doesNotContain("updated", "replaced");
        }
    }

    @Test
    @Tag("long")
    void onAwsGrowsInPlaceAndKeepsItsSnapshotName() throws IOException {
        try (Stack stack = Stack.inSandbox(MODULE)) {
            Map<String, Object> outputs = deploy(stack, manifest("postgres", "", AWS));
            String snapshot = Data.textAt(stack.resources(), "instance", "inputs", "finalSnapshotIdentifier");
            assertThat(snapshot).matches("db-final(-[a-z0-9]+)+");
            assertThat(Data.textAt(outputs, "host")).endsWith(".simulated.invalid");

            assertThat(deploy(stack, manifest("postgres", "", AWS.replace("20", "50"))))
                    .isEqualTo(outputs);
            assertThat(Data.mapAt(stack.resources(), "instance", "inputs"))
                    .contains(entry("allocatedStorage", 50L), entry("finalSnapshotIdentifier", snapshot));
            assertNeverSeen(outputs);
            stack.destroy();
        }
    }

    @Test
    void onAwsARealRunWithNoRegionStopsBeforeItNeedsThePlugin() throws IOException {
        try (Stack stack = Stack.onCluster(MODULE)) {
            assertThat(stack.preview(manifest("postgres", "", AWS)).failed().output())
                    .contains("there is no AWS region");
        }
    }

    @Test
    void onDigitalOceanPassesTheOfficialSchema() throws IOException {
        String spec =
                "provider: digitalocean, size: 20, instanceClass: db-s-1vcpu-1gb, region: fra1, vpc: net, securityIPs: ";
        try (Stack stack = Stack.underOfficialSchema(MODULE)) {
            Map<String, Object> inside = deploy(stack, manifest("mysql", "", spec + "[10.0.0.0/18]"));
            Map<String, Object> outside = deploy(stack, manifest("mysql", "", spec + "[203.0.113.7]"));

            assertThat(inside)
                    .contains(
                            entry("host", "private-" + outside.get("host")),
                            entry("password", outside.get("password")));
            assertThat(Data.at(stack.resources(), "firewall", "inputs", "rules"))
                    .isEqualTo(List.of(Map.of("type", "ip_addr", "value", "203.0.113.7")));
            assertNeverSeen(outside);
            stack.destroy();
        }
    }

    @Test
    @Tag("long")
    void aDigitalOceanClusterAdmitsOnlyItsVpcUntilItIsMadePublic() throws IOException {
        String manifest = """
                apiVersion: plinth.dev/v1
                kind: DigitalOceanDatabaseCluster
                metadata: {name: db}
                spec: {engine: pg, engineVersion: 16, region: fra1, sizeSlug: db-s-1vcpu-1gb%s}
                """;
        try (Stack stack = Stack.inSandbox("digitalocean/database-cluster")) {
            Map<String, Object> inside = deploy(stack, manifest.formatted(""));
            assertThat(Data.at(stack.resources(), "firewall", "inputs", "rules"))
                    .isEqualTo(List.of(Map.of("type", "ip_addr", "value", "10.116.0.0/20")));
            Map<String, Object> outside = deploy(
                    stack,
                    manifest.formatted(", enablePublicConnectivity: true, trustedSources: {addresses: [203.0.113.7]}"));

            assertThat(inside)
                    .contains(
                            entry("host", "private-" + outside.get("host")),
                            entry("connection_uri", outside.get("private_connection_uri")));
            assertThat(Data.textAt(outside, "connection_uri")).endsWith("@" + outside.get("host"));
            assertThat(seen).doesNotContain(Data.textAt(outside, "database_password"));
            stack.destroy();
        }
    }
}
