package dev.plinth.aws.vpc;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plinth.aws.vpc.module.Importer;
import dev.plinth.core.syntax.Data;
import dev.plinth.core.syntax.Json;
import dev.plinth.runtime.ImportContext;
import dev.plinth.testkit.Existing;
import dev.plinth.testkit.KindChecks;
import dev.plinth.testkit.Trial;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.DynamicNode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AwsVpcTest {
    private static Trial trial(String spec) {
        return Trial.ofSpec(new Registration(), "region: eu-west-1\n" + spec);
    }

    @TestFactory
    Stream<DynamicNode> passesTheChecksOfEveryKind() {
        return KindChecks.of(new Registration()).all();
    }

    @Test
    void turnsDnsOnUnlessToldOtherwise() {
        assertThat(trial("cidrBlock: 10.0.0.0/16").plan().resource("vpc").inputs())
                .containsEntry("enableDnsHostnames", true)
                .containsEntry("enableDnsSupport", true);
        assertThat(trial("cidrBlock: 10.0.0.0/16\nenableDnsHostnames: false")
                        .plan()
                        .resource("vpc")
                        .inputs())
                .containsEntry("enableDnsHostnames", false);
    }

    @Test
    void aSecondaryRangeKeepsItsNameWhenAnEarlierOneGoes() {
        String ranges = "cidrBlock: 10.0.0.0/16\nsecondaryIpv4CidrBlocks: ";

        assertThat(trial(ranges + "[10.1.0.0/16, 10.2.0.0/16]").plan().resources())
                .containsAll(trial(ranges + "[10.2.0.0/16]").plan().resources());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
        cidrBlock: 10.0.0.0/16 | cidrBlock: 10.1.0.0/16 | replace spec.cidrBlock guarded
        cidrBlock: 10.0.0.0/16 | cidrBlock: 10.0.0.0/16; instanceTenancy: dedicated | replace spec.instanceTenancy guarded
        cidrBlock: 10.0.0.0/16; instanceTenancy: dedicated | cidrBlock: 10.0.0.0/16 | update spec.instanceTenancy
        cidrBlock: 10.0.0.0/16 | cidrBlock: 10.0.0.0/16; instanceTenancy: default | update spec.instanceTenancy
        cidrBlock: 10.0.0.0/16 | cidrBlock: 10.0.0.0/16; enableDnsSupport: false | update spec.enableDnsSupport guarded
        cidrBlock: 10.0.0.0/16; enableDnsSupport: false | cidrBlock: 10.0.0.0/16 | update spec.enableDnsSupport
        cidrBlock: 10.0.0.0/16 | cidrBlock: 10.0.0.0/16; assignGeneratedIpv6CidrBlock: true | update spec.assignGeneratedIpv6CidrBlock
        cidrBlock: 10.0.0.0/16; assignGeneratedIpv6CidrBlock: true | cidrBlock: 10.0.0.0/16 | update spec.assignGeneratedIpv6CidrBlock guarded
        cidrBlock: 10.0.0.0/16 | cidrBlock: 10.0.0.0/16; ipv6IpamPoolId: a | update spec.ipv6IpamPoolId
        cidrBlock: 10.0.0.0/16; ipv6IpamPoolId: a | cidrBlock: 10.0.0.0/16; ipv6IpamPoolId: b | update spec.ipv6IpamPoolId guarded
        cidrBlock: 10.0.0.0/16; ipv6IpamPoolId: a | cidrBlock: 10.0.0.0/16; ipv6IpamPoolId: a; ipv6NetmaskLength: 48 | update spec.ipv6NetmaskLength refused
        cidrBlock: 10.0.0.0/16; secondaryIpv4CidrBlocks: [10.1.0.0/20] | cidrBlock: 10.0.0.0/16; secondaryIpv4CidrBlocks: [10.2.0.0/16] | update spec.secondaryIpv4CidrBlocks
        cidrBlock: 10.0.0.0/16; secondaryIpv4CidrBlocks: [10.1.0.0/20] | cidrBlock: 10.0.0.0/16; secondaryIpv4CidrBlocks: [10.1.0.0/16] | update spec.secondaryIpv4CidrBlocks refused
        """)
    void theGuardStopsOnlyWhatDoesHarm(String before, String after, String verdict) {
        assertThat(trial(before.replace("; ", "\n")).changesTo(trial(after.replace("; ", "\n"))))
                .containsExactly(verdict);
    }

    @Test
    void importsItsRangesAndWhatDiffersFromTheDefaults() throws IOException {
        Object vpc = Json.object(
                "cidrBlock",
                "10.0.0.0/16",
                "instanceTenancy",
                "default",
                "enableDnsSupport",
                true,
                "enableDnsHostnames",
                false,
                "ipv6CidrBlock",
                "2001:db8::/56");
        List<Object> ranges = List.of(
                Map.of("cidrBlock", "10.0.0.0/16", "state", "associated", "associationId", "first"),
                Map.of("cidrBlock", "10.1.0.0/16", "state", "disassociated", "associationId", "gone"),
                Map.of("cidrBlock", "10.2.0.0/16", "state", "associated", "associationId", "second"));
        ImportContext context = new ImportContext(
                "vpc-1",
                Map.of("region", "eu-west-1"),
                Map.of(),
                Existing.resource("aws:ec2/vpc:Vpc", vpc),
                (settings, function, arguments) -> Json.object("cidrBlockAssociations", ranges));

        Map<String, @Nullable Object> spec = Importer.read(context);

        assertThat(spec)
                .isEqualTo(Map.of(
                        "region",
                        "eu-west-1",
                        "cidrBlock",
                        "10.0.0.0/16",
                        "secondaryIpv4CidrBlocks",
                        List.of("10.2.0.0/16"),
                        "enableDnsHostnames",
                        false));
        assertThat(Data.mapAt(context.toManifest(new Registration(), Optional.empty(), spec), "metadata", "adopt"))
                .isEqualTo(Map.of("vpc", "vpc-1", "range-10.2.0.0-16", "second"));
        assertThat(context.notes()).anyMatch(note -> note.contains("2001:db8::/56"));
    }
}
