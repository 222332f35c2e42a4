package dev.plinth.digitalocean.bucket;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.plinth.digitalocean.bucket.module.Importer;
import dev.plinth.digitalocean.common.DigitalOceanRegion;
import dev.plinth.digitalocean.common.sdk.SpacesBucket;
import dev.plinth.runtime.ImportContext;
import dev.plinth.runtime.plan.Plan;
import dev.plinth.testkit.Existing;
import dev.plinth.testkit.KindChecks;
import dev.plinth.testkit.Trial;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicNode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DigitalOceanBucketTest {
    private static Trial trial(String spec) {
        return Trial.ofSpec(new Registration(), spec);
    }

    /** The provider's replies are simulated: outputs by type. */
    private static ImportContext reading(String id, Map<String, String> replies) {
        return new ImportContext(
                id,
                Map.of(),
                Map.of("SPACES_ACCESS_KEY_ID", "id", "SPACES_SECRET_ACCESS_KEY", "key"),
                Existing.resources(replies));
    }

    @TestFactory
    Stream<DynamicNode> passesTheChecksOfEveryKind() {
        return KindChecks.of(new Registration()).all();
    }

    @Test
    void tagsAreSaidToHaveNoEffect() {
        assertThat(trial("{region: fra1, tags: [web]}").report()).contains("warning", "cannot tag a bucket");
    }

    @ParameterizedTest
    @CsvSource({"READ, read", "READ_WRITE, readwrite"})
    void theKeyReachesOnlyThisBucket(String written, String sent) {
        Plan.Resource key =
                trial("{region: fra1, keyPermission: " + written + "}").plan().resource("access-key");

        assertThat(key.input("grants")).isEqualTo(List.of(Map.of("bucket", "test", "permission", sent)));
        assertThat(key.dependsOn()).containsExactly("bucket");
    }

    @Test
    void exactlyTheRegionsInTheHintPass() {
        assertThat(Stream.of(DigitalOceanRegion.values())
                        .map(DigitalOceanRegion::name)
                        .filter(region -> trial("region: " + region).isValid()))
                .containsExactlyInAnyOrder(
                        "ams3", "atl1", "blr1", "fra1", "lon1", "nyc3", "sfo2", "sfo3", "sgp1", "syd1", "tor1");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
        bucketName: test | bucketName: other | replace spec.bucketName guarded
        accessControl: PRIVATE | accessControl: PUBLIC_READ | update spec.accessControl guarded
        accessControl: PUBLIC_READ | accessControl: PRIVATE | update spec.accessControl
        versioningEnabled: true | versioningEnabled: false | update spec.versioningEnabled guarded
        versioningEnabled: false | versioningEnabled: true | update spec.versioningEnabled
        forceDestroy: false | forceDestroy: true | update spec.forceDestroy guarded
        forceDestroy: true | forceDestroy: false | update spec.forceDestroy
        forceDestroy: false | keyPermission: READ | update spec.keyPermission
        keyPermission: READ | keyPermission: READ_WRITE | replace spec.keyPermission guarded
        keyPermission: READ | forceDestroy: false | replace spec.keyPermission guarded
        """)
    void guardsOnlyWhatLosesOrExposesSomething(String before, String after, String change) {
        assertThat(trial("{region: fra1, " + before + "}").changesTo(trial("{region: fra1, " + after + "}")))
                .containsExactly(change);
    }

    @Test
    void importsWhatExistsAndSaysWhatItCannot() throws IOException {
        ImportContext context = reading(
                "ams3,files",
                Map.of(
                        SpacesBucket.TYPE,
                        "{name: files, region: ams3, versioning: {enabled: true}, lifecycleRules: [{id: old}]}"));

        assertThat(Importer.read(context))
                .isEqualTo(Map.of("bucketName", "files", "region", "ams3", "versioningEnabled", true));
        assertThat(String.join("\n", context.notes())).contains("adoption makes that private", "its lifecycle rules");
    }

    @Test
    void anImportNamesWhatItLacks() {
        assertThatThrownBy(() -> Importer.read(reading("files", Map.of())))
                .hasMessageContaining("its region and its name");
        assertThatThrownBy(() -> Importer.read(
                        new ImportContext("ams3,files", Map.of(), Map.of(), (provider, settings, ids) -> List.of())))
                .hasMessageContaining("SPACES_ACCESS_KEY_ID");
    }
}
