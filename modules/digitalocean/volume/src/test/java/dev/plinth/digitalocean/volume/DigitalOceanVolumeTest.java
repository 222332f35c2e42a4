package dev.plinth.digitalocean.volume;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plinth.testkit.KindChecks;
import dev.plinth.testkit.Trial;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicNode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DigitalOceanVolumeTest {
    private static Trial trial(String fields) {
        return Trial.ofSpec(new Registration(), "{volumeName: data, region: fra1, " + fields + "}");
    }

    private static Map<String, Object> inputs(String fields) {
        return trial("sizeGib: 10, " + fields).plan().resource("volume").inputs();
    }

    @TestFactory
    Stream<DynamicNode> passesTheChecksOfEveryKind() {
        return KindChecks.of(new Registration()).all();
    }

    @Test
    void formatsOnlyAnEmptyVolumeAndWithTheCurrentInput() {
        assertThat(inputs("filesystemType: xfs"))
                .containsEntry("initialFilesystemType", "xfs")
                .doesNotContainKey("filesystemType");
        assertThat(inputs("filesystemType: unformatted")).doesNotContainKey("initialFilesystemType");
        assertThat(inputs("filesystemType: xfs, snapshotId: a")).doesNotContainKey("initialFilesystemType");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        sizeGib: 10                                     | sizeGib: 20                      | update spec.sizeGib
        sizeGib: 10                                     | sizeGib: 9                       | update spec.sizeGib refused
        sizeGib: 10                                     | sizeGib: 10, tags: [a]           | update spec.tags
        sizeGib: 10                                     | sizeGib: 10, description: ours   | replace spec.description guarded
        sizeGib: 10                                     | sizeGib: 10, filesystemType: xfs | replace spec.filesystemType guarded
        sizeGib: 10, snapshotId: a                      | sizeGib: 10                      | replace spec.snapshotId guarded
        sizeGib: 10, snapshotId: a, filesystemType: xfs | sizeGib: 10, snapshotId: a       | update spec.filesystemType
        """)
    void theGuardStopsWhatLosesData(String before, String after, String change) {
        assertThat(trial(before).changesTo(trial(after))).containsExactly(change);
    }
}
