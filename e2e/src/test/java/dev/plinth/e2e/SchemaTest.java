package dev.plinth.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import com.networknt.schema.InputFormat;
import com.networknt.schema.Schema;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import dev.plinth.core.syntax.Data;
import dev.plinth.core.syntax.Json;
import dev.plinth.e2e.harness.Cli;
import dev.plinth.e2e.harness.Run;
import dev.plinth.e2e.harness.Scratch;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** An independent validator holds {@code plinth schema} to the reader's verdicts. */
class SchemaTest {
    private static final Schema SCHEMA = SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_7)
            .getSchema(Cli.run("schema").succeeded().out());
    private static final String CLUSTER =
            Scratch.read(Run.ROOT.resolve("modules/digitalocean/kubernetes-cluster/examples/production.yaml"));

    private static List<?> errors(String manifest) {
        return SCHEMA.validate(Json.compact(Data.parse("manifest", manifest)), InputFormat.JSON);
    }

    @Test
    void everyKindsExamplesPassBothTheSchemaAndTheReader() {
        List<Path> examples = Scratch.list(Run.ROOT.resolve("modules")).stream()
                .filter(file ->
                        file.toString().matches(".*/(examples/[^/]+|target/plinth/resources/.*\\.example)\\.yaml"))
                .toList();
        assertThat(examples)
                .isNotEmpty()
                .allSatisfy(file ->
                        assertThat(errors(Scratch.read(file))).as("%s", file).isEmpty());
        Path printed = Scratch.write(
                Scratch.folder().resolve("a.yaml"),
                Cli.run("example", "DigitalOceanKubernetesCluster").succeeded().out());
        Cli.run("validate", "--strict", printed.toString()).succeeded();
    }

    @Test
    void takesExpressionsOnlyUnderSpec() {
        for (String name : List.of("web", "namespace")) {
            assertThat(errors(Scratch.read(Run.ROOT.resolve("examples/web-app/" + name + ".yaml"))))
                    .isEmpty();
        }
        assertThat(errors("{kind: KubernetesNamespace, metadata: {name: {$expr: a}}, spec: {name: a}}"))
                .isNotEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            region: fra1            | region: FRA1              | true
            clusterName:            | cluster_name:             | true
            nodeCount: 3            | nodeCount: "3"            | true
            region: fra1            | region: fra9              | false
            clusterName: production | clusterName: Not_A_Label  | false
            highlyAvailable         | highlyAvailible           | false
            nodeCount: 3            | nodeCount: -3             | false
            effect: NoSchedule      | effect: Never             | false
            size: s-4vcpu-8gb       | autoScale: true           | false
            [env:production]        | [env/production]          | false
            kind: DigitalOcean      | kind: AnalogOcean         | false
            nodeCount: 3            | nodeCount: {$expr: "${3}"} | true
            [env:production]        | {$expr: "${[env]}"}       | true
            [env:production]        | [a, {$expr: "${env}"}]    | true
            nodeCount: 3            | nodeCount: {valueFrom: {name: a}} | true
            nodeCount: 3            | nodeCount: {expr: "${3}"} | false
            nodeCount: 3            | nodeCount: {$expr: [3]}   | false
            """)
    void agreesWithTheReader(String old, String replacement, boolean valid) {
        assertThat(CLUSTER).contains(old);
        assertThat(errors(CLUSTER.replace(old, replacement)).isEmpty()).isEqualTo(valid);
    }
}
