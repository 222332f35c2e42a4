package dev.plinth.aws.common.types;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plinth.aws.common.ecr.ImageExpiry;
import dev.plinth.core.syntax.Json;
import dev.plinth.runtime.plan.PropertyChange;
import dev.plinth.runtime.provider.StoredResource;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StorageTypesTest {
    @ParameterizedTest
    @CsvSource({"0, 30, true", ", 30, true", "90, 30, true", "30, 90, false", "30, 0, false", "30, , false"})
    void onlyAShorterRetentionLosesEvents(Long before, Long after, boolean loses) {
        assertThat(AwsTypes.ALL
                        .get("aws:cloudwatch/logGroup:LogGroup")
                        .lossInPlace(
                                new StoredResource(Map.of()),
                                List.of(new PropertyChange("retentionInDays", before, after, false)))
                        .isPresent())
                .isEqualTo(loses);
    }

    @ParameterizedTest
    @CsvSource({"30, true", "29, false"})
    void aLifecyclePolicyIsTakenForTheWantedOneOnlyIfItActsAlike(int count, boolean isTaken) {
        String existing =
                new ImageExpiry(7, 30).toPolicy().replace("\"action\"", "\"description\":\"tidy\",\"action\"");
        String wanted = new ImageExpiry(7, count).toPolicy();

        StoredResource adopted = AwsTypes.ALL
                .get("aws:ecr/lifecyclePolicy:LifecyclePolicy")
                .asAdopted(
                        new StoredResource(Json.object("outputs", Map.of("policy", existing))),
                        Json.object("policy", wanted));

        assertThat(adopted.outputs()).containsEntry("policy", isTaken ? wanted : existing);
    }
}
