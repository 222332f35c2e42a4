package dev.plinth.digitalocean.databasecluster;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.entry;

import dev.plinth.core.syntax.Data;
import dev.plinth.core.syntax.Json;
import dev.plinth.digitalocean.common.sdk.DatabaseCluster;
import dev.plinth.digitalocean.common.sdk.DatabaseFirewall;
import dev.plinth.digitalocean.databasecluster.module.Importer;
import dev.plinth.runtime.ImportContext;
import dev.plinth.runtime.plan.Plan;
import dev.plinth.testkit.Existing;
import dev.plinth.testkit.KindChecks;
import dev.plinth.testkit.Trial;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.DynamicNode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DigitalOceanDatabaseClusterTest {
    private static final String FOUND = "name: orders, engine: pg, version: '16', region: fra1, size: db-s-2vcpu-4gb,"
            + " nodeCount: 2, storageSizeMib: '61440', privateNetworkUuid: 5a4981aa-9653-4bd1-bef5-d6bff52042e4";

    private static Map<String, @Nullable Object> data(@Nullable String fields) {
        return Data.mapAt(Data.parse(
                "data.yaml",
                "{" + Objects.toString(fields, "").replace("PUBLIC", "enablePublicConnectivity: true") + "}"));
    }

    private static Trial trial(@Nullable String more) {
        Map<String, @Nullable Object> spec =
                data("engine: pg, engineVersion: '16', region: fra1, sizeSlug: db-s-2vcpu-4gb");
        spec.putAll(data(more));
        return Trial.ofSpec(new Registration(), Json.compact(spec));
    }

    @TestFactory
    Stream<DynamicNode> passesTheChecksOfEveryKind() {
        return KindChecks.of(new Registration()).all();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
                                                  | true
            trustedSources: {}                    | true
            PUBLIC, trustedSources: {tags: [web]} | true
            PUBLIC                                | false
            """)
    void hasAFirewallUnlessItIsPublicWithNoSource(@Nullable String more, boolean guarded) {
        assertThat(trial(more).plan().resources().stream()
                        .anyMatch(resource -> resource.type().equals(DatabaseFirewall.TYPE)))
                .isEqualTo(guarded);
    }

    @Test
    void sendsStorageAsDigitsAndKeepsItsSecrets() {
        Plan plan = trial("storageGib: 100").plan();

        assertThat(plan.resource("database").input("storageSizeMib")).isEqualTo("102400");
        assertThat(List.of("connection_uri", "private_connection_uri", "database_password"))
                .allMatch(output -> plan.outputs().get(output) instanceof Plan.Hidden);
    }

    @ParameterizedTest
    @CsvSource({"mysql, 8.0, 8", "mysql, 8.4, 8.4", "mongodb, 8.0, 8.0", "pg, 16.4, 16", "valkey, 8, 8"})
    void usesDigitalOceansVersions(String engine, String version, String sent) {
        assertThat(trial("engine: " + engine + ", engineVersion: '" + version + "'")
                        .plan()
                        .resource("database")
                        .inputs())
                .contains(entry("engine", engine), entry("version", sent));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            engine: mongodb, nodeCount: 2                           | error rule.node_count.not_offered spec.nodeCount
            engine: mongodb, nodeCount: 3, sizeSlug: db-s-1vcpu-1gb |
            engine: kafka                                           | error rule.node_count.not_offered spec.nodeCount
            trustedSources: {droplets: [7, a]}                      | warning invalid-content spec.trustedSources.droplets[1]
            engine: kafka, nodeCount: 6                             |
            nodeCount: 2, sizeSlug: db-amd-1vcpu-1gb                | error invalid-content spec.nodeCount
            PUBLIC                                                  | warning invalid-content spec.enablePublicConnectivity
            trustedSources: {addresses: [203.0.113.7]}              | error invalid-content spec.trustedSources.addresses[0]
            PUBLIC, trustedSources: {addresses: [203.0.113.7]}      |
            """)
    void checksNodesAndSources(String more, @Nullable String problem) {
        assertThat(trial(more).summary())
                .containsExactlyElementsOf(Stream.ofNullable(problem).toList());
    }

    @Test
    void countsSourcesOfAllSortsTogether() {
        String sources = "trustedSources: {tags: ["
                + IntStream.range(0, 100).mapToObj("t%d"::formatted).collect(joining(", ")) + "]";

        assertThat(trial(sources + "}").summary()).isEmpty();
        assertThat(trial(sources + ", droplets: ['1']}").summary())
                .containsExactly("error invalid-content spec.trustedSources");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
                            | clusterName: other       | replace spec.clusterName guarded
                            | engine: mysql            | replace spec.engine guarded
            engine: redis   | engine: valkey           | update spec.engine
                            | vpc: net                 | replace spec.vpc guarded
                            | engineVersion: '17'      | update spec.engineVersion
                            | engineVersion: '15'      | update spec.engineVersion refused
            engine: mysql, engineVersion: '8.0' | engine: mysql, engineVersion: '8' | update spec.engineVersion
            storageGib: 80  | storageGib: 90           | update spec.storageGib
            storageGib: 80  | storageGib: 70           | update spec.storageGib refused
            nodeCount: 3    |                          | update spec.nodeCount guarded
            nodeCount: 3    | nodeCount: 2             | update spec.nodeCount
                            | region: ams3             | update spec.region guarded
            PUBLIC          | PUBLIC, region: ams3     | update spec.region
                            | PUBLIC                   | update spec.enablePublicConnectivity guarded
            PUBLIC          |                          | update spec.enablePublicConnectivity
            trustedSources: {tags: [a]}         | PUBLIC, trustedSources: {tags: [a]} | update spec.enablePublicConnectivity
            trustedSources: {tags: [a]}         |        | update spec.trustedSources.tags
            PUBLIC, trustedSources: {tags: [a]} | PUBLIC | update spec.trustedSources.tags guarded
            """)
    void judgesAChange(@Nullable String before, @Nullable String after, String expected) {
        assertThat(trial(before).changesTo(trial(after))).containsExactly(expected);
    }

    /** The provider's replies are simulated. */
    private static Map<String, @Nullable Object> imported(String rules) throws IOException {
        return Importer.read(new ImportContext(
                "id",
                Map.of(),
                Map.of("DIGITALOCEAN_TOKEN", "t"),
                Existing.resources(Map.of(
                        DatabaseCluster.TYPE,
                        data(FOUND + ", tags: [a, 'plinth_dev_name:old']"),
                        DatabaseFirewall.TYPE,
                        data(rules)))));
    }

    @Test
    void anImportPlansWhatExists() throws IOException {
        String rules =
                "rules: [{type: ip_addr, value: 10.0.0.0/18}, {type: k8s, value: c}, {type: droplet, value: '1'},"
                        + " {type: tag, value: web}, {type: app, value: c2a93513-8d9b-4223-9d61-5e7272c81cf5}]";
        Map<String, @Nullable Object> spec = imported(rules);
        Plan plan = Trial.ofSpec(new Registration(), Json.compact(spec)).plan();

        assertThat(spec).containsEntry("tags", List.of("a")).doesNotContainKey("enablePublicConnectivity");
        assertThat(plan.resource("database").inputs()).containsAllEntriesOf(data(FOUND));
        assertThat(plan.resource("firewall").inputs()).containsAllEntriesOf(data(rules));
    }

    @Test
    void anImportSaysThatADatabaseIsPublic() throws IOException {
        assertThat(List.of(imported("rules: []"), imported("rules: [{type: ip_addr, value: 203.0.113.7}]")))
                .allSatisfy(spec -> assertThat(spec).containsEntry("enablePublicConnectivity", true));
    }
}
