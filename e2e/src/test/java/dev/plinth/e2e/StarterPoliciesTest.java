package dev.plinth.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plinth.core.diagnostic.Diagnostic;
import dev.plinth.core.syntax.Data;
import dev.plinth.e2e.harness.Cli;
import dev.plinth.e2e.harness.Loaded;
import dev.plinth.e2e.harness.Run;
import dev.plinth.e2e.harness.Scratch;
import dev.plinth.e2e.harness.Workspace;
import java.nio.file.Files;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The policies of examples/platform, by their own examples and against mistakes in examples/shop. */
class StarterPoliciesTest {
    @Test
    void allTenPassTheirExamples() {
        Run run = Cli.run("policy", "test", "--strict", "--format", "json", "examples/platform")
                .succeeded();

        assertThat(Data.listAt(run.json(), "diagnostics")).isEmpty();
        assertThat(Data.listAt(run.json(), "examples").stream()
                        .map(example -> Data.textAt(example, "file"))
                        .distinct())
                .hasSize(10)
                .containsExactlyInAnyOrderElementsOf(
                        Scratch.list(Run.ROOT.resolve("examples/platform/policies")).stream()
                                .filter(Files::isRegularFile)
                                .map(file -> Run.ROOT
                                        .toAbsolutePath()
                                        .normalize()
                                        .relativize(file.toAbsolutePath().normalize())
                                        .toString())
                                .toList());
    }

    @ParameterizedTest
    @ValueSource(strings = {"aws", "digitalocean"})
    void theStacksPassWithNoNote(String cloud) {
        Loaded loaded =
                Loaded.inEveryEnvironment(Run.ROOT.resolve("examples/shop").resolve(cloud));

        assertThat(loaded.report()).isEmpty();
        assertThat(loaded.graph().policies().rules())
                .extracting(rule -> rule.name().replaceFirst("[.].*", ""))
                .contains("availability", "deletions", "unprivileged");
    }

    /** The last column is the text of the line that each must be shown at, in the file before it. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            digitalocean | environments/prod.yaml | highlyAvailable: true | highlyAvailable: false | availability.control-plane | environments/prod.yaml | highlyAvailable
            digitalocean | environments/prod.yaml | nodeCount: 2 | nodeCount: 1 | availability.database-cluster | environments/prod.yaml | nodeCount: 1
            aws | environments/prod.yaml | multiAz: true | multiAz: false | availability.rds | environments/prod.yaml | multiAz: false
            aws | environments/prod.yaml | replicas: 3 | replicas: 1 | availability.replicas | app/web.yaml | minReplicas
            aws | app/web.yaml | '      image: {tag: {$expr: "${vars.release}"}}' | '      image: {tag: latest}' | pinned-images.services | app/web.yaml | tag: latest
            aws | app/web.yaml | ', limits: {memory: 256Mi}' | '' | resource-limits.jobs | app/web.yaml | memory: 128Mi
            digitalocean | app/web.yaml | '    restricted: true' | '    restricted: false' | restricted-pods.pods | app/web.yaml | restricted: false
            digitalocean | app/namespace.yaml | Standard: restricted | Standard: baseline | restricted-pods.namespace | app/web.yaml | namespace:
            aws | data.yaml | 'fromPort: 5432' | 'fromPort: 5432\\n      ipv4Cidrs: [0.0.0.0/0]' | private-access.security-groups | data.yaml | - protocol: tcp
            digitalocean | data.yaml | keyPermission | 'accessControl: PUBLIC_READ\\n  keyPermission' | private-access.spaces | data.yaml | PUBLIC_READ
            aws | app/gateway.yaml | port: 80, | port: 8080, | tls.listeners | app/gateway.yaml | port: 8080
            digitalocean | app/web.yaml | 'listener: https, redirectFrom: http' | 'listener: http' | tls.services | app/web.yaml | listener: http
            aws | data.yaml | '{fromEnv: SHOP_DATABASE_PASSWORD}' | not-a-real-password | secrets.rds | data.yaml | password:
            digitalocean | services.yaml | '      AWS_REGION:' | '      API_KEY: not-a-real-key\\n      AWS_REGION:' | secrets.data | services.yaml | API_KEY
            """)
    void aMistakeInAManifestIsShownAtItsLine(
            String cloud, String file, String old, String mistake, String rule, String place, String line) {
        Workspace shop = Workspace.ofExample("shop/" + cloud).edit(file, old, mistake.replace("\\n", "\n"));

        Loaded loaded = Loaded.in("prod", shop.folder());

        List<Diagnostic> errors =
                loaded.problems().sorted().stream().filter(Diagnostic::isError).toList();
        assertThat(errors).as(loaded.report()).extracting(Diagnostic::code).containsOnly("policy." + rule);
        assertThat(errors.get(0).span().file()).endsWith("/" + place);
        assertThat(errors.get(0).span().line()).isEqualTo(lineOf(shop, place, line));
        assertThat(loaded.report()).doesNotContain("not-a-real");
    }

    @Test
    void planShowsMistakesInResourcesAtTheirManifests() {
        Workspace shop = Workspace.ofExample("shop/aws")
                .edit("data.yaml", "  databaseName: shop", "  databaseName: shop\n  storageEncrypted: false")
                .write("agent.yaml", """
                        apiVersion: plinth.dev/v1
                        kind: KubernetesManifest
                        metadata: {name: agent}
                        spec:
                          targetCluster: {clusterName: main}
                          namespace: kube-system
                          manifestYaml: |
                            apiVersion: v1
                            kind: Pod
                            metadata: {name: agent}
                            spec:
                              containers: [{name: agent, image: "agent:1.0.0", securityContext: {privileged: true}}]
                        """);

        assertThat(errorsOf(shop.plinth("plan --format json --env prod .").failed()))
                .containsExactly(
                        "policy.unprivileged.containers agent.yaml:3",
                        "policy.encryption.databases data.yaml:" + lineOf(shop, "data.yaml", "storageEncrypted"));
    }

    @Test
    @Tag("long")
    void aDeletionInProductionIsRefusedUntilTheManifestGivesAReason() {
        Workspace shop = Workspace.ofExample("shop/digitalocean");
        String up = "up --sandbox --yes --format json --env prod --only DigitalOceanDnsZone/public ";
        shop.plinth(up + ".").succeeded();
        assertThat(shop.plinth("destroy --sandbox --yes --env prod .").failed().output())
                .contains("error[policy.deletions.resources]");
        shop.edit("dns.yaml", "domainName: {$expr: \"${vars.domain}\"}", "domainName: {$expr: \"eu.${vars.domain}\"}");
        String allowed = up + "--allow-replace DigitalOceanDnsZone/public .";

        assertThat(errorsOf(shop.plinth(allowed).failed()))
                .containsExactly("policy.deletions.resources dns.yaml:" + lineOf(shop, "dns.yaml", "name: public"));

        shop.edit(
                "dns.yaml",
                "metadata: {name: public}",
                "metadata: {name: public, exemptions: {deletions.resources: the shop moves}}");
        assertThat(shop.plinth(allowed).succeeded().out()).contains("the shop moves");
    }

    private static List<String> errorsOf(Run run) {
        return Data.listAt(run.json(), "diagnostics").stream()
                .filter(problem -> Data.textAt(problem, "severity").equals("error"))
                .map(problem -> Data.textAt(problem, "code") + " "
                        + Data.textAt(problem, "file").replaceFirst("^[.]/", "") + ":" + Data.textAt(problem, "line"))
                .toList();
    }

    /** The first that has this text. */
    static int lineOf(Workspace project, String file, String text) {
        String all = Scratch.read(project.folder().resolve(file));
        assertThat(all).contains(text);
        return all.substring(0, all.indexOf(text)).split("\n", -1).length;
    }
}
