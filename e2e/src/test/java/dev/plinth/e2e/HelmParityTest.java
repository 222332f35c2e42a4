package dev.plinth.e2e;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.plinth.core.syntax.Data;
import dev.plinth.e2e.harness.ControlPlane;
import dev.plinth.e2e.harness.Workspace;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** A chart that is deployed on a real API server receives what the real {@code helm template} gives it. */
@Tag("engine")
class HelmParityTest {
    private static final int RELEASES = 3;
    private static final int CASES_PER_RELEASE = 60;
    private static final List<String> KEYS = List.of("a", "b", "c", "d.e");
    private static final List<String> SCALARS = List.of(
            "y",
            "Yes",
            "ON",
            "n",
            "no",
            "Off",
            "oFF",
            "tRUE",
            "true",
            "'no'",
            "!!str yes",
            "0644",
            "0o17",
            "0x1F",
            "-0b11",
            "1_000",
            "089",
            "0",
            "-3",
            "+4",
            "1.30",
            ".5",
            "1e3",
            "1.2.3",
            "12:30",
            "2024-01-02",
            "text",
            "''",
            "[]",
            "[1, no, {a: off}]",
            "null",
            "~",
            "null");
    private static final String ECHO =
            "apiVersion: v1\nkind: ConfigMap\nmetadata:\n  name: {{ .Release.Name }}-{{ .Chart.Name }}\ndata:\n  values: {{ toJson .Values | quote }}\n";

    private final Random random = new Random(16);
    private final Workspace project = new Workspace();

    private String value(int depth) {
        return depth == 0 || random.nextInt(3) == 0
                ? SCALARS.get(random.nextInt(SCALARS.size()))
                : KEYS.stream()
                        .filter(key -> random.nextInt(4) > 0)
                        .map(key -> key + ": " + value(depth - 1))
                        .collect(joining(", ", "{", "}"));
    }

    /** Each case is a key of its own, so that one release tries many. */
    private String cases() {
        return IntStream.range(0, CASES_PER_RELEASE)
                .filter(any -> random.nextInt(4) > 0)
                .mapToObj(i -> "case" + i + ": " + value(2))
                .collect(joining(", "));
    }

    /** The provider sends no null, and a template cannot tell one from an absent key by its value. */
    private static Object withoutNulls(Object data) {
        if (!(data instanceof Map)) {
            return data;
        }
        Map<String, Object> object = Data.mapAt(data);
        object.values().removeIf(Objects::isNull);
        object.replaceAll((key, value) -> withoutNulls(value));
        return object;
    }

    private static Object received(Object configMap) {
        return withoutNulls(Data.parse("values.json", Data.textAt(configMap, "data", "values")));
    }

    @Test
    void seededValuesAndFilesReachTheChartAsTheyDoFromHelm() {
        ControlPlane cluster = ControlPlane.get();
        project.use(cluster);
        project.write("echo/Chart.yaml", "{apiVersion: v2, name: echo, version: 1.0.0}")
                .write("echo/values.yaml", "{whole.key: {a: 1}, " + cases() + "}")
                .write("echo/templates/echo.yaml", ECHO)
                .write("echo/charts/inner/Chart.yaml", "{apiVersion: v2, name: inner, version: 1.0.0}")
                .write("echo/charts/inner/values.yaml", "{kept: 1, user: 1000, nested: {kept: 1, user: 1000}}")
                .shell("helm package echo")
                .succeeded();
        for (int i = 0; i < RELEASES; i++) {
            String values = "{whole.key: {b: no}, inner: {user: null, nested: {user: null}}, " + cases() + "}";
            project.write(i + "/first.txt", "{file.key: 1, " + cases() + "}")
                    .write(i + "/second.txt", "{" + cases() + "}")
                    .write(i + "/values.txt", values)
                    .write(
                            i + "/a.yaml",
                            "{apiVersion: plinth.dev/v1, kind: KubernetesHelmRelease, metadata: {name: parity%d}, spec: {namespace: default, path: ../%s, valuesFiles: [first.txt, second.txt], values: %s}}"
                                    .formatted(i, i == 0 ? "echo-1.0.0.tgz" : "echo", values));
        }
        project.plinth("up --yes .").succeeded();

        for (int i = 0; i < RELEASES; i++) {
            Object expected = received(Data.parse(
                    "helm.yaml",
                    project.shell("helm template x echo -f N/first.txt -f N/second.txt -f N/values.txt"
                                    .replace("N", "" + i))
                            .succeeded()
                            .out()));
            assertThat(Data.mapAt(expected)).hasSizeGreaterThan(CASES_PER_RELEASE / 2);
            assertThat(Data.mapAt(received(cluster.read("/api/v1/namespaces/default/configmaps/parity" + i + "-echo"))))
                    .containsExactlyInAnyOrderEntriesOf(Data.mapAt(expected));
        }
        project.plinth("preview --expect-no-changes --only parity0 .").succeeded();
    }
}
