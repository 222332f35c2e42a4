package dev.plinth.core;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;
import static org.assertj.core.api.Assertions.assertThat;

import dev.plinth.core.fixture.Part;
import dev.plinth.core.fixture.Tuning;
import dev.plinth.core.fixture.WidgetSpec;
import dev.plinth.core.manifest.Manifest;
import dev.plinth.core.schema.Values;
import dev.plinth.core.syntax.Data;
import dev.plinth.core.syntax.Json;
import dev.plinth.core.syntax.Yaml;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;

class ReaderPropertiesTest {
    private static final String VALID = """
            target:
              apiVersion: plinth.dev/v1
              kind: Widget
              metadata: {name: one}
              spec:
                version: &v "1.30"
                parts:
                  - {name: a, tuning: {threads: 2}}
                values: {a: [1, *v], b: null}
                licence: |
                  LEAK-one
                  LEAK-two
            providerConfig: {apiToken: 'LEAK-three'}
            """;
    private static final String[] PIECES = {
        ":", ": ", "- ", "\n", "\n  ", " ", "\t", "{", "}", "[", "]", ",", "\"", "'", "\\", "\\U", "&v ", "*v", "<<: ",
        "!", "!!str ", "|", ">", "#", "%", "? ", "---\n", "~", "\u0000", "\u0085", "\u00A0", "\u2028", "\uFEFF",
        "\uD83D", "😀", "“", "1e999", "-", "0", "spec", "target", "kind"
    };

    @Provide
    Arbitrary<String> damaged() {
        Arbitrary<UnaryOperator<String>> edit = Combinators.combine(
                        Arbitraries.integers()
                                .between(0, 9999)
                                .withDistribution(net.jqwik.api.RandomDistribution.uniform()),
                        Arbitraries.of(0, 0, 1, 2, 9),
                        Arbitraries.of(PIECES).injectNull(0.3))
                .as((at, cut, piece) -> text -> {
                    int start = at % text.length();
                    return text.substring(0, start)
                            + requireNonNullElse(piece, "")
                            + text.substring(Math.min(text.length(), start + cut));
                });
        return Combinators.combine(
                        Arbitraries.of(VALID, Json.pretty(Data.parse("valid", VALID))),
                        edit.list().ofMinSize(1).ofMaxSize(4))
                .as((text, edits) -> edits.stream().reduce(text, (soFar, next) -> next.apply(soFar), (a, b) -> b));
    }

    @Provide
    Arbitrary<String> noise() {
        return Arbitraries.of(PIECES).list().ofMaxSize(12).map(pieces -> String.join("", pieces));
    }

    @Property(seed = "1", tries = 3000)
    void noTextCrashesTheReader(@ForAll("damaged") String damaged, @ForAll("noise") String noise) {
        for (String text : List.of(damaged, noise)) {
            for (String name : List.of("a.yaml", "a.json", "STACK_INPUT")) {
                Widget.Read read = Widget.read(name, text);
                assertThat(read.report()).doesNotContain("Exception", "\u0000");
                assertThat(read.problems())
                        .allMatch(problem ->
                                problem.span().line() >= 1 && problem.span().column() >= 1);
            }
        }
    }

    @Test
    void noSingleSlipShowsASecret() {
        for (String text :
                List.of(VALID, Json.pretty(Data.parse("valid", VALID)), Json.compact(Data.parse("valid", VALID)))) {
            for (int at = 0; at < text.length(); at++) {
                for (String piece : List.of("", "\t", "\"", "x", "{", ",")) {
                    String slipped = text.substring(0, at) + piece + text.substring(at + (piece.isEmpty() ? 1 : 0));
                    assertThat(Widget.read("STACK_INPUT", slipped).report())
                            .as(slipped)
                            .doesNotContain("LEAK");
                }
            }
        }
    }

    @Provide
    Arbitrary<WidgetSpec> specs() {
        Arbitrary<String> text = Arbitraries.oneOf(
                        noise(),
                        Arbitraries.strings().ofMaxLength(8),
                        Arbitraries.of("1.30", "007", "no", "null", "~", "a,", "two\nlines\n", "1e3", "y"))
                .filter(any -> UTF_8.newEncoder().canEncode(any) && !any.contains("<"));
        return Combinators.combine(
                        text,
                        Arbitraries.integers(),
                        Arbitraries.longs(),
                        Arbitraries.doubles(),
                        Arbitraries.of(true, false),
                        text.list().ofMaxSize(3))
                .as((version, count, big, ratio, enabled, texts) -> WidgetSpec.newBuilder()
                        .setVersion("v" + version)
                        .setZone(version)
                        .setCount(count)
                        .setBigNumber(big)
                        .setRatio(ratio)
                        .setEnabled(enabled)
                        .setTuning(Tuning.newBuilder().setThreads(texts.size()))
                        .addParts(Part.newBuilder().setName("p" + version).setTuning(Tuning.getDefaultInstance()))
                        .setValues(
                                Data.toValue(Json.object(version, texts, "nothing-at-all", null, "whole-number", count))
                                        .getStructValue())
                        .build());
    }

    @Property(seed = "2", tries = 1000)
    void aValidManifestSurvivesYamlAndJson(@ForAll("specs") WidgetSpec spec) {
        Object manifest = Json.object(
                "apiVersion",
                Manifest.API_VERSION,
                "kind",
                "Widget",
                "metadata",
                Map.of("name", "one"),
                "spec",
                Values.toData(spec));
        for (Widget.Read read :
                List.of(Widget.read("a.yaml", Yaml.write(manifest)), Widget.read("a.json", Json.pretty(manifest)))) {
            assertThat(Values.toData(read.spec())).isEqualTo(Values.toData(spec));
        }
    }
}
