package dev.plinth.aws.common;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RegionsTest {
    @ParameterizedTest
    @CsvSource({
        "us-east-1, aws",
        "eu-west-4, aws",
        "cn-northwest-1, aws-cn",
        "us-gov-west-1, aws-us-gov",
        "us-iso-east-1, aws-iso",
        "us-isob-east-1, aws-iso-b"
    })
    void aRegionTellsItsPartition(String region, String partition) {
        assertThat(Regions.partition(region)).isEqualTo(partition);
    }
}
