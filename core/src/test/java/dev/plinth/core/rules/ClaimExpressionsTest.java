package dev.plinth.core.rules;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.protobuf.Message;
import dev.cel.common.CelException;
import dev.plinth.v1.ValueFrom;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class ClaimExpressionsTest {
    private static final String DIFFER = "others.exists(one, one.name != other.name)";

    @Test
    void aRuleReadsAllThatAreUsed() throws CelException {
        Message a = ValueFrom.newBuilder().setName("a").build();
        Message b = ValueFrom.newBuilder().setName("b").build();

        assertThat(ClaimExpressions.holds(DIFFER, Map.of("other", a), List.of(a, b), "it"))
                .isTrue();
        assertThat(ClaimExpressions.holds(DIFFER, Map.of("other", a), List.of(a, a), "it"))
                .isFalse();
    }

    @Test
    void othersHasTheTypeOfOther() {
        assertThat(ClaimExpressions.mistakeIn("others[0].nam == ''", Map.of("other", ValueFrom.getDescriptor()), true))
                .isPresent();
        assertThat(ClaimExpressions.mistakeIn("size(others) > 1", Map.of("this", ValueFrom.getDescriptor()), true))
                .isPresent();
    }
}
