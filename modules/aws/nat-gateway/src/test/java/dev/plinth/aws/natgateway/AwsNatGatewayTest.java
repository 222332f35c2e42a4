package dev.plinth.aws.natgateway;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plinth.aws.natgateway.module.Importer;
import dev.plinth.runtime.ImportContext;
import dev.plinth.runtime.plan.Plan;
import dev.plinth.testkit.Existing;
import dev.plinth.testkit.KindChecks;
import dev.plinth.testkit.Trial;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicNode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AwsNatGatewayTest {
    private static Trial trial(String spec) {
        return Trial.ofSpec(new Registration(), "region: eu-west-1\nsubnetId: subnet-1\n" + spec);
    }

    @TestFactory
    Stream<DynamicNode> passesTheChecksOfEveryKind() {
        return KindChecks.of(new Registration()).all();
    }

    @Test
    void isPublicByDefaultAndMayChooseItsPrivateAddress() {
        Plan.Resource gateway =
                trial("allocationId: eipalloc-1\nprivateIp: 10.0.0.9").plan().resource("gateway");

        assertThat(gateway.inputs()).containsEntry("connectivityType", "public").containsEntry("privateIp", "10.0.0.9");
    }

    @Test
    void aPrivateOneLosesItsLastFurtherAddress() {
        assertThat(trial("connectivityType: private").plan().resource("gateway").input("secondaryPrivateIpAddresses"))
                .isEqualTo(List.of());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
        allocationId: eipalloc-1 | allocationId: eipalloc-2 | replace spec.allocationId guarded
        allocationId: eipalloc-1 | allocationId: eipalloc-1; secondaryAllocationIds: [eipalloc-2] | update spec.secondaryAllocationIds
        """)
    void theGuardStopsOnlyWhatDoesHarm(String before, String after, String verdict) {
        assertThat(trial(before.replace("; ", "\n")).changesTo(trial(after.replace("; ", "\n"))))
                .containsExactly(verdict);
    }

    @ParameterizedTest
    @CsvSource({
        "public, eipalloc-1, region subnetId allocationId",
        "private, '', region connectivityType subnetId secondaryPrivateIpAddresses"
    })
    void importsWhatAdoptionMustKeep(String type, String address, String fields) throws IOException {
        Object gateway = Map.of(
                "connectivityType",
                type,
                "subnetId",
                "subnet-1",
                "allocationId",
                address,
                "privateIp",
                "10.0.0.9",
                "secondaryPrivateIpAddresses",
                List.of("10.0.0.10"));
        ImportContext context = new ImportContext(
                "nat-1",
                Map.of("region", "eu-west-1"),
                Map.of(),
                Existing.resource("aws:ec2/natGateway:NatGateway", gateway));

        assertThat(String.join(" ", Importer.read(context).keySet())).isEqualTo(fields);
    }
}
