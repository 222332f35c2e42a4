package dev.plinth.runtime.operation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.plinth.core.project.Change;
import dev.plinth.runtime.plan.Plan;
import dev.plinth.runtime.provider.RegisteredResource;
import dev.plinth.runtime.provider.StoredResource;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ApprovedInputsTest {
    private static RegisteredResource disk(String name, Object size, String zone) {
        return new RegisteredResource(
                "t",
                name,
                Map.of("size", size, "zone", zone, "key", new Plan.Hidden(UUID.randomUUID())),
                Map.of(),
                List.of(),
                "");
    }

    private final ApprovedInputs approved = new ApprovedInputs(
            new Outcome(
                    true,
                    List.of(new Step(Change.Action.UPDATE, "t", "a", List.of("size"))),
                    "",
                    Optional.empty(),
                    List.of(disk("a", Plan.UNKNOWN, "x"), disk("b", 1, "x")),
                    false),
            Stream.of("a", "b")
                    .map(name -> new StoredResource(Map.of("urn", "u::p::t::" + name, "type", "t")))
                    .toList());

    @Test
    void whatWasPreviewedPasses() {
        approved.admit(disk("a", 2, "x"));
        approved.admit(disk("b", 1, "x"));
        approved.end();
        assertThat(approved.violation()).isEmpty();
    }

    @Test
    void anotherInputAnotherResourceOrAMissingOneStopsTheProgram() {
        assertThatThrownBy(() -> approved.admit(disk("a", 2, "y")))
                .isInstanceOf(StalePlan.class)
                .hasMessageStartingWith("zone of a");
        assertThatThrownBy(() -> approved.admit(disk("c", 1, "x"))).hasMessageContaining("did not have c");
        assertThatThrownBy(approved::end).hasMessageContaining("b (t) would be deleted");
    }
}
