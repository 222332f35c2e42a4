package dev.plinth.e2e;

import static dev.plinth.e2e.harness.ControlPlane.base64;
import static dev.plinth.e2e.harness.SimulatedCertManager.ISSUERS;
import static dev.plinth.e2e.harness.SimulatedCertManager.certificates;
import static dev.plinth.e2e.harness.SimulatedCertManager.secrets;
import static dev.plinth.e2e.harness.Workspace.manifest;
import static org.assertj.core.api.Assertions.assertThat;

import dev.plinth.core.syntax.Data;
import dev.plinth.e2e.harness.ControlPlane;
import dev.plinth.e2e.harness.HelmRepository;
import dev.plinth.e2e.harness.Scratch;
import dev.plinth.e2e.harness.SimulatedCertManager;
import dev.plinth.e2e.harness.SimulatedGatewayController;
import dev.plinth.e2e.harness.Stack;
import dev.plinth.e2e.harness.Workspace;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Issuers and certificates on a real API server. The CRDs are our own, and cert-manager is simulated. */
@Tag("long")
class CertificatesOnClusterTest {
    private static final String ACME = "acme: {email: ops@shop.example, server: 'https://127.0.0.1/directory'}";
    /** The Gateway serves the certificate, which cannot be issued until the Gateway is there. */
    private static final String BEHIND_GATEWAY = manifest(
                    "KubernetesClusterIssuer",
                    "http",
                    "issuerName: http, " + ACME + ", http01: {gateway: {name: edge, namespace: default}}")
            + manifest(
                    "KubernetesCertificate",
                    "edge",
                    "namespace: default, dnsNames: [example.net], secretName: edge-tls, issuerRef: {clusterIssuer: {name: http}}")
            + manifest(
                    "KubernetesGateway",
                    "edge",
                    "namespace: default, gatewayClassName: any, listeners: [{name: http, port: 80, protocol: HTTP},"
                            + " {name: https, port: 443, protocol: HTTPS, tls: {certificateRefs: [{name: edge-tls}]}}]");

    private static ControlPlane cluster;

    private final Workspace project = new Workspace().write("plinth.yaml", "name: shop");

    CertificatesOnClusterTest() {
        project.use(cluster);
        project.environment().put("DNS_TOKEN", Stack.MARKER + "-dns");
        project.environment().put("NEXT_TOKEN", Stack.MARKER + "-next");
    }

    /** A cluster has one cert-manager, so this test needs one of its own. */
    @BeforeAll
    static void start() {
        cluster = ControlPlane.start();
        SimulatedGatewayController.installDefinitions(cluster, "v1.5.1");
    }

    @AfterAll
    static void stop() {
        cluster.close();
    }

    private static String stack(HelmRepository charts, String token, String certificate) {
        return manifest(
                        "KubernetesCertManager",
                        "cert-manager",
                        "skipInstallSelfSignedIssuer: true, enableGatewayApi: true, chartRepository: '" + charts.url()
                                + "'")
                + manifest(
                        "KubernetesClusterIssuer",
                        "public",
                        "certManagerNamespace: {valueFrom: {name: cert-manager}}, dnsDomain: example.org, " + ACME
                                + ", cloudflare: {apiToken: {fromEnv: " + token + "}}")
                + manifest(
                        "KubernetesCertificate",
                        "web",
                        "namespace: default, secretName: web-tls, waitUntilIssued: true,"
                                + " issuerRef: {clusterIssuer: {name: {valueFrom: {name: public}}}}, " + certificate)
                + BEHIND_GATEWAY;
    }

    @Test
    void aNewTokenAndAFurtherNamePassTheLifecycle() throws IOException {
        try (HelmRepository charts = new HelmRepository().add("cert-manager", "cert-manager", "v1.21.1");
                SimulatedCertManager controller = new SimulatedCertManager(cluster, "cert-manager")) {
            project.write("now/a.yaml", stack(charts, "DNS_TOKEN", "dnsNames: [example.org]"))
                    .write(
                            "next/a.yaml",
                            stack(
                                    charts,
                                    "NEXT_TOKEN",
                                    "dnsNames: [example.org, '*.example.org'], privateKey: {algorithm: ecdsa}, durationConfig: {renewBefore: 720h}"));

            project.plinth("lifecycle --yes --format json --update next now").passedEveryStep();
            assertThat(List.of("web-tls", "edge-tls"))
                    .as("both were issued, and a destroy leaves their Secrets")
                    .map(name -> Data.textAt(cluster.read(secrets("default") + "/" + name), "data", "tls.crt"))
                    .containsOnly(base64(controller.certificate()));
        }
        assertThat(Scratch.readAll(project.home())).doesNotContain(Stack.MARKER);
    }

    @Test
    void anIssuerAndACertificateThatExistAreImportedAndAdopted() {
        project.shell("helm install --wait crds " + HelmRepository.pack("cert-manager", "crds", "1.0.0")
                        + " --set installCRDs=true")
                .succeeded();
        try {
            cluster.change("POST", ISSUERS, """
                    apiVersion: cert-manager.io/v1
                    kind: ClusterIssuer
                    metadata: {name: letsencrypt}
                    spec:
                      acme:
                        email: ops@shop.example
                        server: https://127.0.0.1/directory
                        privateKeySecretRef: {name: account}
                        solvers: [{dns01: {cloudflare: {apiTokenSecretRef: {name: dns, key: token}}}}]
                    """);
            cluster.change("POST", certificates("default"), """
                    apiVersion: cert-manager.io/v1
                    kind: Certificate
                    metadata: {name: shop.example.org}
                    spec:
                      secretName: shop-tls
                      dnsNames: [shop.example.org]
                      issuerRef: {group: cert-manager.io, kind: ClusterIssuer, name: letsencrypt}
                      privateKey: {algorithm: ECDSA, rotationPolicy: Always}
                    """);
            List<Object> before = identitiesAndSpecs();

            project.write(
                            "issuer.yaml",
                            project.plinth("import KubernetesClusterIssuer letsencrypt")
                                    .succeeded()
                                    .out())
                    .write(
                            "certificate.yaml",
                            project.plinth("import KubernetesCertificate default/shop.example.org")
                                    .succeeded()
                                    .out());
            project.plinth("up --yes .").succeeded();

            project.plinth("preview --expect-no-changes .").succeeded();
            assertThat(identitiesAndSpecs()).isEqualTo(before);
            assertThat(Data.at(cluster.read(ISSUERS + "/letsencrypt"), "metadata", "labels", "plinth.dev/name"))
                    .isEqualTo("letsencrypt");
            assertThat(project.plinth("import KubernetesCertificate default/absent")
                            .failed()
                            .err())
                    .contains("the cluster has no such Certificate");
        } finally {
            project.shell("helm uninstall --wait crds").succeeded();
        }
    }

    private static List<Object> identitiesAndSpecs() {
        String[] paths = {ISSUERS + "/letsencrypt", certificates("default") + "/shop.example.org"};
        return List.of(
                cluster.uids(paths),
                cluster.read(paths[0]).get("spec"),
                cluster.read(paths[1]).get("spec"));
    }
}
