package dev.plinth.e2e;

import static dev.plinth.e2e.harness.ControlPlane.base64;
import static dev.plinth.e2e.harness.SimulatedCertManager.ISSUERS;
import static dev.plinth.e2e.harness.SimulatedCertManager.WEBHOOKS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.entry;

import dev.plinth.core.syntax.Data;
import dev.plinth.e2e.harness.ControlPlane;
import dev.plinth.e2e.harness.HelmRepository;
import dev.plinth.e2e.harness.SimulatedCertManager;
import dev.plinth.e2e.harness.Stack;
import java.io.IOException;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("engine")
class CertManagerTest {
    private static final String MODULE = "kubernetes/cert-manager";
    private static final String CA = "cluster-selfsigned-issuer-ca";

    private static String manifest(String spec) {
        return "apiVersion: plinth.dev/v1\nkind: KubernetesCertManager\nmetadata: {name: certs, labels: {team: pki}}\nspec:\n"
                + spec.indent(2);
    }

    private static String withZone(HelmRepository charts, String version, String zone) {
        return manifest("""
                namespace: certs
                createNamespace: true
                chartRepository: %s
                version: %s
                acme: {email: ops@example.org, server: "https://127.0.0.1/directory"}
                dnsProviders: [{name: public, dnsZones: [%s], cloudflare: {apiToken: {fromEnv: DNS_TOKEN}}}]
                """.formatted(charts.url(), version, zone));
    }

    @Test
    void buildsTheChainAndGivesTheCertificateButNeverTheKey() throws IOException {
        ControlPlane cluster = ControlPlane.get();
        try (HelmRepository charts = new HelmRepository()
                        .add("cert-manager", "cert-manager", "v1.14.7")
                        .add("cert-manager", "cert-manager", "v1.15.3");
                SimulatedCertManager controller = new SimulatedCertManager("certs");
                Stack stack = Stack.onCluster(MODULE).with("DNS_TOKEN", Stack.MARKER + "-dns")) {
            String first = withZone(charts, "1.14.7", "example.org");
            assertThat(stack.preview(first).succeeded().output())
                    .containsPattern("selfsigned_cert +: (\\[unknown]|output<string>)");
            stack.up(first).succeeded();

            assertThat(Data.mapAt(cluster.helmRelease("certs", "cert-manager"), "config"))
                    .containsEntry("installCRDs", true);
            Object ca = cluster.read("/apis/cert-manager.io/v1/namespaces/certs/certificates/" + CA);
            assertThat(Data.mapAt(ca, "spec")).contains(entry("isCA", true), entry("secretName", CA));
            assertThat(Data.at(ca, "metadata", "labels", "team")).isEqualTo("pki");
            assertThat(Data.at(cluster.read(ISSUERS + "/cluster-selfsigned-issuer"), "spec", "ca", "secretName"))
                    .isEqualTo(CA);
            Object token = Data.at(
                    cluster.read(ISSUERS + "/example.org"),
                    "spec",
                    "acme",
                    "solvers",
                    0,
                    "dns01",
                    "cloudflare",
                    "apiTokenSecretRef");
            assertThat(Data.at(
                            cluster.read("/api/v1/namespaces/certs/secrets/" + Data.at(token, "name")),
                            "data",
                            Data.at(token, "key")))
                    .isEqualTo(base64(Stack.MARKER + "-dns"));
            assertThat(stack.outputs())
                    .contains(
                            entry("selfsigned_cert", base64(controller.certificate())),
                            entry("selfsigned_cert_pem", controller.certificate()));
            assertThat(stack.pulumi("stack", "export").succeeded().out())
                    .as("not even encrypted")
                    .doesNotContain("tls.key", "secrets/" + CA);
            stack.assertSettled();

            controller.renew();
            stack.up(withZone(charts, "1.15.3", "example.net")).succeeded();
            assertThat(Data.mapAt(cluster.helmRelease("certs", "cert-manager"), "config"))
                    .containsEntry("crds", Map.of("enabled", true, "keep", true))
                    .doesNotContainKey("installCRDs");
            assertThat(cluster.read(ISSUERS + "/example.org")).isEmpty();
            assertThat(cluster.read(ISSUERS + "/example.net")).isNotEmpty();
            assertThat(stack.outputs()).containsEntry("selfsigned_cert_pem", controller.certificate());

            stack.destroy();
            assertThat(cluster.read(WEBHOOKS + "/" + CA)).isEmpty();
            cluster.awaitGone("/api/v1/namespaces/certs");
        }
    }

    @Test
    @Tag("long")
    void theSandboxGivesACertificateThatSaysItIsSimulated() throws IOException {
        try (Stack stack = Stack.inSandbox(MODULE)) {
            stack.up(manifest("{}")).succeeded();
            assertThat(Data.textAt(stack.outputs(), "selfsigned_cert_pem")).startsWith("simulated");
        }
    }
}
