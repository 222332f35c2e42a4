package dev.plinth.aws.internetgateway;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plinth.aws.internetgateway.module.Importer;
import dev.plinth.runtime.ImportContext;
import dev.plinth.testkit.Existing;
import dev.plinth.testkit.KindChecks;
import dev.plinth.testkit.Trial;
import java.io.IOException;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicNode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AwsInternetGatewayTest {
    private static Trial trial(String spec) {
        return Trial.ofSpec(new Registration(), "region: eu-west-1\n" + spec);
    }

    @TestFactory
    Stream<DynamicNode> passesTheChecksOfEveryKind() {
        return KindChecks.of(new Registration()).all();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
        vpcId: vpc-1 | vpcId: vpc-2 | update spec.vpcId guarded
        vpcId: vpc-1 | vpcId: vpc-1; tags: {team: a} | update spec.tags.team
        """)
    void theGuardStopsOnlyWhatDoesHarm(String before, String after, String verdict) {
        assertThat(trial(before.replace("; ", "\n")).changesTo(trial(after.replace("; ", "\n"))))
                .containsExactly(verdict);
    }

    @Test
    void importingADetachedOneSaysWhatIsMissing() throws IOException {
        ImportContext context = new ImportContext(
                "igw-1",
                Map.of("region", "eu-west-1"),
                Map.of(),
                Existing.resource("aws:ec2/internetGateway:InternetGateway", Map.of("vpcId", "")));

        assertThat(Importer.read(context)).containsOnlyKeys("region");
        assertThat(context.notes()).singleElement().asString().contains("vpcId");
    }
}
