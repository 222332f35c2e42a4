package dev.plinth.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plinth.core.diagnostic.Code;
import dev.plinth.core.diagnostic.Diagnostic;
import dev.plinth.core.diagnostic.Severity;
import dev.plinth.core.project.Change;
import dev.plinth.core.source.Span;
import dev.plinth.runtime.operation.Step;
import dev.plinth.runtime.plan.Plan;
import dev.plinth.runtime.plan.PropertyChange;
import dev.plinth.runtime.provider.Inside;
import dev.plinth.runtime.provider.ObjectChange;
import dev.plinth.runtime.provider.StoredResource;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ReportTextTest {
    @Test
    void longTextIsALineDiffAndNoTextDrivesTheTerminal() {
        List<PropertyChange> properties = List.of(
                new PropertyChange("zone", "a\u009b", Plan.UNKNOWN, true),
                new PropertyChange("script", "1\n2\n3\n4\n", "1\n2\n3\nfour\n", false));
        assertThat(ChangeText.of(List.of(new Step(
                                Change.Action.REPLACE, "t", "disk", List.of("zone"), properties, Inside.NOTHING)))
                        .lines())
                .containsExactly(
                        "  ! replace  disk  t  zone",
                        "      zone: \"a?\" -> [unknown] (forces replacement)",
                        "      script:",
                        "          2",
                        "          3",
                        "        - 4",
                        "        + four");
    }

    @Test
    void aDestroySaysWhatItKeeps() {
        Step kept = Step.removing(new StoredResource(Map.of("urn", "crd", "type", "t", "retainOnDelete", true)));
        Step deleted = Step.removing(new StoredResource(Map.of("urn", "pod", "type", "t")));

        assertThat(ChangeText.of(List.of(kept, deleted)).lines())
                .containsExactly("  - delete  crd  t  from the state only", "  - delete  pod  t");
        assertThat(kept.toData()).containsEntry("kept", true);
        assertThat(deleted.toData()).doesNotContainKey("kept");
    }

    @Test
    void aLabelThatManyObjectsChangeStandsOnce() {
        List<ObjectChange> objects = IntStream.range(0, 5)
                .mapToObj(i -> new ObjectChange(
                        Change.Action.UPDATE,
                        "v1",
                        "Service",
                        "",
                        "s" + i,
                        List.of(
                                new PropertyChange("metadata.labels.chart", "a-1", "a-2", false),
                                new PropertyChange("spec.type", "A", "B", false)),
                        false,
                        false))
                .toList();
        String text = ChangeText.of(List.of(new Step(
                Change.Action.UPDATE,
                "t",
                "release",
                List.of(),
                List.of(),
                new Inside(Inside.Sight.COMPARED, objects))));
        assertThat(text)
                .containsOnlyOnce("a-2")
                .endsWith("On 5 of these:\n          metadata.labels.chart: \"a-1\" -> \"a-2\"\n");
        assertThat(text.lines().filter(line -> line.contains("spec.type"))).hasSize(5);
    }

    @Test
    void noTextLeavesItsCodeBlockAndACommentFitsGitHub() {
        assertThat(Markdown.comment("Plan", List.of(), "  + a\n````\n@team"))
                .isEqualTo("## Plan\n\n`````diff\n+   a\n````\n@team\n`````\n");
        assertThat(Markdown.comment("Plan", List.of(), "x\n".repeat(100_000)))
                .hasSizeLessThan(65_536)
                .contains("cut short");
    }

    @Test
    void aCommentCountsViolationsAndExemptionsAndCutsNone() {
        Span place = Span.ofFile("a.yaml");
        List<Diagnostic> problems = new ArrayList<>();
        for (int i = 0; i < 300; i++) {
            problems.add(Diagnostic.warning(Code.NO_EFFECT, place, "", "idle " + "x".repeat(100), ""));
            problems.add(
                    new Diagnostic(Severity.ERROR, "policy.p.r", place, "", "Box/b" + i + ": no", "h".repeat(100)));
        }
        problems.add(new Diagnostic(Severity.NOTE, "policy.p.r", place, "", "Box/a is exempt from 'no': agreed", ""));
        problems.add(new Diagnostic(Severity.NOTE, "policy.p.r", place, "", "Box/c: the rule 'no' waits", "Later."));
        assertThat(Markdown.comment("Plan", problems, "x\n".repeat(100_000)))
                .startsWith("## Plan\n\n**300 policy violations, 1 exemption.**")
                .contains("Box/b0: no", "Box/b299: no", "Box/a is exempt", "cut short")
                .hasSizeLessThan(65_536);
    }

    @Test
    void aTerminalKeepsOneLineForEachStack() {
        StringWriter screen = new StringWriter();
        LiveProgress progress = new LiveProgress(new PrintWriter(screen));
        progress.onStack("Box/a", "previewing");
        progress.onStack("Box/b", "previewing");
        progress.onStack("Box/a", "deploying");
        progress.onDetail("Box/a", "create box");
        assertThat(screen.toString())
                .endsWith("\u001b[2F\u001b[J\u001b[?7lBox/a  deploying   create box\nBox/b  previewing\n\u001b[?7h");
        progress.clear();
        assertThat(screen.toString()).endsWith("\u001b[2F\u001b[J");
    }
}
