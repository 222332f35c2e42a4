package dev.plinth.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plinth.core.syntax.Data;
import dev.plinth.e2e.harness.SimulatedCloud;
import dev.plinth.e2e.harness.Workspace;
import java.io.IOException;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** A bucket through the real engine, with DigitalOcean simulated. Like the provider, the simulation takes a new name for an update. */
@Tag("long")
class SpacesBucketTest {
    private final Workspace project = new Workspace().write("a.yaml", """
            apiVersion: plinth.dev/v1
            kind: DigitalOceanBucket
            metadata: {name: files}
            spec: {region: fra1, bucketName: old-files, keyPermission: READ}
            """);

    @Test
    void aNewNameReplacesTheBucketAndItsKey() {
        project.plinth("up --sandbox --yes .").succeeded();
        project.edit("a.yaml", "old-files", "new-files");

        Object result = project.plinth("up --sandbox --yes --format json --allow-replace DigitalOceanBucket/files .")
                .succeeded()
                .json();

        assertThat(Data.listAt(result, "results", 0, "changes"))
                .filteredOn(change -> Data.textAt(change, "type").startsWith("digitalocean:"))
                .extracting(change -> Data.textAt(change, "action"))
                .containsExactly("replace", "replace");
    }

    @Test
    void aMissingSpacesKeyIsNamedBeforeAnythingIsCreated() throws IOException {
        try (SimulatedCloud cloud = new SimulatedCloud(project)) {
            project.environment().putAll(Map.of("SPACES_ACCESS_KEY_ID", "id", "SPACES_SECRET_ACCESS_KEY", ""));

            assertThat(project.plinth("up --yes .").failed().output())
                    .contains("a.yaml:", "SPACES_SECRET_ACCESS_KEY is not set");
            assertThat(cloud.created()).isEmpty();
        }
    }
}
