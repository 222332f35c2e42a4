package dev.plinth.digitalocean.common.sdk;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.plinth.core.syntax.Data;
import dev.plinth.testkit.ReferenceData;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The bindings are generated from the facts in {@code schema/}, so those are checked against the plugin's official schema. */
class BindingsTest {
    private static Object read(Path file) throws IOException {
        return Data.parse(file.toString(), Files.readString(file));
    }

    static Stream<File> facts() {
        return Stream.of(new File("schema").listFiles());
    }

    @ParameterizedTest
    @MethodSource("facts")
    void everyFactIsTheOfficialSchemas(File file) throws IOException {
        Object official = read(ReferenceData.require("reference/data/digitalocean-schema-full.json"));
        Map<String, Object> facts = Data.mapAt(read(file.toPath()));
        facts.remove("plinth");
        assertThat(facts).containsEntry("version", Provider.PLUGIN_VERSION);
        assertIsPartOf(facts, official, file.getName());
    }

    private static void assertIsPartOf(Object part, Object whole, String path) {
        if (part instanceof Map<?, ?> map) {
            map.forEach((key, value) -> assertIsPartOf(
                    value,
                    key.equals("deprecated") ? Data.at(whole, "deprecationMessage") != null : Data.at(whole, key),
                    path + "." + key));
            assertThat(Data.at(part, "secret")).as(path).isEqualTo(Data.at(whole, "secret"));
            assertThat(Data.at(part, "willReplaceOnChanges"))
                    .as(path)
                    .isEqualTo(Data.at(whole, "willReplaceOnChanges"));
        } else if (part instanceof List<?> list) {
            assertThat(Data.listAt(whole)).as(path).hasSameSizeAs(list);
            IntStream.range(0, list.size()).forEach(i -> assertIsPartOf(list.get(i), Data.at(whole, i), path));
        } else {
            assertThat(part).as(path).isEqualTo(whole);
        }
    }

    @Test
    void aBuilderGivesPlainDataUnderTheSchemasNames() {
        KubernetesClusterArgs args = KubernetesClusterArgs.builder(Map.of("region", "nyc3"))
                .nodePool(KubernetesClusterNodePoolArgs.builder()
                        .nodeCount(2)
                        .taints(List.of(
                                KubernetesNodePoolTaintArgs.builder().key("gpu").build()))
                        .build())
                .build();
        assertThat(args.inputs())
                .isEqualTo(Map.of(
                        "region", "nyc3", "nodePool", Map.of("nodeCount", 2, "taints", List.of(Map.of("key", "gpu")))));
    }

    @Test
    void aNameThatIsNoInputIsRefused() {
        assertThatThrownBy(() -> VpcArgs.builder(Map.of("zone", "a"))).hasMessageContaining("no input zone");
    }

    @Test
    void aReplyIsTypedAsItIsRead() {
        KubernetesNodePoolNode node = new KubernetesNodePoolNode(Map.of("id", "n1", "newerThanTheSchema", true));
        assertThat(node.id()).contains("n1");
        assertThat(node.name()).isEmpty();
    }
}
