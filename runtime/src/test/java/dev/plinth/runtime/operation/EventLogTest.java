package dev.plinth.runtime.operation;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plinth.core.project.Change;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class EventLogTest {
    @Test
    void stepsErrorsAndProgressComeFromWholeLines(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("events"), """
                {"resourcePreEvent": {"metadata": {"op": "replace", "urn": "u::p::t::disk", "type": "t", "old": {"custom": true}, "new": {"custom": true}, "keys": ["zone"]}, "planning": true}}
                {"resourcePreEvent": {"metadata": {"op": "create", "urn": "u::p::c::group", "type": "c", "old": null, "new": {}}}}
                {"resOutputsEvent": {"metadata": {"op": "delete", "urn": "u::p::t::old", "type": "t", "old": {"custom": true}, "new": null}}}
                {"diagnosticEvent": {"message": "<{%reset%}>at https://ann:hunter2@host", "severity": "error"}}
                {"diagnosticEvent": {"message": "update failed", "severity": "error"}}
                {"diagnosticEvent": {"message": "made up", "severity": "warning"}}
                {"diagnosticEvent": {"message": "half a li""");
        List<String> progress = new ArrayList<>();
        EventLog log = new EventLog(file, new Reporter() {
            @Override
            public void remark(String text) {
                progress.add("remark " + text);
            }

            @Override
            public void detail(String line) {
                progress.add(line);
            }
        });

        log.poll();

        assertThat(log.steps(PlainInputs.NONE))
                .containsExactly(
                        new Step(Change.Action.REPLACE, "t", "disk", List.of("zone")),
                        new Step(Change.Action.DELETE, "t", "old", List.of()));
        assertThat(log.finished()).isEqualTo(Map.of("u::p::t::old", Optional.empty()));
        assertThat(log.errors()).startsWith("at https://").doesNotContain("hunter2", "update failed");
        assertThat(progress).containsExactly("delete old done", "remark warning: made up");
    }
}
