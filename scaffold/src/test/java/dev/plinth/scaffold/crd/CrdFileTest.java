package dev.plinth.scaffold.crd;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plinth.core.diagnostic.Diagnostics;
import dev.plinth.core.source.Source;
import dev.plinth.core.syntax.Data;
import dev.plinth.core.syntax.Json;
import dev.plinth.scaffold.imports.Differences;
import java.util.List;
import org.junit.jupiter.api.Test;

class CrdFileTest {
    private static final String KILN = Imported.crd("description: 'Takes {{ .Values }}.'");
    private static final String JSON = Json.compact(Data.parse("crd.yaml", KILN));

    private final Diagnostics problems = new Diagnostics();

    private List<Definition> read(String text) {
        return CrdFile.read(Source.of("crd.yaml", text), problems);
    }

    private List<String> ids(String text) {
        return read(text).stream().map(Definition::id).toList();
    }

    private static String refusal(String text) {
        Diagnostics found = new Diagnostics();
        assertThat(CrdFile.read(Source.of("crd.yaml", text), found)).isEmpty();
        assertThat(found.sorted()).hasSize(1);
        return found.sorted().get(0).span().line() + ": "
                + found.sorted().get(0).message();
    }

    @Test
    void findsEachDefinitionOnceAmongOtherObjects() {
        String release = String.join(
                "---\n",
                "",
                "{apiVersion: v1, kind: Namespace}\n",
                KILN,
                "# none\n",
                KILN.replace("Kiln", "Pot"),
                KILN);
        assertThat(ids(release)).containsExactly("Kiln.example.org", "Pot.example.org");
        assertThat(problems.sorted()).isEmpty();
    }

    @Test
    void readsJsonAndLists() {
        String bare = Json.compact(Json.object("spec", Data.at(Data.parse("crd.yaml", KILN), "spec")));
        for (String text : List.of(
                JSON,
                "[" + JSON + "]",
                "{\"kind\": \"List\", \"items\": [" + JSON + "]}",
                "{\"kind\": \"CustomResourceDefinitionList\", \"items\": [" + bare + "]}")) {
            assertThat(ids(text)).as(text).containsExactly("Kiln.example.org");
        }
    }

    @Test
    void saysWhyAFileCannotBeImported() {
        assertThat(refusal("")).isEqualTo("1: this file holds no CustomResourceDefinition");
        assertThat(refusal("{apiVersion: example.org/v1, kind: Kiln}")).contains("holds no");
        assertThat(refusal(KILN.replace("k8s.io/v1", "k8s.io/v1beta1")))
                .isEqualTo("1: only a CRD of apiextensions.k8s.io/v1 can be imported");
        assertThat(refusal("# Kilns\n{{- if .Values.crds }}\n" + KILN + "{{- end }}\n"))
                .isEqualTo("2: this is a Helm template, not YAML");
        assertThat(refusal(KILN.replace("group: example.org", "group: {{ .Values.group }}")))
                .isEqualTo("4: this is a Helm template, not YAML");
        assertThat(refusal(KILN.replace("kind: Kiln", "kind: '../\"x'")))
                .isEqualTo("6: the CRD's spec.names.kind must be a type's name");
        assertThat(refusal(KILN.replace("served: true", "served: false"))).contains("a version that is served");
        assertThat(refusal(KILN.replaceFirst("schema: .*", ""))).contains("openAPIV3Schema must be an object");
        assertThat(refusal(KILN + "---\n" + KILN.replace("Namespaced", "Cluster")))
                .isEqualTo("18: 'Kiln.example.org' is defined differently at line 6");
    }

    @Test
    void takesTheStoredVersionAndNamesTheOtherServedOnes() {
        Imported kiln = Imported.of(KILN.replace(
                "versions:", "versions:\n    - {name: v2, served: true}\n    - {name: v0, served: false}"));
        assertThat(kiln.module()).contains("\"example.org/v1\"");
        assertThat(kiln.messages()).containsExactly("Kiln: the version v2 has no kind");
        assertThat(kiln.warnings().get(0).span().line()).isEqualTo(8);
    }

    @Test
    void factsHaveTheLimitsButNoProse() {
        String schema = "properties: {description: {type: string, description: %s, maxLength: %d}}";
        assertThat(Differences.between(
                        read(Imported.crd(schema.formatted("Old", 5))).get(0).facts(),
                        read(Imported.crd(schema.formatted("New", 9))).get(0).facts()))
                .containsExactly("changes schema.properties.description.maxLength from 5 to 9");
    }
}
