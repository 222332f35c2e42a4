package dev.plinth.aws.common;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AwsRegionTest {
    @ParameterizedTest
    @CsvSource({
        "a, b, c, d, a, the spec",
        "'', b, c, d, b, the environment",
        "'', '', c, d, c, AWS_REGION",
        "'', '', '', d, d, AWS_DEFAULT_REGION"
    })
    void theMostSpecificSourceWins(
            String spec, String environment, String variable, String fallback, String chosen, String origin) {
        Map<String, String> variables = Map.of("AWS_REGION", variable, "AWS_DEFAULT_REGION", fallback);

        assertThat(AwsRegion.choose(spec, environment, name -> Optional.ofNullable(variables.get(name))))
                .contains(new AwsRegion(chosen, origin));
    }

    @Test
    void noRegionIsGuessed() {
        assertThat(AwsRegion.choose("", "", name -> Optional.empty())).isEmpty();
    }
}
