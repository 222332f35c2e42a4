package dev.plinth.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.entry;

import dev.plinth.core.fixture.WidgetSpec;
import dev.plinth.core.manifest.Manifest;
import dev.plinth.core.schema.Values;
import dev.plinth.core.schema.Versions;
import dev.plinth.core.syntax.Data;
import dev.plinth.core.syntax.Json;
import java.math.BigInteger;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ValuesTest {
    @ParameterizedTest
    @ValueSource(
            strings = {"1.30", "011111111111", "no", "on", "true", "1e3", "0x1F", "1_000", "12:30", "2026-01-01", ".inf"
            })
    void aTextFieldGetsTheTextAsTyped(String text) {
        WidgetSpec spec = Widget.readSpec("version: %s\nlabels: {on: %1$s}".formatted(text))
                .spec();
        assertThat(spec.getVersion()).isEqualTo(text);
        assertThat(spec.getLabelsMap()).isEqualTo(Map.of("on", text));
    }

    @Test
    void numbersAndBooleansMayBeQuoted() {
        WidgetSpec spec = Widget.readSpec(
                        "version: v\ncount: '7'\nenabled: \"False\"\nratio: '0.1'\nbig_number: 18446744073709551615")
                .spec();
        assertThat(Values.toData(spec))
                .contains(
                        entry("count", 7L),
                        entry("enabled", false),
                        entry("ratio", 0.1),
                        entry("bigNumber", new BigInteger("18446744073709551615")));
    }

    @ParameterizedTest
    @CsvSource({"RED, red", "Red, red", "1, red", "dark-blue, COLOUR_DARK_BLUE", "colour_dark_blue, COLOUR_DARK_BLUE"})
    void enumsTakeAnyCase(String typed, String value) {
        assertThat(Widget.readSpec("version: v\ncolour: " + typed)
                        .spec()
                        .getColour()
                        .name())
                .isEqualTo(value);
    }

    @Test
    void defaultsReachListsAndAbsentObjectsButNotOptionalOnes() {
        WidgetSpec spec = Widget.readSpec("version: v\ncount:\nparts: [{name: a}, {name: b, tuning: {threads: 0}}]")
                .spec();
        assertThat(spec.getCount()).isEqualTo(2);
        assertThat(spec.getTuning().getThreads()).isEqualTo(4);
        assertThat(spec.getPartsList())
                .extracting(part -> part.getTuning().getThreads())
                .containsExactly(4, 0);
        assertThat(spec.hasBackup()).isFalse();
    }

    @Test
    void freeFormValuesKeepTheirTypes() {
        WidgetSpec spec = Widget.readSpec(
                        "version: v\nvalues: {a: null, b: [], c: {}, d: 356136738, e: '1', f: on, g: 0.5, h: true}")
                .spec();
        assertThat(Json.compact(Data.of(spec.getValues())))
                .isEqualTo(
                        "{\"a\":null,\"b\":[],\"c\":{},\"d\":356136738,\"e\":\"1\",\"f\":\"on\",\"g\":0.5,\"h\":true}");
    }

    @Test
    void anchorsAndMergeKeysGiveWayToTheObjectsOwnFields() {
        WidgetSpec spec = Widget.read(
                        "test.yaml",
                        "x-base: &base {version: &v old, max_size: 5, zone: z}\n" + Widget.HEAD
                                + "  <<: *base\n  version: new\n  maxSize: 9\n  tags: [*v]\n")
                .spec();
        assertThat(Values.toData(spec))
                .contains(
                        entry("version", "new"),
                        entry("maxSize", 9L),
                        entry("zone", "z"),
                        entry("tags", List.of("old")));
    }

    @Test
    void shorthandsAndOlderNamesGiveTheSameSpec() {
        assertThat(Widget.readSpec("version: v\nnetwork: n\nlicence: s\noldZone: z")
                        .spec())
                .isEqualTo(Widget.readSpec("version: v\nnetwork: {value: n}\nlicence: {value: s}\nzone: z")
                        .spec());
    }

    @Test
    void theEffectiveManifestMasksOnlyLiteralSecrets() {
        Manifest manifest = Widget.readSpec("version: v\nlicence: LEAK\nhiddenValues: {a: LEAK, b: {fromEnv: B}}")
                .manifests()
                .get(0);
        assertThat(Json.compact(manifest.toData()) + manifest)
                .doesNotContain("LEAK")
                .contains("\"licence\":\"[secret]\"", "{\"fromEnv\":\"B\"}");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "digital-ocean.project-planton.org/v1",
                "digitalocean.openmcf.org/v1",
                "digital-ocean.planton.dev/v1"
            })
    void plantonsApiVersionsAreRead(String version) {
        String text = Widget.HEAD.replace("plinth.dev/v1", version).replace("Widget", "widget")
                + "  version: v\nstatus: {}\n";
        assertThat(Widget.read("test.yaml", text).spec().getVersion()).isEqualTo("v");
    }

    @Test
    void plantonsContextLabelIsHonouredAndKeptOffResources() {
        String text = Widget.HEAD.replace(
                        "name: one", "name: one\n  labels: {digitalocean.openmcf.org/context: 'a:b/c', team: x}")
                + "  version: v";
        Manifest manifest = Widget.read("test.yaml", text).manifests().get(0);
        assertThat(manifest.context()).contains("a:b/c");
        assertThat(manifest.metadata().getLabelsMap()).containsOnlyKeys("team");
    }

    @ParameterizedTest
    @CsvSource({
        "1.33, 1.33.1-do.0, true",
        "1.33.1-do.0, 1.33.1-do.2, true",
        "v1.9.0, 1.10.0, true",
        "v1.20.0, 1.20, false",
        "latest, 1.33, false"
    })
    void versionsCompareByTheirNumbers(String version, String other, boolean lower) {
        assertThat(Versions.isLower(version, other)).isEqualTo(lower);
    }
}
