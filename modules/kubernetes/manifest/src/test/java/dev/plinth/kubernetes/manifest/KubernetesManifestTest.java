package dev.plinth.kubernetes.manifest;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.plinth.core.syntax.Data;
import dev.plinth.core.syntax.Json;
import dev.plinth.runtime.plan.Plan;
import dev.plinth.testkit.KindChecks;
import dev.plinth.testkit.Trial;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicNode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class KubernetesManifestTest {
    private static final String DEFINITION = """
            apiVersion: apiextensions.k8s.io/v1
            kind: CustomResourceDefinition
            metadata: {name: zones.example.com}
            spec: {group: example.com, scope: Cluster, names: {kind: Zone}}
            """;

    private static String object(String apiVersion, String kind, String metadata) {
        return "{apiVersion: %s, kind: %s, metadata: {%s}}\n".formatted(apiVersion, kind, metadata);
    }

    private static Trial trial(String spec) {
        return Trial.ofSpec(new Registration(), "namespace: web\n" + spec);
    }

    private static Trial inline(String... objects) {
        return trial("manifestYaml: |\n" + String.join("---\n", objects).indent(2));
    }

    @TestFactory
    Stream<DynamicNode> passesTheChecksOfEveryKind() {
        return KindChecks.of(new Registration()).all();
    }

    @Test
    void givesTheNamespaceOnlyToNamespacedObjectsThatNameNone() {
        Plan plan = inline(
                        object("v1", "ConfigMap", "name: a"),
                        object("v1", "ConfigMap", "name: a, namespace: other"),
                        object("rbac.authorization.k8s.io/v1", "ClusterRole", "name: 'a::b'"),
                        object("example.com/v1", "Zone", "name: a"),
                        DEFINITION)
                .plan();
        assertThat(plan.resources())
                .filteredOn(resource -> !resource.isProvider())
                .extracting(Plan.Resource::name, resource -> Data.textAt(resource.inputs(), "metadata", "namespace"))
                .containsExactly(
                        tuple("CustomResourceDefinition.apiextensions.k8s.io/zones.example.com", ""),
                        tuple("ClusterRole.rbac.authorization.k8s.io/a%3A%3Ab", ""),
                        tuple("ConfigMap/a", "web"),
                        tuple("ConfigMap/other/a", "other"),
                        tuple("Zone.example.com/a", ""));
    }

    @Test
    void orderSourceAndListsChangeNothing(@TempDir Path folder) throws IOException {
        String zone = object("example.com/v1", "Zone", "name: a");
        Plan plan = inline(zone, DEFINITION).plan();
        assertThat(plan.resource("Zone.example.com/a").dependsOn())
                .containsExactly("CustomResourceDefinition.apiextensions.k8s.io/zones.example.com");
        assertThat(inline(DEFINITION, zone).plan()).isEqualTo(plan);

        Path file = Files.writeString(
                folder.resolve("objects.yaml"), DEFINITION + "---\napiVersion: v1\nkind: List\nitems:\n- " + zone);
        assertThat(trial("files: [" + file + "]").plan()).isEqualTo(plan);
    }

    @Test
    void plansAStandInForAUrl() {
        Plan plan = trial("urls: [https://example.com/a.yaml]\nsecretValues: {login/key: hush}")
                .plan();
        assertThat(plan.resource("https://example.com/a.yaml").inputs())
                .isEqualTo(Map.of(
                        "url",
                        "https://example.com/a.yaml",
                        "secretValues",
                        Map.of("login/key", new Plan.Hidden("hush"))));
    }

    @Test
    void readsAFileModeAsOctal() {
        Plan plan = inline("{apiVersion: v1, kind: Pod, metadata: {name: a}, spec: {defaultMode: 0644}}")
                .plan();
        assertThat(plan.resource("Pod/a").input("spec", "defaultMode")).isEqualTo(420L);
    }

    @ParameterizedTest
    @ValueSource(strings = {"# Nothing yet.", "{apiVersion: v1, kind: List, items: []}"})
    void refusesATextWithNoObjects(String text) {
        assertThat(inline(text).report()).contains("there are no objects");
    }

    @Test
    void pointsIntoAFile(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("objects.yaml"), "apiVersion: v1\nkind: configMap\n");
        assertThat(trial("files: [" + file + "]").report()).contains(file + ":2:7", "kind is not valid");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "stringData: {a: hush}",
                "data: {a: hush}",
                "data: {a: hush!}",
                "data: hush",
                "a: hush",
                "stringData: {a: hush, a: hush}",
                "stringData: {a: [hush]}",
                "stringData: {a: \"hush}",
                "stringData:\n  a: hush: hush",
                "stringData:\n  a: hush,"
            })
    void neverShowsASecretsData(String body, @TempDir Path folder) throws IOException {
        String secret = "apiVersion: v1\nkind: Secret\nmetadata: {name: a}\n" + body + "\n";
        Path file = Files.writeString(folder.resolve("objects.yaml"), secret);
        for (Trial trial : List.of(
                inline(secret), trial("manifestYaml: " + Json.compact(secret)), trial("files: [" + file + "]"))) {
            String plan =
                    trial.tryPlan().map(made -> Json.pretty(made.toData())).orElse("");
            assertThat(plan + trial.report()).isNotEmpty().doesNotContain("hush");
        }
    }

    @Test
    void buildMasksASecretHoweverItsKindIsWritten() {
        assertThat(Data.textAt(
                        inline("{apiVersion: v1, kind: Secret, metadata: {name: empty}}")
                                .manifest()
                                .toData(),
                        "spec",
                        "manifestYaml"))
                .contains("name: empty");
        for (String kind : List.of("Secret", "&k Secret", "!!str Secret", "'Secret'")) {
            Trial trial = inline("apiVersion: v1\nkind: " + kind + "\nmetadata: {name: a}\nstringData: {a: hush}\n");
            assertThat(Data.at(trial.manifest().toData(), "spec", "manifestYaml"))
                    .isEqualTo("[secret]");
        }
    }
}
