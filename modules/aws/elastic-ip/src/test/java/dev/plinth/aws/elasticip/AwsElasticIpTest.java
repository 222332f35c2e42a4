package dev.plinth.aws.elasticip;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plinth.aws.elasticip.module.Importer;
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

class AwsElasticIpTest {
    private static Trial trial(String spec) {
        return Trial.ofSpec(new Registration(), "region: eu-west-1\n" + spec);
    }

    @TestFactory
    Stream<DynamicNode> passesTheChecksOfEveryKind() {
        return KindChecks.of(new Registration()).all();
    }

    @Test
    void hasANameInTheConsole() {
        assertThat(trial("").plan().resource("address").input("tags", "Name")).isEqualTo("test");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
        address: 198.51.100.1 | address: 198.51.100.2 | replace spec.address guarded
        tags: {} | tags: {team: a} | update spec.tags.team
        """)
    void theGuardStopsOnlyWhatDoesHarm(String before, String after, String verdict) {
        assertThat(trial(before.replace("; ", "\n")).changesTo(trial(after.replace("; ", "\n"))))
                .containsExactly(verdict);
    }

    @ParameterizedTest
    @CsvSource({
        "amazon, eu-west-1, region",
        "ipv4pool-ec2-1, eu-west-1-abc-1, region publicIpv4Pool address networkBorderGroup"
    })
    void importsOnlyWhatAwsDidNotChoose(String pool, String group, String fields) throws IOException {
        Object address = Map.of("publicIp", "198.51.100.1", "publicIpv4Pool", pool, "networkBorderGroup", group);
        ImportContext context = new ImportContext(
                "eipalloc-1", Map.of("region", "eu-west-1"), Map.of(), Existing.resource("aws:ec2/eip:Eip", address));

        assertThat(String.join(" ", Importer.read(context).keySet())).isEqualTo(fields);
    }
}
