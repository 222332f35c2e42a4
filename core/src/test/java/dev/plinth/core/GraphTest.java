package dev.plinth.core;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.plinth.core.diagnostic.Diagnostics;
import dev.plinth.core.diagnostic.TextReport;
import dev.plinth.core.load.manifests.ManifestReader;
import dev.plinth.core.manifest.Manifest;
import dev.plinth.core.project.Graph;
import dev.plinth.core.project.Project;
import dev.plinth.core.source.Source;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class GraphTest {
    private final Diagnostics problems = new Diagnostics();

    /** Each is {@code name | more metadata | more spec}, and takes one line. */
    private Graph graph(String... manifests) {
        String text = Stream.of(manifests)
                .map(manifest -> (Object[]) manifest.split("\\|", -1))
                .map(
                        "--- {apiVersion: plinth.dev/v1, kind: Widget, metadata: {name: %s, %s}, spec: {version: v, %s}}\n"
                                ::formatted)
                .collect(joining());
        Graph whole = new Graph(
                new ManifestReader(Widget.KINDS, problems).read(Source.of("a.yaml", text), ManifestReader.Origin.NAMED),
                Widget.KINDS,
                problems);
        assertOutlinesGiveTheSame(text, whole);
        return whole;
    }

    private static void assertOutlinesGiveTheSame(String text, Graph whole) {
        Diagnostics full = new Diagnostics();
        Diagnostics brief = new Diagnostics();
        Supplier<InputStream> in = () -> new ByteArrayInputStream(text.getBytes(UTF_8));
        new Graph(new ManifestReader(Widget.KINDS, full).read(List.of("-"), in.get()), Widget.KINDS, full);
        Graph outlined = new Graph(
                new ManifestReader(Widget.KINDS, brief).readOutlines(List.of("-"), in.get()), Widget.KINDS, brief);
        assertThat(TextReport.plain(brief.sorted())).isEqualTo(TextReport.plain(full.sorted()));
        assertThat(outlined.order()).hasToString(whole.order().toString());
    }

    private String report() {
        return TextReport.plain(problems.sorted());
    }

    @Test
    void ordersByReferencesAndDependsOnAndOtherwiseAsGiven() {
        Graph graph = graph("c|dependsOn: [widget/b]|", "b||network: {valueFrom: {name: a}}", "z||", "a||");
        assertThat(report()).isEmpty();
        assertThat(graph.order()).extracting(Manifest::name).containsExactly("a", "b", "c", "z");
    }

    @Test
    void aLinkStaysInItsEnvironmentUnlessItNamesAnother() {
        Graph graph = graph(
                "a|env: dev|",
                "a|env: prod|",
                "b|env: prod|network: {valueFrom: {name: a}}",
                "c|env: prod|network: {valueFrom: {name: a, env: dev}}");
        assertThat(graph.order().stream().flatMap(manifest -> graph.targets(manifest).values().stream()))
                .extracting(Manifest::env)
                .containsExactly("prod", "dev");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "id",
                "outputs.id",
                "status.outputs.node_ids.[0]",
                "status.outputs.nodeIds[1]",
                "spec.zone",
                "metadata.name",
                "spec.labels.team",
                "port"
            })
    void takesEveryWayToNameAText(String fieldPath) {
        graph("a||", "b||network: {valueFrom: {name: a, fieldPath: '" + fieldPath + "'}}");
        assertThat(report()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', quoteCharacter = '`', textBlock = """
            b||network: {valueFrom: {name: alpah}}                                   ; warning[outside-reference]; Did you mean 'alpha'?
            b||network: {valueFrom: {name: alpha, fieldPath: status.outputs.idd}}     ; Widget has no output 'idd'; Did you mean 'id'?
            b||network: {valueFrom: {name: alpha, fieldPath: node_ids}}               ; error[reference]; is of type list of text
            b||network: {valueFrom: {name: alpha, fieldPath: spec.licence}}           ; error[reference]; is of type secret
            b||network: {valueFrom: {name: alpha, fieldPath: 'node_ids.[*]'}}         ; error[reference]; does not name one value
            b||network: {valueFrom: {name: alpha, kind: Wigdet}}                      ; error[reference]; needs a fieldPath
            b|dependsOn: [Wigdet/alpha]|                                             ; error[reference]; Did you mean 'Widget'?
            b|dependsOn: [b]|                                                        ; error[cycle]; Widget/b -> Widget/b
            alpha||                                                                  ; error[duplicate-manifest]; here and at a.yaml:1:
            """)
    void reportsAtTheLink(String second, String what, String more) {
        graph("alpha||", second);
        assertThat(problems.sorted()).hasSize(1);
        assertThat(report()).startsWith("a.yaml:2:").contains(what, more);
    }

    @Test
    void aCycleIsShownAsAPath() {
        graph("start|dependsOn: [a]|", "a|dependsOn: [b]|", "b||network: {valueFrom: {name: c}}", "c|dependsOn: [a]|");
        assertThat(report()).contains("need each other: Widget/a -> Widget/b -> Widget/c -> Widget/a\n");
    }

    @Test
    void aLongChainNeedsNoDeepStack() {
        String[] chain = IntStream.range(0, 8000)
                .mapToObj(i -> "w" + i + (i < 7999 ? "|dependsOn: [w" + (i + 1) + "]|" : "||"))
                .toArray(String[]::new);
        assertThat(graph(chain).order().get(0).name()).isEqualTo("w7999");
    }

    @Test
    void theProjectIsNamedByItsSettingsOrElseItsFolder(@TempDir Path top) throws IOException {
        Path inner = Files.createDirectories(top.resolve("my shop/apps"));
        Path file = Files.writeString(inner.resolve("a.yaml"), "");
        assertThat(Project.of(List.of(inner.getParent().toString()), Optional.empty(), problems))
                .extracting(Project::name, Project::whole)
                .containsExactly("my-shop", true);
        assertThat(Project.of(List.of(file.toString()), Optional.empty(), problems))
                .extracting(Project::name, Project::whole)
                .containsExactly("apps", false);
        Files.writeString(inner.resolveSibling("plinth.yaml"), "name: shop\nnmae: x");
        assertThat(Project.of(List.of(inner.toString()), Optional.empty(), problems))
                .extracting(Project::name, Project::whole)
                .containsExactly("shop", false);
        assertThat(report()).contains("plinth.yaml:2:1: error[unknown-field]");
    }
}
