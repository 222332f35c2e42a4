package dev.plinth.digitalocean.common;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plinth.core.syntax.Data;
import dev.plinth.core.syntax.Json;
import dev.plinth.digitalocean.common.sdk.DatabaseCluster;
import dev.plinth.digitalocean.common.sdk.DatabaseFirewall;
import dev.plinth.digitalocean.common.sdk.KubernetesCluster;
import dev.plinth.digitalocean.common.sdk.KubernetesNodePool;
import dev.plinth.digitalocean.common.sdk.Vpc;
import dev.plinth.runtime.sandbox.PackageSchema;
import dev.plinth.testkit.ReferenceData;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class DigitalOceanSimulationTest {
    /** The schema marks these too, but no binding can set them. */
    private static final List<String> UNBOUND = List.of("clusterSubnet", "serviceSubnet", "workerSubnetUuid");

    private final DigitalOceanSimulation simulation = new DigitalOceanSimulation();

    @Test
    void aPartGoesWithItsOwner() {
        assertThat(simulation.owner(DatabaseFirewall.TYPE, Map.of("clusterId", "db")))
                .contains("db");
        assertThat(simulation.owner(DatabaseCluster.TYPE, Map.of("clusterId", "db")))
                .isEmpty();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                DatabaseCluster.TYPE,
                DatabaseFirewall.TYPE,
                KubernetesCluster.TYPE,
                KubernetesNodePool.TYPE,
                Vpc.TYPE
            })
    void replacesForTheInputsThatTheSchemaMarks(String type) throws IOException {
        Path file = ReferenceData.require("reference/data/digitalocean-schema.json");
        Object schema = Data.parse(file.toString(), Files.readString(file));
        List<String> marked = new ArrayList<>(PackageSchema.read(file).replacing(type));
        marked.removeAll(UNBOUND);

        assertThat(simulation.replacing(
                        type, everyInput(schema, type, "1.33.1-do.0"), everyInput(schema, type, "1.34.0-do.0")))
                .isNotEmpty()
                .containsExactlyInAnyOrderElementsOf(marked);
        assertThat(simulation.replacing(type, everyInput(schema, type, "1.33"), everyInput(schema, type, "1.33")))
                .isEmpty();
    }

    @ParameterizedTest
    @CsvSource({
        "1.33.1-do.2, 1.33.1-do.0, true",
        "1.33.1-do.0, 1.33, true",
        "1.33.1-do.0, 1.33.1-do.1, false",
        "1.33.9-do.0, 1.33.10-do.0, false"
    })
    void replacesAClusterOnlyForALowerVersion(String running, String wanted, boolean replaced) {
        assertThat(simulation.replacing(
                        KubernetesCluster.TYPE, Json.object("version", running), Json.object("version", wanted)))
                .isEqualTo(replaced ? List.of("version") : List.of());
    }

    @Test
    void anAutoscalingPoolStartsAtItsMinimum() {
        assertThat(Data.listAt(
                        simulation.outputs(KubernetesNodePool.TYPE, "id", Json.object("minNodes", 2L, "maxNodes", 5L)),
                        "nodes"))
                .hasSize(2);
    }

    @Test
    void aVpcKeepsItsRangeOrIsGivenOne() {
        assertThat(simulation.outputs(Vpc.TYPE, "id", Json.object("ipRange", "10.9.0.0/24")))
                .containsEntry("ipRange", "10.9.0.0/24");
        assertThat(Data.textAt(simulation.outputs(Vpc.TYPE, "id", Json.object()), "ipRange"))
                .endsWith("/20");
    }

    /** Gives each input the same text, and so each field of an input that is an object. */
    private static Map<String, @Nullable Object> everyInput(@Nullable Object schema, String type, String text) {
        Map<String, @Nullable Object> inputs = Data.mapAt(schema, "resources", type, "inputProperties");
        inputs.replaceAll((name, input) -> {
            String object = Data.textAt(input, "$ref").replace("#/types/", "");
            Map<String, @Nullable Object> fields = Data.mapAt(schema, "types", object, "properties");
            fields.replaceAll((field, declared) -> text);
            return fields.isEmpty() ? text : fields;
        });
        return inputs;
    }
}
