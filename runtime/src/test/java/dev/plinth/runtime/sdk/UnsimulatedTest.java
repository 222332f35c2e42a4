package dev.plinth.runtime.sdk;

import static org.assertj.core.api.Assertions.assertThat;

import com.pulumi.core.Output;
import com.pulumi.core.annotations.Export;
import com.pulumi.resources.CustomResource;
import dev.plinth.core.syntax.Data;
import dev.plinth.runtime.outputs.Exported;
import dev.plinth.runtime.plan.WireFormat;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import pulumirpc.Resource.RegisterResourceResponse;

class UnsimulatedTest {
    private static final String TYPE = "acme:index:Queue";

    private final List<String> warnings = new ArrayList<>();
    private final Unsimulated unsimulated = new Unsimulated(warnings::add);

    /** Only its fields are read. */
    static final class Queue {
        @Export(name = "url", refs = String.class)
        Output<String> url;

        @Export(name = "token", refs = String.class)
        Output<String> token;
    }

    @Test
    void makesUpWhatTheModulesOwnClassExportsAndWarnsOnce() {
        Object secret = Map.of(WireFormat.SIGNATURE, WireFormat.SECRET, "value", "given");
        Map<String, Object> state = Map.of(Exported.UNSIMULATED, true, "token", secret);
        Map<String, Object> completed = complete(Queue.class, state);

        assertThat(Data.textAt(completed, "url")).startsWith("simulated-url-");
        assertThat(completed).containsEntry("token", secret).isEqualTo(complete(Queue.class, state));
        assertThat(warnings).singleElement().asString().contains(TYPE, "made up");
    }

    /** A preview's reply is such a one, and what it lacks must stay unknown. */
    @Test
    void leavesAnyOtherReplyAlone() {
        assertThat(complete(Queue.class, Map.of("name", "jobs"))).containsOnlyKeys("name");
        assertThat(warnings).isEmpty();
    }

    @Test
    void doesNotWarnOfAClassWithNoOutputs() {
        assertThat(complete(CustomResource.class, Map.of(Exported.UNSIMULATED, true)))
                .containsOnlyKeys(Exported.UNSIMULATED);
        assertThat(warnings).isEmpty();
    }

    private Map<String, Object> complete(Class<?> binding, Map<String, Object> state) {
        RegisterResourceResponse reply = RegisterResourceResponse.newBuilder()
                .setId("sandbox-1")
                .setObject(Data.toValue(state).getStructValue())
                .build();
        return Data.of(unsimulated.complete(binding, TYPE, reply).getObject());
    }
}
