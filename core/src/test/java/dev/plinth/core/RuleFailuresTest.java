package dev.plinth.core;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plinth.core.fixture.AlarmSpec;
import org.junit.jupiter.api.Test;

/** Input on which CEL cannot evaluate a rule. */
class RuleFailuresTest {
    private static Reading read(String spec) {
        return Reading.of(AlarmSpec.getDefaultInstance(), spec);
    }

    @Test
    void pointsAtTheFieldAndReportsTheRest() {
        Reading reading = read("wait: soon\nvolume: 11\ntotal: 100\nparts: 2");
        assertThat(reading.lines())
                .containsExactly(
                        "4:1 error spec: total is too large for parts",
                        "5:9 error spec.wait: wait is not a duration",
                        "6:11 error spec.volume: volume must be less than or equal to 10");
        assertThat(reading.report()).contains("error[rule.short]", "hint: Write it like 90s or 1h30m.");
    }

    @Test
    void judgesEachItemAndKeyByItself() {
        assertThat(
                        read("delays: [5m, later, 2h, x]\nrings: {one: {length: 5m}, 2: {length: long}, 3: {}}\nsteps: [1s, two]")
                                .lines())
                .containsExactly(
                        "5:16 error spec.delays[1]: delays[1] is not a duration",
                        "5:23 error spec.delays[2]: delays[2] is too long a time",
                        "5:27 error spec.delays[3]: delays[3] is not a duration",
                        "5:27 error spec.delays[3]: delays[3] must be at least 2 characters",
                        "6:11 error spec.rings.one: length is too long",
                        "6:11 error spec.rings.one: the key one is not a whole number",
                        "6:42 error spec.rings[\"2\"].length: length is not a duration",
                        "6:49 error spec.rings[\"3\"].length: length is not set, so it is not a duration",
                        "7:3 error spec.steps: steps holds a value that is not a duration");
    }

    @Test
    void aRuleAcrossFieldsPointsAtTheOneThatFailed() {
        assertThat(read("first: 2030-01-01T00:00:00Z\nlast: tomorrow\ntotal: 5\nparts: 0")
                        .lines())
                .containsExactly(
                        "6:9 error spec.last: last is not a timestamp",
                        "8:10 error spec.parts: parts is zero, and a rule divides by it");
    }

    @Test
    void neverQuotesASecret() {
        Reading reading = read("pin: hush-hush");
        assertThat(reading.lines()).containsExactly("5:8 error spec.pin: pin is not a whole number");
        assertThat(reading.report()).doesNotContain("hush");
    }

    @Test
    void aWarningStaysAWarning() {
        assertThat(read("labels: {a: b}").lines())
                .containsExactly("5:3 warning spec.labels: labels lacks a key that a rule reads");
    }

    @Test
    void aValueThatWaitsOrHasFailedIsNotJudged() {
        assertThat(read("wait: {$expr: \"${Widget.w.id}\"}\nrings: {1: {length: {$expr: \"${Widget.w.id}\"}}}")
                        .lines())
                .isEmpty();
        assertThat(read("total: 5\nparts: some").problems().sorted())
                .extracting(problem -> problem.code())
                .containsExactly("wrong-type");
    }
}
