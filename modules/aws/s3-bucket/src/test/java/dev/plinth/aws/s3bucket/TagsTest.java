package dev.plinth.aws.s3bucket;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plinth.aws.common.Tags;
import dev.plinth.core.syntax.Data;
import dev.plinth.core.syntax.Json;
import dev.plinth.testkit.Trial;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** The tags that both AWS kinds share, as they reach a bucket. */
class TagsTest {
    private static final int STANDARD_LABELS = 3;

    private static Trial trial(Map<String, String> labels, Map<String, String> annotations, Map<String, String> tags) {
        return Trial.of(
                new Registration(),
                Json.pretty(Json.object(
                        "apiVersion",
                        "plinth.dev/v1",
                        "kind",
                        "AwsS3Bucket",
                        "metadata",
                        Map.of("name", "test", "labels", labels, "annotations", annotations),
                        "spec",
                        Map.of("awsRegion", "eu-west-1", "tags", tags))));
    }

    private static Map<String, Object> tagsOf(Trial trial) {
        return Data.mapAt(trial.plan().resource("bucket").input("tags"));
    }

    private static Map<String, String> many(int count) {
        return IntStream.range(0, count).boxed().collect(Collectors.toMap(i -> "key" + i, i -> "value"));
    }

    @Test
    void tagsBeatLabelsWhichBeatAnnotationsWhateverTheirCase() {
        Trial trial = trial(
                Map.of("team", "label", "tier", "label"),
                Map.of("TEAM", "annotation", "tier", "annotation", "note", "annotation"),
                Map.of("Team", "tag"));

        assertThat(tagsOf(trial))
                .containsAllEntriesOf(
                        Map.of("Team", "tag", "tier", "label", "note", "annotation", "plinth.dev/name", "test"))
                .hasSize(STANDARD_LABELS + 3);
    }

    @Test
    void cleansAnnotations() {
        Map<String, String> annotations = Map.of(
                "json", "{\"id\":\"A-1\",\"controls\":[\"AC-2\", \"AC-3\"]}",
                "remote", "https://example.org/team/infra.git",
                "lines", "Zoë & co.\nsecond",
                "long", "x".repeat(255) + "\uD835\uDC00");

        assertThat(tagsOf(trial(Map.of(), annotations, Map.of())))
                .containsEntry("json", "id:A-1 controls: AC-2 AC-3")
                .containsEntry("remote", "https://example.org/team/infra.git")
                .containsEntry("lines", "Zoë co. second")
                .containsEntry("long", "x".repeat(255));
    }

    @Test
    void longKeysAreCutButStayApart() {
        String prefix = "a".repeat(140) + "/";

        assertThat(tagsOf(trial(Map.of(prefix + "one", "1", prefix + "two", "2"), Map.of(), Map.of())))
                .containsValues("1", "2")
                .allSatisfy((key, value) -> assertThat(key).hasSizeLessThanOrEqualTo(128));
    }

    @Test
    void annotationsGiveWayAtTheLimit() {
        Trial trial = trial(Map.of(), Map.of("a", "kept", "b", "left out"), many(Tags.MOST - STANDARD_LABELS - 1));

        assertThat(trial.summary()).containsExactly("warning invalid-content spec.tags");
        assertThat(tagsOf(trial)).hasSize(Tags.MOST).containsKey("a").doesNotContainKey("b");
    }

    @Test
    void tagsAndLabelsNeverGiveWay() {
        Map<String, String> full = many(Tags.MOST - STANDARD_LABELS);

        assertThat(trial(Map.of(), Map.of(), full).summary()).isEmpty();
        assertThat(trial(Map.of("one", "more"), Map.of(), full).summary())
                .containsExactly("error invalid-content spec.tags");
    }
}
