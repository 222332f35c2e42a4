package dev.plinth.core.syntax;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cel.common.CelException;
import dev.plinth.core.rules.ClaimExpressions;
import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AddressRangeTest {
    @ParameterizedTest
    @CsvSource({
        "10.0.1.0/24, 10.0.0.0/16, true, true",
        "10.0.0.0/16, 10.0.0.0/16, true, true",
        "10.0.255.255/32, 10.0.0.0/16, true, true",
        "10.0.0.0/15, 10.0.0.0/16, false, true",
        "10.1.0.0/24, 10.0.0.0/16, false, false",
        "200.0.0.0/8, 0.0.0.0/0, true, true",
        "2001:db8:0:1::/64, 2001:DB8::/56, true, true",
        "2001:db8:0:100::/64, 2001:db8::/56, false, false",
        "10.0.0.0/8, ::/0, false, false",
        "10.0.0.1, 10.0.0.0/8, false, false",
        "10.0.0.0/33, 10.0.0.0/8, false, false",
        "fe80::%none/64, ::/0, false, false",
        "10.0.0.0/8, '', false, false"
    })
    void comparesTwoRangesInJavaAndInAClaim(String inner, String outer, boolean within, boolean overlap)
            throws CelException {
        assertThat(AddressRange.isWithin(inner, outer)).isEqualTo(within);
        assertThat(AddressRange.overlap(inner, outer)).isEqualTo(overlap);
        assertThat(ClaimExpressions.holds("name.isWithin('" + outer + "')", Map.of(), inner))
                .isEqualTo(within);
    }
}
