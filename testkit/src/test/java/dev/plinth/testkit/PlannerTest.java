package dev.plinth.testkit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plinth.core.syntax.Json;
import dev.plinth.runtime.plan.Plan;
import dev.plinth.testkit.Lamp.Fault;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PlannerTest {
    private static final String SPEC = "colour: white\npin: hush-hush";

    @Test
    void recordsWhatTheSdkAloneWouldDrop() {
        Plan plan = Trial.ofSpec(new Lamp(Fault.NONE), SPEC).plan();
        assertThat(Json.compact(plan.resource("lamp").inputs()))
                .isEqualTo("{\"bulbs\":[],\"colour\":\"white\",\"pin\":\"[secret]\",\"shade\":null,\"watts\":40}");
        assertThat(plan.resource("lamp").provider()).isEqualTo("lamps");
        assertThat(plan.outputs()).isEqualTo(Map.of("id", Plan.UNKNOWN));
    }

    @ParameterizedTest
    @CsvSource({
        "FORGETS_ITS_PROVIDER, lamp has no explicit provider",
        "REGISTERS_NOTHING, it registered no resource",
        "THROWS_WITH_ITS_SECRET, cannot use [secret]",
        "THROWS_LATER, NumberFormatException"
    })
    void aFaultyModuleGivesOneMessageAndNoPlan(Fault fault, String message) {
        Trial trial = Trial.ofSpec(new Lamp(fault), SPEC);
        assertThat(trial.tryPlan()).isEmpty();
        assertThat(trial.summary()).containsExactly("error module-failed");
        assertThat(trial.report()).contains("test.yaml:2:7:", message).doesNotContain("hush-hush", "\tat ");
    }

    @Test
    void manyPlansAtOnceNeitherHangNorMix() throws InterruptedException, ExecutionException {
        ExecutorService threads = Executors.newFixedThreadPool(16);
        List<Callable<Object>> plans = IntStream.range(0, 64)
                .<Callable<Object>>mapToObj(i -> () -> Trial.ofSpec(new Lamp(Fault.NONE), "colour: c" + i)
                        .plan()
                        .resource("lamp")
                        .input("colour"))
                .toList();
        List<Future<Object>> colours = threads.invokeAll(plans);
        threads.shutdown();
        for (int i = 0; i < colours.size(); i++) {
            assertThat(colours.get(i).get()).isEqualTo("c" + i);
        }
    }
}
