package dev.plinth.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plinth.core.diagnostic.Diagnostics;
import dev.plinth.core.diagnostic.TextReport;
import dev.plinth.core.manifest.Manifest;
import dev.plinth.core.manifest.Secrets;
import dev.plinth.e2e.harness.Loaded;
import dev.plinth.e2e.harness.Workspace;
import dev.plinth.runtime.ModuleException;
import dev.plinth.runtime.ModuleInput;
import dev.plinth.runtime.Planner;
import dev.plinth.runtime.References;
import dev.plinth.runtime.Resolved;
import dev.plinth.runtime.plan.Plan;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Where another manifest's secret may go, and what follows when it changes. */
class SecretOutputsTest {
    private static final String DATABASE =
            "clusterName: pg, engine: pg, engineVersion: '16', region: fra1, sizeSlug: db-s-1vcpu-1gb, nodeCount: 1, vpc: {valueFrom: {name: net}}";
    private static final String PASSWORD =
            "{valueFrom: {kind: DigitalOceanDatabaseCluster, name: pg, fieldPath: database_password}}";

    @ParameterizedTest
    @ValueSource(
            strings = {
                "DigitalOceanDnsRecord a domain: example.com, name: a, type: TXT, value: " + PASSWORD,
                "DigitalOceanDnsZone a domainName: example.com, records: [{name: a, type: TXT, values: [" + PASSWORD
                        + "]}]",
                "AwsRoute53DnsRecord a zoneId: Z1, name: a.example.com, type: TXT, values: [" + PASSWORD + "]"
            })
    void noneIsPublishedInDns(String record) {
        Loaded loaded = Loaded.ofManifests(
                "DigitalOceanVpc net region: fra1", "DigitalOceanDatabaseCluster pg " + DATABASE, record);

        assertThat(loaded.codes()).as(loaded.report()).containsExactly("error secret-in-plain-field");
    }

    @Test
    void aModulesRefusalDoesNotQuoteOne() {
        Manifest secret = Loaded.ofManifests(
                        "KubernetesSecret db namespace: shop, opaque: {data: {password: " + PASSWORD + "}}")
                .only();
        Resolved password = new Resolved(Optional.of("made-up-password"), true);
        ModuleInput input = new ModuleInput(
                secret,
                Secrets.unread(secret),
                new References(Map.of(secret.links().get(0), password)),
                "");
        Diagnostics problems = new Diagnostics();

        Optional<Plan> plan = Planner.plan(
                input,
                program -> {
                    throw new ModuleException("spec.opaque", "made-up-password is refused", "Change made-up-password.");
                },
                problems);

        assertThat(plan).isEmpty();
        assertThat(TextReport.plain(problems.sorted())).contains("[secret] is refused", "Change [secret].");
    }

    @Test
    void aPrivateKeyInTheWrongFieldIsNotQuoted() {
        Loaded loaded = Loaded.ofManifests("DigitalOceanVpc net region: \"-----BEGIN PRIVATE KEY-----\\nMADEUP\"");

        assertThat(loaded.report()).contains("error[").doesNotContain("MADEUP");
    }

    @Test
    @Tag("engine")
    void aChangeToOneIsJudgedBeforeAnythingIsApplied() {
        Workspace shop = new Workspace()
                .write(
                        "a.yaml",
                        Workspace.manifest("DigitalOceanVpc", "net", "region: fra1")
                                + Workspace.manifest("DigitalOceanDatabaseCluster", "pg", DATABASE)
                                + Workspace.manifest(
                                        "DigitalOceanDroplet",
                                        "web",
                                        "dropletName: web, region: fra1, size: s-1vcpu-1gb, image: debian-13-x64, vpc: {valueFrom: {name: net}}, userData: {$expr: 'URL=${DigitalOceanDatabaseCluster.pg.connection_uri}'}"));
        shop.plinth("up --sandbox --yes .").succeeded();

        shop.edit(
                "a.yaml",
                "nodeCount: 1",
                "nodeCount: 1, enablePublicConnectivity: true, trustedSources: {addresses: [192.0.2.1]}");
        assertThat(shop.plinth("up --sandbox --yes .").failed().err())
                .contains("--allow-replace DigitalOceanDroplet/web");

        shop.edit("a.yaml", ", enablePublicConnectivity: true, trustedSources: {addresses: [192.0.2.1]}", "");
        shop.plinth("preview --sandbox --expect-no-changes .").succeeded();
    }
}
