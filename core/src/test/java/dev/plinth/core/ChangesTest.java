package dev.plinth.core;

import static java.util.Objects.requireNonNullElse;
import static org.assertj.core.api.Assertions.assertThat;

import dev.plinth.core.manifest.Manifest;
import dev.plinth.core.project.Change;
import dev.plinth.core.project.Changes;
import dev.plinth.core.syntax.Data;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ChangesTest {
    private static Manifest manifest(String spec) {
        return Widget.readSpec("{version: v, " + requireNonNullElse(spec, "") + "}")
                .manifests()
                .get(0);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            count: 2                          |                                          |
            parts: [{name: a}, {name: b}]     | parts: [{name: b}, {name: a}]            |
            network: n                        | network: {value: n}                      |
                                              | zone: one                                |
            zone: two                         |                                          | replace spec.zone
                                              | bigNumber: 1                             | update spec.bigNumber
            bigNumber: 1                      | bigNumber: 2                             | replace spec.bigNumber
            count: 9                          | count: 10                                | update spec.count
            count: 10                         | count: 9                                 | replace spec.count
            count: 3                          |                                          | replace spec.count
                                              | enabled: false                           | replace spec.enabled
            enabled: false                    |                                          | update spec.enabled
            network: n                        | network: {valueFrom: {name: n}}          | replace spec.network
            parts: [{name: a}]                | parts: [{name: b}, {name: a}]            | create spec.parts[0]
            parts: [{name: a}, {name: b}]     | parts: [{name: b}]                       | delete spec.parts[0]
            parts: [{name: a}]                | parts: [{name: a, tuning: {threads: 1}}] | replace spec.parts[0].tuning.threads
            tuning: {threads: 2}              |                                          | update spec.tuning.threads
            labels: {a: b, c: d}              | labels: {c: d}                           | update spec.labels.a
            values: {a: 1}                    | values: {a: 1, b: null}                  | update spec.values.b
            licence: LEAK-1                   | licence: LEAK-2                          | update spec.licence
            values: {a: LEAK-1}               | values: {a: LEAK-2}                      | update spec.values.a
            """)
    void namesEachChange(String before, String after, String expected) {
        List<Change> changes = Changes.between(manifest(before), manifest(after));
        assertThat(changes.stream().map(change -> change.action() + " " + change.path()))
                .containsExactlyElementsOf(Stream.ofNullable(expected).toList());
        assertThat(changes.toString()).doesNotContain("LEAK");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            count: 9              | count: 8              | update spec.count cannot be made
            count: 9, zone: a     | count: 10, zone: b    | update spec.count; replace spec.zone deletes
            parts: [{name: a}]    | parts: []             | update spec.parts[0]
            parts: []             | parts: [{name: a}]    | create spec.parts[0]
            tuning: {threads: 2}  | tuning: {threads: 1}  | update spec.tuning.threads slows it down
            ratio: 1              | ratio: 2              | update spec.ratio
            """)
    void aKindOverrulesTheMarksOfWhatChanged(String before, String after, String expected) {
        assertThat(Changes.between(manifest("colour: red, " + before), manifest("colour: red, " + after)))
                .extracting(change -> (change.action() + " " + change.path() + " "
                                + change.hazard().map(Change.Hazard::effect).orElse(""))
                        .strip())
                .containsExactly(expected.split("; "));
    }

    @Test
    void onlyWhatCanWorkComesWithTheWayToGoAhead() {
        Manifest after = manifest("colour: red, network: n, count: 8, tuning: {threads: 1}");

        assertThat(Changes.between(manifest("colour: red, network: n, count: 9"), after))
                .extracting(change ->
                        change.explain(after, " Or force it.").orElseThrow().hint())
                .containsExactly("Keep 9 on n.", "Wait. Or force it.");
    }

    @Test
    void aKindSeesAStoredSpecThatWouldNotPassToday() {
        Object stored = Data.parse(
                "stored.yaml", "spec: {retired: 1, count: 9, colour: red, network: {valueFrom: {name: a}, value: n}}");
        Object now = Data.parse("now.yaml", "spec: {count: 8, colour: red, network: {valueFrom: {name: a}}}");

        assertThat(Changes.between(new Widget(), stored, now))
                .extracting(change -> change.hazard().orElseThrow())
                .containsExactly(new Change.Hazard("cannot be made", "Keep 9 on n.", true));
    }

    /** Only the platform program can see this: elsewhere another name is another stack. */
    @Test
    void aNewNameReplacesWhatIsNamedAfterIt() {
        Manifest renamed = Widget.read("test.yaml", Widget.HEAD.replace("one", "two") + "  version: v")
                .manifests()
                .get(0);
        assertThat(Changes.between(manifest(""), renamed))
                .extracting(change -> change.action() + " " + change.path())
                .containsExactly("replace metadata.name", "replace spec.zone");
    }
}
