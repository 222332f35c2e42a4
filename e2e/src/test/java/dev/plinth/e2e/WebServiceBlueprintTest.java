package dev.plinth.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plinth.core.diagnostic.Diagnostic;
import dev.plinth.core.syntax.Data;
import dev.plinth.e2e.harness.ControlPlane;
import dev.plinth.e2e.harness.Loaded;
import dev.plinth.e2e.harness.Run;
import dev.plinth.e2e.harness.Scratch;
import dev.plinth.e2e.harness.SimulatedGatewayController;
import dev.plinth.e2e.harness.Workspace;
import dev.plinth.runtime.Planner;
import dev.plinth.runtime.plan.Plan;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The blueprint of examples/platform, in the place of the shop's written-out application. */
class WebServiceBlueprintTest {
    private static final String INSTANCE = Scratch.read(Run.ROOT.resolve("examples/shop/web-service.yaml"));
    private static final String FILE = "app/web.yaml";

    @Test
    void theInstanceIsShortAndIsTheOneInTheReadme() {
        assertThat(INSTANCE.lines()).hasSizeLessThan(15);
        assertThat(Scratch.read(Run.ROOT.resolve("examples/platform/README.md")))
                .contains(INSTANCE.substring(INSTANCE.indexOf("apiVersion")));
    }

    @ParameterizedTest
    @CsvSource({"aws, dev", "aws, prod", "digitalocean, prod"})
    void itPassesThePoliciesAndPlansTheSameResources(String cloud, String env) {
        Workspace shop = Workspace.ofExample("shop/" + cloud);
        List<Plan> written = plansOf(Loaded.in(env, shop.folder()));

        Loaded loaded = Loaded.in(env, shop.write(FILE, INSTANCE).folder());

        assertThat(plansOf(loaded)).containsExactlyInAnyOrderElementsOf(written);
        assertThat(loaded.graph().order())
                .filteredOn(manifest -> manifest.metadata().getOwnedBy().equals("WebService/storefront"))
                .extracting(manifest -> manifest.name())
                .containsExactly("migrate", "web", "nightly");
        assertThat(loaded.links()).contains("web after migrate", "nightly after web");
    }

    private static List<Plan> plansOf(Loaded loaded) {
        List<Plan> plans = Planner.plan(loaded.graph(), loaded.problems());
        assertThat(loaded.codes()).as(loaded.report()).allMatch(code -> code.startsWith("note "));
        assertThat(plans).hasSameSizeAs(loaded.graph().order());
        return plans;
    }

    @Test
    void diffShowsNothingButTheOwner() {
        Workspace shop = Workspace.ofExample("shop/aws");
        shop.commit();

        Run diff = shop.write(FILE, INSTANCE)
                .plinth("diff --strict --git HEAD --env prod --format json .")
                .succeeded();

        assertThat(Data.listAt(diff.json(), "changes"))
                .extracting(change -> Data.textAt(change, "name") + " " + Data.textAt(change, "path"))
                .as(diff.out())
                .containsExactlyInAnyOrder(
                        "migrate metadata.ownedBy", "web metadata.ownedBy", "nightly metadata.ownedBy");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {$expr: "${vars.replicas}"} | 1              | policy.availability.replicas | replicas:
            {$expr: "${vars.release}"}  | latest         | policy.pinned-images.        | release:
            {$expr: "${vars.replicas}"} | 50             | rule.replicas                | replicas:
            30 2 * * *                  | 30 25 * * *    | ''                           | nightly: {schedule
            """)
    void aMistakeIsShownAtItsInput(String old, String mistake, String code, String line) {
        Workspace shop = Workspace.ofExample("shop/digitalocean").write(FILE, INSTANCE.replace(old, mistake));

        Loaded loaded = Loaded.in("prod", shop.folder());

        assertThat(loaded.problems().sorted())
                .filteredOn(Diagnostic::isError)
                .as(loaded.report())
                .isNotEmpty()
                .allSatisfy(error -> {
                    assertThat(error.code()).startsWith(code);
                    assertThat(error.span().toString())
                            .contains(FILE + ":" + StarterPoliciesTest.lineOf(shop, FILE, line) + ":");
                });
    }

    @Test
    void anInstanceWithOnlyWhatIsRequiredIsOneServiceThatOthersCanRead() {
        Workspace project = new Workspace()
                .withExample("platform/blueprints", "blueprints/")
                .write(
                        "a.yaml",
                        Workspace.manifest("WebService", "api", "namespace: shop, image: api, release: 1.0.0")
                                + Workspace.manifest(
                                        "KubernetesNamespace",
                                        "other",
                                        "name: other, annotations: {api: {$expr: '${WebService.api.url}'}}"));

        Loaded loaded = Loaded.at(project.folder());

        assertThat(Data.textAt(loaded.plan("other").resource("namespace").inputs(), "metadata", "annotations", "api"))
                .startsWith("http://api-web.shop.svc");
        assertThat(loaded.graph().order())
                .extracting(manifest -> manifest.name())
                .containsExactly("api-web", "other");
    }

    /** No container runs: readiness and the end of the job are simulated. Its children have their own names here. */
    @Test
    @Tag("long")
    void itDeploysChangesAndGoesOnARealApiServer() {
        String web = "/apis/apps/v1/namespaces/storefront/deployments/storefront-web";
        String migration = "/apis/batch/v1/namespaces/storefront/jobs/storefront-migrate";
        String nightly = "/apis/batch/v1/namespaces/storefront/cronjobs/storefront-job-nightly";
        String route = SimulatedGatewayController.API + "/namespaces/storefront/httproutes/storefront-web";
        try (ControlPlane cluster = ControlPlane.start()) {
            SimulatedGatewayController.installDefinitions(cluster, "v1.5.1");
            Workspace shop = new Workspace()
                    .withExample("platform", ".platform/")
                    .write("plinth.yaml", """
                            name: shop
                            libraries: [.platform]
                            vars: {release: 1.4.2, replicas: 2, domain: shop.example}
                            """)
                    .write("web.yaml", INSTANCE)
                    .edit("web.yaml", ", movedFrom: {migrate: migrate, web: web, job-nightly: nightly}", "")
                    .edit("web.yaml", "cluster: main", "image: images.example/shop")
                    .write(
                            "around.yaml",
                            Workspace.manifest(
                                            "KubernetesNamespace",
                                            "shop",
                                            "name: storefront, podSecurityStandard: restricted")
                                    + Workspace.manifest(
                                            "KubernetesSecret",
                                            "services",
                                            "namespace: {valueFrom: {name: shop}}, opaque: {emptyKeys: [DATABASE_URL]}")
                                    + Workspace.manifest(
                                            "KubernetesGateway",
                                            "public",
                                            "namespace: {valueFrom: {name: shop}}, gatewayClassName: envoy, listeners: [{name: http, port: 80, protocol: HTTP},"
                                                    + " {name: https, port: 443, protocol: HTTPS, tls: {certificateRefs: [{name: www-tls}]}}]"));
            // The service's metrics need it.
            cluster.defineFreeForm("monitoring.coreos.com", "PodMonitor", "podmonitors");
            shop.use(cluster);

            shop.plinth("up --yes .").succeeded();
            List<String> before = cluster.uids(web, migration, nightly);
            assertThat(Data.at(cluster.read(web), "status", "readyReplicas")).isNotNull();
            assertThat(Data.listAt(cluster.read(route), "spec", "hostnames")).isEqualTo(List.of("www.shop.example"));
            shop.plinth("preview --expect-no-changes .").succeeded();

            Run release = shop.edit("web.yaml", "{$expr: \"${vars.release}\"}", "1.5.0")
                    .plinth("up --yes --format json .")
                    .succeeded();
            assertThat(Data.listAt(release.json(), "results"))
                    .filteredOn(result -> !Data.textAt(result, "status").equals("unchanged"))
                    .extracting(result -> Data.textAt(result, "name"))
                    .containsExactly("storefront-migrate", "storefront-web", "storefront-job-nightly");
            assertThat(Data.at(cluster.read(web), "spec", "template", "spec", "containers", 0, "image"))
                    .isEqualTo("images.example/shop:1.5.0");
            assertThat(cluster.uids(web, migration, nightly))
                    .contains(before.get(0), before.get(2))
                    .doesNotContain(before.get(1));

            shop.plinth("destroy --yes .").succeeded();
            assertThat(Stream.of(web, migration, nightly, route, "/api/v1/namespaces/storefront"))
                    .allMatch(path -> cluster.read(path).isEmpty());
        }
    }
}
