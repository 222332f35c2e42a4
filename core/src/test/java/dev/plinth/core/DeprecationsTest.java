package dev.plinth.core;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plinth.core.fixture.RelicSpec;
import dev.plinth.core.fixture.ShelfSpec;
import dev.plinth.core.kind.Kinds;
import dev.plinth.core.manifest.Manifest;
import dev.plinth.core.project.Graph;
import java.util.List;
import org.junit.jupiter.api.Test;

class DeprecationsTest {
    @Test
    void eachUseDrawsAWarningAtItsPlace() {
        Reading reading =
                Reading.of(ShelfSpec.getDefaultInstance(), "inches: 4\nwood: TEAK\nshelves: [{waxed: false}]");
        assertThat(reading.lines())
                .containsExactly(
                        "5:3 warning spec.inches: inches is deprecated",
                        "6:9 warning spec.wood: the value teak of wood is deprecated",
                        "7:14 warning spec.shelves[0].waxed: waxed is deprecated");
        assertThat(reading.report())
                .contains(
                        "warning[deprecated]",
                        "hint: Write width, in centimetres.",
                        "hint: The other choices are: oak.",
                        "hint: It may be removed.");
        assertThat(((ShelfSpec) reading.manifest().spec()).getWood().name()).isEqualTo("teak");
    }

    @Test
    void aReferenceToOneDrawsAWarningToo() {
        Reading reading = Reading.of(
                ShelfSpec.getDefaultInstance(), "wood: {valueFrom: {kind: Shelf, name: b, fieldPath: spec.inches}}");
        Manifest manifest = reading.manifest();
        var unused =
                new Graph(List.of(manifest), new Kinds(List.of(manifest.kind())), name -> true, reading.problems());
        assertThat(reading.lines()).contains("5:41 warning spec.wood.valueFrom: inches of Shelf is deprecated");
    }

    @Test
    void aDefaultOrAStandInDrawsNone() {
        assertThat(Reading.of(ShelfSpec.getDefaultInstance(), "wood: {$expr: \"${Widget.w.id}\"}")
                        .lines())
                .isEmpty();
    }

    @Test
    @SuppressWarnings("deprecation")
    void aKindDrawsOneAtItsName() {
        assertThat(Reading.of(RelicSpec.getDefaultInstance(), "{}").lines())
                .containsExactly("2:7 warning kind: the kind Relic is deprecated");
    }
}
