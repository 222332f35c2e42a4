package dev.plinth.core;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.protobuf.Duration;
import com.google.protobuf.Timestamp;
import dev.plinth.core.diagnostic.Diagnostic;
import dev.plinth.core.diagnostic.Diagnostics;
import dev.plinth.core.fixture.ClockSpec;
import dev.plinth.core.load.manifests.Completion;
import dev.plinth.core.manifest.Manifest;
import dev.plinth.core.project.Changes;
import dev.plinth.core.schema.Values;
import dev.plinth.core.syntax.Json;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WellKnownTypesTest {
    private static Reading read(String spec) {
        return Reading.of(ClockSpec.getDefaultInstance(), spec);
    }

    private static ClockSpec spec(String spec) {
        return (ClockSpec) read(spec).manifest().spec();
    }

    @Test
    void eachIsReadAndWrittenInItsJsonForm() {
        ClockSpec spec = spec("""
                until: 1969-12-31T23:59:59.25Z
                pauses: [1.5s, -0.000001s, 0s]
                alarms: {a: 2030-01-01T02:00:00+02:00}
                hands: 0
                loud: false
                ticks: [18446744073709551615]
                rate: 0.5
                """);
        assertThat(spec.getUntil())
                .isEqualTo(Timestamp.newBuilder()
                        .setSeconds(-1)
                        .setNanos(250_000_000)
                        .build());
        assertThat(spec.getPauses(1))
                .isEqualTo(Duration.newBuilder().setNanos(-1000).build());
        String json = Json.compact(Values.toData(spec));
        assertThat(json)
                .isEqualTo(
                        "{\"keep\":\"60s\",\"until\":\"1969-12-31T23:59:59.250Z\","
                                + "\"pauses\":[\"1.500s\",\"-0.000001s\",\"0s\"],\"alarms\":{\"a\":\"2030-01-01T00:00:00Z\"},"
                                + "\"hands\":0,\"loud\":false,\"face\":\"1.30\",\"ticks\":[18446744073709551615],\"rate\":0.5}");
        assertThat(spec(json)).isEqualTo(spec);
        assertThat(spec("{}").hasLoud()).isFalse();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            keep: 1h30m                       | 5:9 | Write it in seconds: 5400s.
            keep: 60                          | 5:9 | keep must be a duration, not '60'
            keep: {seconds: 1}                | 5:9 | keep must be a duration, but this is an object
            keep: 3601s                       | 5:9 | keep must be less than or equal to 3600s
            pauses: [1s, 315576000001s]       | 5:16 | pauses[1] must be a duration
            until: 2030-02-30T00:00:00Z       | 5:10 | until must be a timestamp
            until: 2030-01-01                 | 5:10 | a date, a time and a zone
            until: 0001-01-01T00:00:00+01:00  | 5:10 | until must be a timestamp
            alarms: {a: 1960-01-01T00:00:00Z} | 5:15 | a must be greater than 1970-01-01T00:00:00Z
            hands: 4                          | 5:10 | hands must be less than or equal to 3
            hands: {value: 1}                 | 5:10 | hands must be a whole number, but this is an object
            loud: yes                         | 5:9 | loud must be true or false
            """)
    void aMistakeIsOneErrorAtTheValue(String spec, String position, String message) {
        Reading reading = read(spec);
        assertThat(reading.lines()).hasSize(1);
        assertThat(reading.report()).contains("test.yaml:" + position + ": error", message);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            keep: 1.25s     | keep: 1.0005s | replace spec.keep "1.250s" -> "1.000500s"
            keep: 1.0005s   | keep: 1.25s   | update spec.keep "1.000500s" -> "1.250s"
            keep: 60.0s     | {}            | ``
            loud: true      | loud: false   | replace spec.loud true -> false
            rate: 0.25      | rate: 0.5     | update spec.rate 0.25 -> 0.5
            rate: 0.5       | rate: 0.25    | replace spec.rate 0.5 -> 0.25
            """)
    void aChangeIsJudgedByValue(String before, String after, String expected) {
        assertThat(String.join(
                        "",
                        Changes.between(read(before).manifest(), read(after).manifest()).stream()
                                .map(change -> change.action() + " " + change.path() + " " + change.detail())
                                .toList()))
                .isEqualTo(expected);
    }

    @Test
    void anExpressionGivesOne() {
        assertThat(spec("keep: {$expr: \"${string(duration('10m') + duration('5s'))}\"}")
                        .getKeep()
                        .getSeconds())
                .isEqualTo(605);
    }

    @Test
    void oneMayWaitForAnOutputAndIsCheckedWhenThatIsKnown() {
        Manifest waiting = read("""
                keep: {$expr: "${Widget.w.port}s"}
                until: {$expr: "${Widget.w.id}"}
                hands: {valueFrom: {kind: Widget, name: w, fieldPath: status.outputs.port}}
                """).manifest();
        assertThat(Completion.withOtherStandIns(waiting).spec()).isNotEqualTo(waiting.spec());

        Diagnostics problems = new Diagnostics();
        assertThat(Json.compact(Values.toData(complete(waiting, 3, problems).spec())))
                .contains("\"keep\":\"3s\",\"until\":\"2031-01-01T00:00:00Z\",\"hands\":3");
        assertThat(problems.sorted()).isEmpty();

        var unused = complete(waiting, 5432, problems);
        assertThat(problems.sorted())
                .extracting(Diagnostic::code)
                .containsExactly("rule.duration.lte", "rule.int32.lte");
    }

    private static Manifest complete(Manifest waiting, long port, Diagnostics problems) {
        return Completion.of(
                        waiting,
                        link -> Optional.of(new Completion.Known(
                                link.target().getFieldPath().endsWith("port") ? port : "2031-01-01T00:00:00Z", false)),
                        problems)
                .manifest();
    }
}
