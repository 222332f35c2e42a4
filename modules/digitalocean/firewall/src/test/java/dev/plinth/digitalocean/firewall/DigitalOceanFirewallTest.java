package dev.plinth.digitalocean.firewall;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plinth.runtime.plan.Plan;
import dev.plinth.testkit.KindChecks;
import dev.plinth.testkit.Trial;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicNode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class DigitalOceanFirewallTest {
    private static Trial trial(String fields) {
        return Trial.ofSpec(
                new Registration(),
                "{name: web, outboundRules: [{protocol: icmp, destinationAddresses: ['::/0']}], " + fields + "}");
    }

    /** Each rule is a protocol, its ports and one source, such as {@code tcp 22 0.0.0.0/0}. */
    private static Trial allowing(String rules) {
        List<String> written = Stream.of(rules.split(";", -1))
                .map(rule -> "{protocol: %s, portRange: '%s', sourceAddresses: ['%s']}"
                        .formatted((Object[]) rule.strip().split(" ", -1)))
                .toList();
        return trial("tags: [web], inboundRules: " + written);
    }

    @TestFactory
    Stream<DynamicNode> passesTheChecksOfEveryKind() {
        return KindChecks.of(new Registration()).all();
    }

    @ParameterizedTest
    @CsvSource({"tcp, 1, 1", "udp, 80-65535, 80-65535", "tcp, all, all", "tcp, 0, all", "icmp, '',", "icmp, 0,"})
    void sendsPortsAsTheProviderReadsThemBack(String protocol, String ports, String sent) {
        assertThat(allowing(protocol + " " + ports + " 10.0.0.1")
                        .plan()
                        .resource("firewall")
                        .input("inboundRules", 0, "portRange"))
                .isEqualTo(sent);
    }

    @ParameterizedTest
    @ValueSource(strings = {"65536", "80-65536", "90-80", "0-80", "080", "80,443", "80:90", "-80", "80-", "ssh"})
    void refusesWrongPorts(String ports) {
        assertThat(allowing("tcp " + ports + " 10.0.0.1").summary())
                .containsExactly("error rule.port_range spec.inboundRules[0].portRange");
    }

    @Test
    void sendsDropletsAsNumbersBesideThoseThatAreNotKnownYet() {
        assertThat(trial("dropletIds: [412870093, {valueFrom: {name: web}}]")
                        .plan()
                        .resource("firewall")
                        .input("dropletIds"))
                .isEqualTo(List.of(412870093L, Plan.UNKNOWN));
    }

    @Test
    void makesEachTagFirstAndAddsNoneOfItsOwn() {
        Plan.Resource firewall = trial(
                        "tags: [web], inboundRules: [{protocol: icmp, sourceTags: [web, 'a::b', 'k8s:worker']}]")
                .plan()
                .resource("firewall");

        assertThat(firewall.dependsOn()).containsExactlyInAnyOrder("tag-web", "tag-a..b");
        assertThat(firewall.input("tags")).isEqualTo(List.of("web"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        tcp 22 10.0.0.0/8                          | tcp 22 0.0.0.0/0                     | true
        tcp 22 10.0.0.0/8                          | tcp 22 2000::/3                      | true
        tcp 80 0.0.0.0/0                           | tcp 80 0.0.0.0/0; tcp 22 ::/0        | true
        tcp 80 0.0.0.0/0                           | tcp 80-81 0.0.0.0/0                  | true
        tcp 53 0.0.0.0/0                           | udp 53 0.0.0.0/0                     | true
        tcp 22 10.0.0.1; tcp 80 0.0.0.0/0          | tcp 80 0.0.0.0/0                     | false
        tcp 22 10.0.0.1; tcp 80 0.0.0.0/0          | tcp 80 0.0.0.0/0; tcp 22 10.0.0.1    | false
        tcp 80 0.0.0.0/0; tcp 81-90 0.0.0.0/0      | tcp 80-90 0.0.0.0/0                  | false
        tcp all 0.0.0.0/0                          | tcp 443 0.0.0.0/0                    | false
        tcp 22 0.0.0.0/0                           | tcp 22 203.0.113.0/24                | false
        tcp 22 10.0.0.1                            | tcp 22 fc00::/7; icmp 0 0.0.0.0/0    | false
        """)
    void theGuardStopsOnlyAPortThatIsNewlyOpenToTheWorld(String before, String after, boolean guarded) {
        List<String> changes = allowing(before).changesTo(allowing(after));

        assertThat(changes).isNotEmpty().allMatch(change -> change.startsWith("update "));
        assertThat(changes.stream().anyMatch(change -> change.endsWith("guarded")))
                .isEqualTo(guarded);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        tags: [a, b]       | tags: [a]          | update spec.tags guarded
        tags: [a]          | tags: [b, a]       | update spec.tags
        dropletIds: [1, 2] | dropletIds: [1]    | update spec.dropletIds guarded
        dropletIds: [1]    | dropletIds: [1, 2] | update spec.dropletIds
        dropletIds: [1]    | dropletIds: [2]    | update spec.dropletIds
        """)
    void theGuardStopsWhatLeavesADropletUnprotected(String before, String after, String change) {
        assertThat(trial(before).changesTo(trial(after))).containsExactly(change);
    }

    @Test
    void aNameInPlaceOfAnIdDrawsAWarning() {
        assertThat(trial("tags: [web], inboundRules: [{protocol: icmp, sourceLoadBalancerUids: [l2]}]")
                        .summary())
                .containsExactly("warning invalid-content spec.inboundRules[0].sourceLoadBalancerUids[0]");
    }
}
