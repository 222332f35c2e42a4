package dev.plinth.digitalocean.containerregistry;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plinth.core.syntax.Data;
import dev.plinth.core.syntax.Json;
import dev.plinth.digitalocean.common.DigitalOceanRegion;
import dev.plinth.digitalocean.common.sdk.ContainerRegistries;
import dev.plinth.digitalocean.containerregistry.module.Importer;
import dev.plinth.runtime.ImportContext;
import dev.plinth.runtime.plan.Plan;
import dev.plinth.testkit.Existing;
import dev.plinth.testkit.KindChecks;
import dev.plinth.testkit.Trial;
import java.io.IOException;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicNode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DigitalOceanContainerRegistryTest {
    private static Trial trial(String spec) {
        return Trial.ofSpec(new Registration(), spec);
    }

    /** The provider's replies are simulated: outputs by type. */
    private static ImportContext reading(String id, Map<String, String> replies) {
        return new ImportContext(id, Map.of(), Map.of("DIGITALOCEAN_TOKEN", "t"), Existing.resources(replies));
    }

    @TestFactory
    Stream<DynamicNode> passesTheChecksOfEveryKind() {
        return KindChecks.of(new Registration()).all();
    }

    @Test
    void garbageCollectionIsSaidToHaveNoEffect() {
        assertThat(trial("{subscriptionTier: 1, region: fra1, garbageCollectionEnabled: true}")
                        .report())
                .contains("warning", "doctl registry garbage-collection start");
    }

    @Test
    void theLoginCanOnlyPull() {
        Plan plan = trial("{subscriptionTier: basic, region: fra1, pullCredentials: true}")
                .plan();

        assertThat(plan.resource("pull-credentials").inputs()).containsEntry("write", false);
    }

    @Test
    void exactlyTheRegionsInTheHintPass() {
        assertThat(Stream.of(DigitalOceanRegion.values())
                        .map(DigitalOceanRegion::name)
                        .filter(region -> trial("{subscriptionTier: basic, region: " + region + "}")
                                .isValid()))
                .containsExactlyInAnyOrder("ams3", "blr1", "fra1", "nyc3", "sfo2", "sfo3", "sgp1", "syd1");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
        subscriptionTier: basic, region: fra1 | subscriptionTier: starter, region: fra1 | update spec.subscriptionTier
        subscriptionTier: basic, region: fra1 | subscriptionTier: basic, region: ams3 | replace spec.region guarded
        subscriptionTier: basic, region: fra1 | subscriptionTier: basic, region: fra1, name: other | replace spec.name guarded
        subscriptionTier: basic, region: fra1 | subscriptionTier: basic, region: fra1, pullCredentials: true | update spec.pullCredentials
        subscriptionTier: basic, region: fra1, pullCredentials: true | subscriptionTier: basic, region: fra1 | replace spec.pullCredentials guarded
        """)
    void guardsOnlyWhatLosesOrExposesSomething(String before, String after, String change) {
        assertThat(trial("{" + before + "}").changesTo(trial("{" + after + "}")))
                .containsExactly(change);
    }

    @Test
    void importsWhatExists() throws IOException {
        String outputs = "{name: images, subscriptionTierSlug: basic, region: sfo3}";

        Object spec = Importer.read(reading("images", Map.of(ContainerRegistries.TYPE, outputs)));

        assertThat(trial(Json.compact(spec)).plan().resource("registry").inputs())
                .isEqualTo(Data.parse("outputs", outputs));
    }
}
