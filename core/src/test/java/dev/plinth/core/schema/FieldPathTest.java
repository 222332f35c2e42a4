package dev.plinth.core.schema;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class FieldPathTest {
    @Test
    void anIndexThatNoListCanHaveFindsNothing() {
        Object data = Map.of("zones", List.of("a"));

        assertThat(FieldPath.parse("zones[0]").valueIn(data)).isEqualTo("a");
        assertThat(FieldPath.parse("zones[99999999999]").valueIn(data)).isNull();
    }
}
