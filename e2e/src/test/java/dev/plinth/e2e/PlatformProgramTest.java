package dev.plinth.e2e;

import static dev.plinth.e2e.harness.ControlPlane.base64;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.entry;

import com.sun.net.httpserver.HttpServer;
import dev.plinth.core.syntax.Data;
import dev.plinth.core.syntax.Json;
import dev.plinth.e2e.harness.ControlPlane;
import dev.plinth.e2e.harness.HelmRepository;
import dev.plinth.e2e.harness.ReleaseMirror;
import dev.plinth.e2e.harness.Run;
import dev.plinth.e2e.harness.Scratch;
import dev.plinth.e2e.harness.SimulatedCertManager;
import dev.plinth.e2e.harness.SimulatedOperator;
import dev.plinth.e2e.harness.Stack;
import dev.plinth.runtime.sandbox.Sandbox;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** The platform program, driven by real {@code pulumi config set} and {@code pulumi up} in a project of the user's own. */
@Tag("engine")
class PlatformProgramTest {
    private static final String DEPLOYMENT = "/apis/apps/v1/namespaces/%s/deployments/%s";
    private static final String KUBEVIRT = "/apis/kubevirt.io/v1/namespaces/kubevirt/kubevirts/kubevirt";
    private static final String CDI = "/apis/cdi.kubevirt.io/v1beta1/cdis/cdi";
    private static final String PROVISIONER =
            "/apis/hostpathprovisioner.kubevirt.io/v1beta1/hostpathprovisioners/hostpath-provisioner";
    private static final String CLASS = "/apis/storage.k8s.io/v1/storageclasses/hostpath-storage-class-ssd";
    private static final String BRIDGE =
            "/apis/k8s.cni.cncf.io/v1/namespaces/multus/network-attachment-definitions/br0";

    private final Path folder = Scratch.folder();

    /** Its modules are those of six other tests, and CRDs and webhooks reach across namespaces. */
    @BeforeAll
    @AfterAll
    static void shareNoCluster() {
        ControlPlane.discard();
    }

    /** Each setting is {@code key=value}. */
    private static void set(Stack stack, String settings) {
        List<String> arguments = new ArrayList<>(List.of("config", "set-all", "--path"));
        Stream.of(settings.strip().split("\\s+")).forEach(each -> arguments.addAll(List.of("--plaintext", each)));
        stack.pulumi(arguments.toArray(String[]::new)).succeeded();
    }

    private static void setSecret(Stack stack, String key, String value) {
        stack.pulumi("config", "set", "--path", "--secret", key, value).succeeded();
    }

    private static void edit(Stack stack, String old, String replacement) {
        Scratch.edit(stack.configFile(), old, replacement);
    }

    private static Run up(Stack stack) {
        return stack.pulumi("up", "--yes", "--skip-preview");
    }

    private void commit() {
        String script = "git init -q -b main && git config remote.origin.url https://bob:" + Stack.MARKER
                + "@example.org/site.git && git -c user.name=t -c user.email=t@example.org commit -q --allow-empty -m next";
        Run.of(folder, Map.of(), List.of("sh", "-ec", script)).succeeded();
    }

    /** Simulates cert-manager's injector for the provisioner's webhook. */
    private static void injectCertificate() {
        String path = SimulatedCertManager.WEBHOOKS + "/hostpath-check";
        Map<String, Object> webhook = Data.mapAt(ControlPlane.get().read(path), "webhooks", 0);
        Map<String, Object> client = Data.mapAt(webhook, "clientConfig");
        if (!webhook.isEmpty() && client.putIfAbsent("caBundle", "c2ltdWxhdGVk") == null) {
            webhook.put("clientConfig", client);
            ControlPlane.get().change("PATCH", path, Json.compact(Map.of("webhooks", List.of(webhook))));
        }
    }

    @Test
    void deploysTheSixKubernetesModulesToOneClusterAndOnlyThere() throws IOException {
        ControlPlane cluster = ControlPlane.get();
        try (HelmRepository charts = new HelmRepository()
                        .add("cert-manager", "cert-manager", "v1.15.3")
                        .add("prometheus", "kube-prometheus-stack", "62.7.0");
                ReleaseMirror mirror = new ReleaseMirror()
                        .publish("v1.3.1", "kubevirt-operator.yaml")
                        .publish("v1.60.3", "cdi-operator.yaml")
                        .publish("v4.2.4", "deployments/multus-daemonset-thick.yml")
                        .publish("v0.20.0", "webhook.yaml", "operator.yaml");
                SimulatedCertManager controller = new SimulatedCertManager("certs");
                SimulatedOperator unusedKubeVirt = new SimulatedOperator(
                        DEPLOYMENT.formatted("kubevirt", "virt-operator"), KUBEVIRT, "observedKubeVirtVersion");
                SimulatedOperator unusedCdi =
                        new SimulatedOperator(DEPLOYMENT.formatted("cdi", "cdi-operator"), CDI, "observedVersion");
                SimulatedOperator unusedProvisioner = new SimulatedOperator(
                                DEPLOYMENT.formatted("hostpath-provisioner", "hostpath-provisioner-operator"),
                                PROVISIONER,
                                "observedVersion")
                        .also(PlatformProgramTest::injectCertificate);
                Stack stack = Stack.onCluster(Stack.platformIn(folder)).with("KUBECONFIG", "")) {
            commit();
            Scratch.write(folder.resolve("default_versions.json"), """
                    {"kubevirt": "1.3.1", "containerized_data_importer": "1.60.3", "multus": "v4.2.4",
                     "hostpath_provisioner": "0.20.0", "prometheus": "62.7.0", "cert_manager": "1.14.7"}
                    """);
            set(stack, """
                    cert_manager.enabled=true cert_manager.chart_repository=%1$s cert_manager.version=latest
                    cert_manager.namespace=certs prometheus.enabled=true prometheus.chart_repository=%1$s
                    kubevirt.enabled=true kubevirt.release_url=%2$s kubevirt.uninstall_strategy=RemoveWorkloads
                    multus.enabled=true multus.release_url=%2$s cdi.enabled=true cdi.release_url=%2$s
                    hostpath_provisioner.enabled=true hostpath_provisioner.release_url=%2$s hostpath_provisioner.default=false
                    kubernetes.distribution=kind compliance.scip.environment=1.10
                    """.formatted(charts.url(), mirror.url()));
            String kubeconfig = cluster.kubeconfig("site", Stack.MARKER);
            setSecret(stack, "kubernetes.kubeconfig", kubeconfig);
            setSecret(stack, "prometheus.grafana_admin_password", Stack.MARKER);

            assertThat(up(stack).succeeded().output()).doesNotContain("warning[");

            Map<String, Object> resources = stack.resources();
            Object outputs = Data.at(
                    resources.values().stream()
                            .filter(resource -> Data.textAt(resource, "type").equals("pulumi:pulumi:Stack"))
                            .findFirst()
                            .orElseThrow(),
                    "outputs");
            assertThat(Data.mapAt(outputs, "versions"))
                    .hasSize(6)
                    .contains(entry("cert_manager", "1.15.3"), entry("cdi", "1.60.3"), entry("multus", "4.2.4"));
            assertThat(Data.mapAt(outputs, "configuration")).hasSize(7).containsEntry("cdi", Map.of("enabled", true));
            assertThat(Data.at(outputs, "configuration", "source_repository", "remote"))
                    .isEqualTo("https://example.org/site.git");
            assertThat(Data.at(outputs, "cert_manager_selfsigned_cert")).isEqualTo(base64(controller.certificate()));
            assertThat(resources.keySet())
                    .filteredOn(name -> Data.textAt(resources, name, "type").equals("pulumi:providers:kubernetes"))
                    .as("one provider, and its twin for the CRD that Multus leaves behind")
                    .containsExactly("kubernetes", "kubernetes-adopting");
            assertThat(Data.listAt(resources, "hostpath-provisioner-namespace", "dependencies")
                            .toString())
                    .contains("::cert-manager-ca-issuer");
            assertThat(Data.listAt(resources, "kubevirt-namespace", "dependencies")
                            .toString())
                    .contains("::cdi-CDI", "::multus-NetworkAttachmentDefinition");
            assertThat(Data.at(
                            cluster.read(KUBEVIRT), "spec", "configuration", "developerConfiguration", "useEmulation"))
                    .isEqualTo(true);
            assertThat(Data.mapAt(cluster.read(CLASS), "metadata", "labels"))
                    .contains(entry("compliance.scip.environment", "1.10"), entry("git.branch", "main"));
            assertThat(Data.mapAt(cluster.read(CLASS), "metadata", "annotations"))
                    .doesNotContainEntry("storageclass.kubernetes.io/is-default-class", "true");
            assertThat(cluster.read(BRIDGE)).isNotEmpty();
            assertThat(Scratch.read(folder.resolve("plinth.lock"))).contains("requested: latest", "version: v1.15.3");

            // Neither a new release nor a new commit changes anything.
            charts.add("cert-manager", "cert-manager", "v1.16.0");
            commit();
            stack.pulumi("up", "--yes", "--skip-preview", "--expect-no-changes", "--diff")
                    .succeeded();

            // It must answer, or the run would stop for that reason first.
            HttpServer other = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
            other.start();
            try {
                setSecret(
                        stack,
                        "kubernetes.kubeconfig",
                        kubeconfig.replace(
                                cluster.server(),
                                "http://127.0.0.1:" + other.getAddress().getPort()));
                assertThat(up(stack).failed().output())
                        .contains(
                                "the stack is deployed to the cluster " + cluster.server(),
                                "PLINTH_ALLOW_REPLACE=kubernetes");
            } finally {
                other.stop(0);
            }

            stack.destroy();
            List.of(KUBEVIRT, CDI, PROVISIONER, CLASS, BRIDGE).forEach(cluster::awaitGone);
            Stream.of("certs", "cdi", "kubevirt").forEach(name -> cluster.awaitGone("/api/v1/namespaces/" + name));
        }
    }

    @Test
    void reportsAllModulesBeforeAnyResourceAndDeploysAwsInTheSandbox() throws IOException {
        try (Stack stack = Stack.inSandbox(Stack.platformIn(folder))) {
            set(stack, "aws.enabled=true aws.regoin=us-west-2 cert_manager.enabled=ture");

            assertThat(stack.pulumi("up", "--yes").failed().output())
                    .containsPattern("yaml:\\d+:\\d+: .*Configuration error in module 'aws': region is required")
                    .contains("Did you mean 'region'?", "module 'cert_manager': enabled must be true or false");
            assertThat(stack.resources()).isEmpty();

            setSecret(stack, "aws.tags.owner", Stack.MARKER);
            // By hand, since the command would quote these numbers.
            edit(stack, "ture", "false");
            edit(stack, "tags:", "tags:\n      release: 1.10");
            edit(stack, "regoin: us-west-2", """
                    region: us-west-2
                        account_id: 012345670123
                        landingzones: [{name: shop, email: shop@example.org, features: [bucket]}]""");
            // With its preview, which meets a stack that has never been saved.
            assertThat(stack.pulumi("up", "--yes").succeeded().output())
                    .contains("warning[ambiguous-number]", "Put it in quotes");

            Map<String, Object> resources = stack.resources();
            assertThat(Data.at(resources, "aws-aws", "inputs", "allowedAccountIds"))
                    .isEqualTo("[\"012345670123\"]");
            assertThat(Data.at(resources, "aws-operations/bucket", "inputs", "tags", "release"))
                    .isEqualTo("1.10");
            assertThat(resources).doesNotContainKey("kubernetes");
            Map<String, Object> outputs = stack.outputs();
            assertThat(outputs)
                    .contains(
                            entry("versions", Map.of()),
                            entry("configuration", Map.of("aws", Map.of("enabled", true))));
            assertThat(Data.textAt(outputs, "aws_bucket_names", "shop")).startsWith("zone-shop-");
        }
    }

    @Test
    void theGuardHoldsEvenAfterAFirstRunThatFailed() throws IOException {
        try (Stack stack = Stack.inSandbox(Stack.platformIn(folder))) {
            set(
                    stack,
                    "cert_manager.enabled=true prometheus.enabled=true prometheus.version=62.7.0 multus.enabled=true");
            setSecret(stack, "multus.bridge_name", "br-old");
            up(stack.with(Sandbox.FAIL, "prometheus-grafana")).failed();
            Map<String, Object> before = stack.resources();

            edit(stack, "site:cert_manager", "site:cert_managr");
            edit(stack, "62.7.0", "61.3.2");
            setSecret(stack, "multus.bridge_name", "br-new");
            assertThat(up(stack.with(Sandbox.FAIL, "")).failed().output())
                    .contains("Did you mean 'cert_manager'?", "'cert_manager' is deployed, but the config no longer")
                    .contains("is a downgrade", "PLINTH_ALLOW_REPLACE=prometheus", "PLINTH_ALLOW_REPLACE=multus")
                    .doesNotContain("br-old", "br-new");
            assertThat(stack.resources().keySet()).isEqualTo(before.keySet());

            // cert_manager comes first, so it is the one that made the provider.
            set(stack, "cert_manager.enabled=false");
            assertThat(up(stack.with("PLINTH_ALLOW_REPLACE", "prometheus, multus"))
                            .succeeded()
                            .output())
                    .doesNotContain("replace");
            Map<String, Object> after = stack.resources();
            assertThat(after.keySet()).noneMatch(name -> name.startsWith("cert"));
            for (String kept : List.of("kubernetes", "prometheus-namespace", "prometheus-release")) {
                assertThat(Data.textAt(after, kept, "id")).isNotEmpty().isEqualTo(Data.at(before, kept, "id"));
            }
        }
    }

    @Test
    @Tag("long")
    void theGuardSeesWhatReplacesAClusterIndirectly() throws IOException {
        try (Stack stack = Stack.inSandbox(Stack.platformIn(folder))) {
            set(stack, """
        vpc.enabled=true vpc.region=nyc3 kubernetes_cluster.enabled=true kubernetes_cluster.cluster_name=main
        kubernetes_cluster.region=nyc3 kubernetes_cluster.kubernetes_version=1.33.1-do.0
        kubernetes_cluster.vpc.value_from.name=vpc kubernetes_cluster.default_node_pool.size=c-4
        kubernetes_cluster.default_node_pool.node_count=3 namespace.enabled=true namespace.name=web
        """);
            // The module writes this into JSON text, where it has another spelling.
            setSecret(stack, "namespace.annotations.a", Stack.MARKER + "\"quoted");
            up(stack).succeeded();
            edit(stack, "1.33.1-do.0", "1.32.1-do.0");
            up(stack).succeeded();
            Object cluster = Data.at(stack.resources(), "kubernetes-cluster-cluster", "id");

            set(stack, "kubernetes_cluster.manage_version=true");
            assertThat(up(stack).failed().output()).contains("the cluster runs 1.33.1-do.0");

            set(
                    stack,
                    "kubernetes_cluster.manage_version=false vpc.ip_range_cidr=10.9.0.0/16 namespace.metadata.name=other");
            assertThat(up(stack.with("PLINTH_ALLOW_REPLACE", "vpc")).failed().output())
                    .contains(
                            "DigitalOceanVpc 'vpc' is replaced",
                            "PLINTH_ALLOW_REPLACE=kubernetes_cluster",
                            "this change to metadata.name");

            set(stack, "manifest.enabled=true manifest.namespace=web");
            setSecret(
                    stack,
                    "manifest.manifest_yaml",
                    "{apiVersion: v1, kind: ConfigMap, metadata: {name: a}, data: {a: " + Stack.MARKER + "}}");
            assertThat(up(stack).failed().output()).contains("this is encrypted as a whole");
            assertThat(Data.at(stack.resources(), "kubernetes-cluster-cluster", "id"))
                    .isNotNull()
                    .isEqualTo(cluster);
        }
    }
}
