package dev.plinth.runtime;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plinth.core.syntax.Data;
import dev.plinth.runtime.plan.Plan;
import dev.plinth.runtime.provider.RegisteredResource;
import dev.plinth.runtime.provider.StoredResource;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class StoredInputsTest {
    private static final StoredResource PROVIDER = new StoredResource(Map.of(
            "urn", "u::p::t::main",
            "id", "1",
            "type", "pulumi:providers:store",
            "custom", true,
            "inputs", Map.of("region", "north", "token", new Plan.Hidden("old"), "version", "1.0.0")));

    private static boolean mayChange(String stored, String wanted, boolean edited) {
        return mayChange(stored, wanted, edited, Map.of("region", "north", "token", new Plan.Hidden("new")));
    }

    private static boolean mayChange(String stored, String wanted, boolean edited, Map<String, Object> provider) {
        StoredResource box = new StoredResource(Map.of(
                "urn",
                "u::p::t::box",
                "type",
                "store:index:Box",
                "custom",
                true,
                "provider",
                PROVIDER.reference(),
                "inputs",
                Data.parse("a.yaml", stored)));
        return new StoredInputs(List.of(PROVIDER, box))
                .mayChange(
                        box,
                        new RegisteredResource(
                                box.type(),
                                "box",
                                Data.mapAt(Data.parse("b.yaml", wanted)),
                                provider,
                                List.of("count"),
                                ""),
                        edited);
    }

    @Test
    void aProvidersDefaultsAreNoChange() {
        assertThat(mayChange(
                        "{a: 1, b: 2, __defaults: [b], c: [{d: 1, e: 2, __defaults: [e]}]}",
                        "{a: 1, c: [{d: 1}]}",
                        true))
                .isFalse();
        assertThat(mayChange(
                        "{a: 1, timeout: 300, metadata: {labels: {by: pulumi}}}",
                        "{a: 1, tags: [], compat: true}",
                        false))
                .isFalse();
    }

    @Test
    void whatIsUnknownOrIgnoredIsNoChange() {
        assertThat(mayChange("{a: 1, count: 2}", "{a: '[unknown]', count: 3}", true))
                .isFalse();
    }

    @Test
    void aNewValueOrARemovedOneIsAChange() {
        assertThat(mayChange("{a: 1}", "{a: 2}", false)).isTrue();
        assertThat(mayChange("{a: 1}", "{a: 1, b: 2}", true)).isTrue();
        assertThat(mayChange("{a: 1, b: 2}", "{a: 1}", true)).isTrue();
        assertThat(mayChange("{values: {a: 1, b: 2}}", "{values: {a: 1}}", false))
                .isTrue();
    }

    @Test
    void aProvidersNewRegionIsAChange() {
        assertThat(mayChange("{a: 1}", "{a: 1}", false, Map.of("region", "south")))
                .isTrue();
    }
}
