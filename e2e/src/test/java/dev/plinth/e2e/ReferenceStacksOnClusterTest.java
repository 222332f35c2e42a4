package dev.plinth.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plinth.core.syntax.Data;
import dev.plinth.e2e.harness.ControlPlane;
import dev.plinth.e2e.harness.EdgeCharts;
import dev.plinth.e2e.harness.HelmRepository;
import dev.plinth.e2e.harness.Moto;
import dev.plinth.e2e.harness.ReleaseMirror;
import dev.plinth.e2e.harness.Run;
import dev.plinth.e2e.harness.Scratch;
import dev.plinth.e2e.harness.SimulatedCertManager;
import dev.plinth.e2e.harness.SimulatedCloud;
import dev.plinth.e2e.harness.SimulatedEks;
import dev.plinth.e2e.harness.SimulatedGatewayController;
import dev.plinth.e2e.harness.Stack;
import dev.plinth.e2e.harness.Workspace;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/**
 * Each of examples/shop from nothing to nothing, with a new image on the way. The local API server stands in for the cluster, and
 * the charts and CRDs are small ones of our own. moto stands in for AWS behind the real provider, and DigitalOcean is simulated.
 */
@Tag("long")
class ReferenceStacksOnClusterTest {
    private static final String WEB = "/apis/apps/v1/namespaces/shop/deployments/web";
    private static final String MIGRATION = "/apis/batch/v1/namespaces/shop/jobs/migrate";
    private static final String NIGHTLY = "/apis/batch/v1/namespaces/shop/cronjobs/nightly";
    private static final String TRIAL = " --env trial .";

    @Test
    void aws() throws IOException {
        Workspace shop = Workspace.ofExample("shop/aws");
        try (Moto moto = new Moto();
                SimulatedEks eks = new SimulatedEks(moto, "shop-trial")) {
            Path commands = Scratch.folder();
            Files.createSymbolicLink(commands.resolve("aws"), Run.TOOLS.resolve("awscli"));
            shop.environment().putAll(moto.environment());
            shop.environment()
                    .putAll(Map.of(
                            "AWS_ACCESS_KEY_ID", SimulatedEks.KEY_ID,
                            "AWS_SECRET_ACCESS_KEY", SimulatedEks.SECRET_KEY,
                            "SHOP_DATABASE_PASSWORD", Stack.MARKER,
                            "PATH",
                                    commands
                                            + File.pathSeparator
                                            + shop.shell("echo \"$PATH\"").out().strip()));
            ControlPlane cluster = eks.cluster();

            live(shop, cluster, () -> {
                assertThat(imageOf(cluster, WEB))
                        .isEqualTo(Moto.ACCOUNT + ".dkr.ecr.eu-west-1.amazonaws.com/shop-trial:1.5.0");
                assertThat(Data.textAt(
                                cluster.read("/api/v1/namespaces/shop/serviceaccounts/web"),
                                "metadata",
                                "annotations",
                                "eks.amazonaws.com/role-arn"))
                        .isEqualTo("arn:aws:iam::" + Moto.ACCOUNT + ":role/shop-trial-web");
                assertThat(cluster.secret("shop", "services", "DATABASE_URL"))
                        .startsWith("postgres://app:" + Stack.MARKER + "@shop-trial.");
            });

            assertThat(moto.contents()).isEmpty();
        }
    }

    @Test
    void digitalOcean() throws IOException {
        Workspace shop = Workspace.ofExample("shop/digitalocean");
        try (ControlPlane cluster = ControlPlane.start();
                SimulatedCloud cloud = SimulatedCloud.around(cluster, shop)) {
            Stream.of("SHOP_DNS_TOKEN", "SPACES_ACCESS_KEY_ID", "SPACES_SECRET_ACCESS_KEY")
                    .forEach(variable -> shop.environment().put(variable, Stack.MARKER));

            live(shop, cluster, () -> {
                assertThat(imageOf(cluster, WEB)).endsWith("/dev-shop-example/shop:1.5.0");
                assertThat(Data.at(cluster.read(WEB), "spec", "template", "spec", "imagePullSecrets", 0, "name"))
                        .isEqualTo("registry");
                assertThat(cluster.secret("shop", "registry", ".dockerconfigjson"))
                        .contains("auths");
                assertThat(cluster.secret("shop", "services", "DATABASE_URL")).contains("://doadmin:", "@private-");
            });
        }
    }

    private static void live(Workspace shop, ControlPlane cluster, Runnable checksOfItsCloud) throws IOException {
        try (HelmRepository charts = EdgeCharts.addTo(new HelmRepository())
                        .add("cert-manager", "cert-manager", "v1.21.1")
                        .add("prometheus", "kube-prometheus-stack", "88.5.3");
                ReleaseMirror releases = new ReleaseMirror().publish("v1.5.1", SimulatedGatewayController.DEFINITIONS);
                SimulatedCertManager certificates = new SimulatedCertManager(cluster, "cert-manager");
                SimulatedGatewayController gateways = new SimulatedGatewayController(cluster, "203.0.113.7")) {
            // The trial takes dev's place, and with it the names that only one may have.
            shop.edit("environments/dev.yaml", "extends: base", "extends: base\nabstract: true");
            shop.write("environments/trial.yaml", """
                    extends: dev
                    modules:
                      KubernetesGatewayApiCrds: {default: {releaseUrl: "%2$s"}}
                      KubernetesEnvoyGateway: {default: {chartRepository: "%1$s"}}
                      KubernetesExternalDns: {default: {chartRepository: "%1$s"}}
                      KubernetesCertManager: {default: {chartRepository: "%1$s"}}
                      KubernetesPrometheus: {default: {chartRepository: "%1$s"}}
                    """.formatted(charts.url(), releases.url()));

            Run up = shop.plinth("up --yes --strict" + TRIAL).succeeded();
            checksOfItsCloud.run();
            assertThat(Data.listAt(
                            cluster.read(SimulatedGatewayController.API + "/namespaces/shop/httproutes/web"),
                            "spec",
                            "hostnames"))
                    .isEqualTo(List.of("www.dev.shop.example"));
            assertThat(cluster.secret("shop", "www-tls", "tls.crt")).isEqualTo(certificates.certificate());
            shop.plinth("preview --expect-no-changes" + TRIAL).succeeded();

            List<String> before = cluster.uids(WEB, MIGRATION);
            Run release = shop.edit("environments/dev.yaml", "1.5.0", "1.6.0")
                    .plinth("up --yes --strict --format json" + TRIAL)
                    .succeeded();
            assertThat(Data.listAt(release.json(), "results"))
                    .filteredOn(result -> !Data.textAt(result, "status").equals("unchanged"))
                    .extracting(result -> Data.textAt(result, "name"))
                    .containsExactly("migrate", "web", "nightly");
            assertThat(Stream.of(WEB, MIGRATION, NIGHTLY))
                    .allMatch(workload -> imageOf(cluster, workload).endsWith(":1.6.0"));
            assertThat(cluster.uids(WEB, MIGRATION)).contains(before.get(0)).doesNotContain(before.get(1));

            Run destroy = shop.plinth("destroy --yes" + TRIAL).succeeded();
            assertThat(up.output() + release.output() + destroy.output()).doesNotContain(Stack.MARKER);
            assertNothingIsLeft(cluster);
        }
    }

    /** But for the CRDs, which are kept on purpose and would go with a real cluster. */
    private static void assertNothingIsLeft(ControlPlane cluster) {
        assertThat(Data.listAt(cluster.read("/api/v1/namespaces"), "items"))
                .extracting(namespace -> Data.textAt(namespace, "metadata", "name"))
                .containsOnly("default", "kube-system", "kube-public", "kube-node-lease");
        assertThat(Stream.of(SimulatedCertManager.ISSUERS, SimulatedGatewayController.API + "/gatewayclasses"))
                .allMatch(collection ->
                        Data.listAt(cluster.read(collection), "items").isEmpty());
    }

    private static String imageOf(ControlPlane cluster, String workload) {
        Object spec = Data.at(cluster.read(workload), "spec");
        return Data.textAt(
                workload.equals(NIGHTLY) ? Data.at(spec, "jobTemplate", "spec") : spec,
                "template",
                "spec",
                "containers",
                0,
                "image");
    }
}
