package dev.plinth.e2e;

import static dev.plinth.e2e.harness.SimulatedGatewayController.API;
import static dev.plinth.e2e.harness.SimulatedGatewayController.DEFINITIONS;
import static dev.plinth.e2e.harness.Workspace.manifest;
import static org.assertj.core.api.Assertions.assertThat;

import dev.plinth.core.syntax.Data;
import dev.plinth.e2e.harness.ControlPlane;
import dev.plinth.e2e.harness.EdgeCharts;
import dev.plinth.e2e.harness.HelmRepository;
import dev.plinth.e2e.harness.ReleaseMirror;
import dev.plinth.e2e.harness.Run;
import dev.plinth.e2e.harness.Scratch;
import dev.plinth.e2e.harness.Stack;
import dev.plinth.e2e.harness.Workspace;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Envoy Gateway and external-dns on a real API server, with small charts of our own. Neither controller runs. */
@Tag("long")
class EdgeChartsTest {
    private static final String CRDS = "/apis/apiextensions.k8s.io/v1/customresourcedefinitions/";

    private final ControlPlane cluster = ControlPlane.start();
    private final HelmRepository charts = EdgeCharts.addTo(new HelmRepository());
    private final ReleaseMirror mirror = new ReleaseMirror().publish("v1.5.1", DEFINITIONS);
    private final Workspace shop = new Workspace();

    EdgeChartsTest() throws IOException {
        shop.use(cluster);
        shop.environment().put("DNS_TOKEN", Stack.MARKER + "-dns");
    }

    @AfterEach
    void stop() {
        charts.close();
        mirror.close();
        cluster.close();
    }

    private String project(String envoy, String dns) {
        String repository = "chartRepository: '" + charts.url() + "', ";
        return manifest("KubernetesGatewayApiCrds", "crds", "releaseUrl: '" + mirror.url() + "'")
                + manifest("KubernetesEnvoyGateway", "envoy", repository + envoy)
                + manifest(
                        "KubernetesExternalDns",
                        "dns",
                        repository + "digitalOcean: {apiToken: {fromEnv: DNS_TOKEN}, dnsZone: example.org}, " + dns);
    }

    @Test
    void bothPassTheLifecycleCheckAndOnlyEnvoysOwnCrdsStay() throws IOException {
        charts.add("envoy-gateway", "gateway-helm", "v1.8.2");
        shop.write("a.yaml", project("version: v1.8.2", "sources: [gateway-httproute]"));
        Path edited = Scratch.write(
                Scratch.folder().resolve("a.yaml"),
                project(
                        "replicas: 2, proxy: {replicas: 3, service: {sourceRanges: [203.0.113.0/24]}}",
                        "sources: [gateway-httproute, service], extraArgs: ['--fqdn-template={{.Name}}.example.org']"));

        Run check = shop.plinth("lifecycle --yes --format json --update " + edited + " .")
                .passedEveryStep();

        assertThat(cluster.read(CRDS + "envoyproxies.gateway.envoyproxy.io")).isNotEmpty();
        assertThat(cluster.read(CRDS + "strays.example.org")).isEmpty();
        assertThat(Data.listAt(cluster.read(API + "/gatewayclasses"), "items")).isEmpty();
        assertThat(check.output() + Scratch.readAll(shop.home())).doesNotContain(Stack.MARKER);
    }

    @Test
    void anImportedReleaseKeepsItsRecordsAndItsRole() {
        String deployment = "/apis/apps/v1/namespaces/default/deployments/external-dns";
        String role = "arn:aws:iam::123456789012:role/dns";
        shop.write(
                        ".values",
                        "{extraArgs: [--zone-id-filter=Z1], policy: sync,"
                                + " serviceAccount: {annotations: {eks.amazonaws.com/role-arn: '" + role + "'}}}")
                .shell("helm install external-dns external-dns --values .values --repo " + charts.url())
                .succeeded();
        List<String> uids = cluster.uids(deployment);
        Object pod = Data.at(cluster.read(deployment), "spec", "template", "spec");

        Run imported = shop.plinth(
                        "import KubernetesExternalDns default/external-dns --set chartRepository=" + charts.url())
                .succeeded();
        shop.write("a.yaml", imported.out()).plinth("up --yes .").succeeded();

        assertThat(imported.out()).contains("txtOwnerId: default", role);
        assertThat(cluster.uids(deployment)).isEqualTo(uids);
        assertThat(Data.at(cluster.read(deployment), "spec", "template", "spec"))
                .isEqualTo(pod);
        shop.plinth("preview --expect-no-changes .").succeeded();
        assertThat(shop.plinth("import KubernetesEnvoyGateway default/external-dns")
                        .failed()
                        .err())
                .contains("and not gateway-helm");
    }

    @Test
    void aChartWithoutItsCrdsIsRefusedAtTheRepository() throws IOException {
        charts.add("workload", "gateway-helm", "v1.9.0");
        shop.write(
                "a.yaml",
                manifest(
                        "KubernetesEnvoyGateway", "envoy", "version: v1.9.0, chartRepository: '" + charts.url() + "'"));
        assertThat(shop.plinth("preview .").failed().err())
                .contains("a.yaml:5", "it has no CRDs of gateway.envoyproxy.io");
    }
}
