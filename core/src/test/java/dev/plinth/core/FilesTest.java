package dev.plinth.core;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.plinth.core.manifest.Manifest;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class FilesTest {
    private static final String YAML = Widget.HEAD + "  version: |\n    é 😀\n    two\n  count: 3 # three\n";
    private static final String JSON = """
            {
            \t"apiVersion": "plinth.dev\\/v1", "kind": "Widget", "metadata": {"name": "one"},
            \t"spec": {"version": "\\u00e9 \\ud83d\\ude00\\ntwo\\n", "count": 3}
            }
            """;

    @TempDir
    Path folder;

    private Widget.Read read(Object... paths) {
        return Widget.readPaths(InputStream.nullInputStream(), paths);
    }

    static Stream<Object[]> waysToSave() {
        return Stream.of("UTF-8", "UTF-16LE", "UTF-16BE")
                .flatMap(charset -> Stream.of("", "\uFEFF")
                        .flatMap(mark ->
                                Stream.of("\n", "\r\n", "\r").map(lineEnd -> new Object[] {charset, mark, lineEnd})));
    }

    @ParameterizedTest
    @MethodSource("waysToSave")
    void anyWayOfSavingGivesTheSameResult(String charset, String mark, String lineEnd) throws IOException {
        for (Map.Entry<String, String> file :
                Map.of("a.yaml", YAML, "a.json", JSON, "json-inside.yaml", JSON).entrySet()) {
            Path path = Files.write(
                    folder.resolve(file.getKey()), (mark + file.getValue().replace("\n", lineEnd)).getBytes(charset));
            assertThat(read(path).spec())
                    .isEqualTo(Widget.read("clean.yaml", YAML).spec());
        }
    }

    @Test
    void anOlderEncodingIsNamedWithItsLine() throws IOException {
        Widget.Read read = read(Files.write(folder.resolve("a.yaml"), YAML.getBytes("windows-1252")));
        assertThat(read.report()).contains("a.yaml:7:5: error[encoding]", "Save the file as UTF-8");
    }

    @Test
    void readsSeveralDocumentsArraysAndStandardInput() throws IOException {
        Path yaml = Files.writeString(
                folder.resolve("a b.yml"),
                "---\n# none\n---\n" + YAML + "---\n" + YAML.replace("one", "two") + "...\n---\n");
        Path json = Files.writeString(
                folder.resolve("c.json"), "[" + JSON.replace("one", "three") + "," + JSON.replace("one", "four") + "]");
        Widget.Read read = Widget.readPaths(
                new ByteArrayInputStream(YAML.replace("one", "zero").getBytes(UTF_8)), "-", yaml, json);
        assertThat(read.problems()).isEmpty();
        assertThat(read.manifests()).extracting(Manifest::name).containsExactly("zero", "one", "two", "three", "four");
    }

    @Test
    void aFolderIsReadOnceDespiteLinkLoops() throws IOException {
        Path inner = Files.createDirectories(folder.resolve("inner"));
        Files.writeString(inner.resolve("a.YAML"), YAML);
        Files.createSymbolicLink(inner.resolve("loop"), folder);
        Files.createSymbolicLink(folder.resolve("again.yaml"), inner.resolve("a.YAML"));
        for (String skipped : List.of(
                "Pulumi.yaml",
                "Pulumi.dev.yaml",
                ".hidden.yaml",
                "notes.txt",
                "chart/Chart.yaml",
                "chart/values.yaml")) {
            Files.createDirectories(folder.resolve(skipped).getParent());
            Files.writeString(folder.resolve(skipped), "{{ not a manifest");
        }
        Widget.Read read = read(folder, inner);
        assertThat(read.problems()).isEmpty();
        assertThat(read.manifests()).hasSize(1);
    }

    @Test
    void aManifestAmongAChartsFilesIsRead() throws IOException {
        Path chart = Files.createDirectory(folder.resolve("web"));
        Files.writeString(chart.resolve("Chart.yaml"), "apiVersion: v2\nname: web\n");
        Files.writeString(chart.resolve("service.yaml"), "kind: Service\nlabels: {plinth.dev/name: {{ .Name }}\n");
        Files.writeString(
                chart.resolve("values.yaml"), "# apiVersion: plinth.dev/v1\ntext: |\n  apiVersion: plinth.dev/v1\n");
        Path manifest = Files.writeString(chart.resolve("release.yaml"), YAML);
        for (Path given : List.of(folder, chart)) {
            assertThat(read(given).problems()).isEmpty();
            assertThat(read(given).manifests()).hasSize(1);
        }
        Files.writeString(manifest, YAML.replaceFirst("apiVersion.*", ""));
        assertThat(read(folder).manifests()).hasSize(1);
        Files.write(manifest, new byte[] {'#', ' ', (byte) 0xE9, '\n'}, java.nio.file.StandardOpenOption.APPEND);
        assertThat(read(folder).codes()).containsExactly("encoding");
    }

    @Test
    void anotherToolsFileIsAWarningInAFolderAndAnErrorWhenNamed() throws IOException {
        Files.writeString(folder.resolve("a.yaml"), YAML);
        Path foreign = Files.writeString(folder.resolve("b.yaml"), "apiVersion: v1\nkind: ConfigMap\n");
        assertThat(read(folder).codes()).containsExactly("foreign-document");
        assertThat(read(foreign).codes()).containsExactly("unknown-kind");
        Files.writeString(foreign, YAML.replace("Widget", "Wigdet"));
        assertThat(read(folder).codes()).containsExactly("unknown-kind");
    }

    @Test
    void nothingToReadIsAnError() throws IOException {
        assertThat(read(folder).codes()).containsExactly("no-input");
        assertThat(read(folder.resolve("absent")).report()).contains("error[unreadable]", "it does not exist");
        Files.createSymbolicLink(folder.resolve("self.yaml"), folder.resolve("self.yaml"));
        assertThat(read(folder).codes()).containsExactly("unreadable");
    }

    @Test
    void aTurkishLocaleChangesNothing() {
        Locale before = Locale.getDefault();
        Locale.setDefault(Locale.forLanguageTag("tr"));
        try {
            assertThat(Widget.read("a.yaml", YAML.replace("Widget", "WIDGET") + "  ratio: 1.5\n  colour: PINK")
                            .report())
                    .contains("error[unknown-value]");
        } finally {
            Locale.setDefault(before);
        }
    }
}
