package dev.plinth.aws.securitygroup;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.plinth.aws.securitygroup.module.Importer;
import dev.plinth.core.syntax.Data;
import dev.plinth.runtime.ImportContext;
import dev.plinth.testkit.Existing;
import dev.plinth.testkit.KindChecks;
import dev.plinth.testkit.Trial;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.DynamicNode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AwsSecurityGroupTest {
    private static Trial trial(String spec) {
        return Trial.ofSpec(new Registration(), "region: eu-west-1\nvpcId: vpc-1\n" + spec);
    }

    @TestFactory
    Stream<DynamicNode> passesTheChecksOfEveryKind() {
        return KindChecks.of(new Registration()).all();
    }

    /** Rules such as {@code tcp 80 90 0.0.0.0/0}, with semicolons between them. */
    private static Trial ingress(String rules) {
        return trial(Stream.of(rules.split("; "))
                .filter(rule -> !rule.isEmpty())
                .map(rule -> ("{protocol: %s, fromPort: %s, toPort: %s, ipv" + (rule.contains(":") ? 6 : 4)
                                + "Cidrs: ['%s']}")
                        .formatted((Object[]) rule.split(" ")))
                .toList()
                .toString()
                .transform(list -> "ingress: " + list));
    }

    @Test
    void sendsEmptyListsSoThatTheLastRuleIsRevoked() {
        assertThat(trial("").plan().resource("security-group").inputs())
                .containsEntry("name", "test")
                .containsEntry("ingress", List.of())
                .containsEntry("egress", List.of());
    }

    @ParameterizedTest
    @CsvSource({
        "TCP 443 0, tcp 443 443",
        "17 53 54, udp 53 54",
        "all 0 65535, -1 0 0",
        "-1 -1 -1, -1 0 0",
        "icmp 8 0, icmp 8 0",
        "50 0 0, 50 0 0"
    })
    void spellsTrafficAsTheProviderReadsItBack(String written, String sent) {
        Object rule = ingress(written + " 10.0.0.0/16")
                .plan()
                .resource("security-group")
                .input("ingress", 0);

        assertThat(Data.at(rule, "protocol") + " " + Data.at(rule, "fromPort") + " " + Data.at(rule, "toPort"))
                .isEqualTo(sent);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        ''                                         | tcp 443 443 0.0.0.0/0                           | true
        tcp 22 22 198.51.100.0/24                  | tcp 22 22 0.0.0.0/0                             | true
        tcp 443 443 0.0.0.0/0                      | tcp 443 443 0.0.0.0/0; tcp 22 22 ::/0           | true
        tcp 443 443 0.0.0.0/0                      | tcp 443 444 0.0.0.0/0                           | true
        tcp 53 53 0.0.0.0/0                        | udp 53 53 0.0.0.0/0                             | true
        tcp 0 65535 0.0.0.0/0                      | all 0 0 0.0.0.0/0                               | true
        ''                                         | tcp 22 22 0.0.0.0/1; tcp 22 22 128.0.0.0/1      | true
        ''                                         | tcp 22 22 2000::/3                              | true
        tcp 22 22 0.0.0.0/0                        | tcp 22 22 0.0.0.0/0; tcp 80 80 0.0.0.0/0        | true
        tcp 80 80 0.0.0.0/0                        | tcp 443 443 0.0.0.0/0; udp 443 443 0.0.0.0/0    | false
        tcp 22 22 0.0.0.0/0                        | tcp 22 22 ::/0; tcp 22 22 0.0.0.0/0             | false
        tcp 10 19 0.0.0.0/0; tcp 20 29 0.0.0.0/0   | tcp 10 29 0.0.0.0/0                             | false
        all 0 0 0.0.0.0/0                          | tcp 22 22 0.0.0.0/0                             | false
        tcp 22 22 10.0.0.0/16; tcp 25 25 0.0.0.0/0 | tcp 25 25 0.0.0.0/0                             | false
        ''                                         | icmp -1 -1 0.0.0.0/0                            | false
        ''                                         | all 0 0 10.0.0.0/8; all 0 0 fd00::/8            | false
        ''                                         | tcp 22 22 198.51.100.0/24                       | false
        tcp 22 22 0.0.0.0/0                        | ''                                              | false
        """)
    void theGuardStopsWhatNewlyLetsTheWorldIn(String before, String after, boolean guarded) {
        List<String> changes = ingress(before).changesTo(ingress(after));

        assertThat(changes).isNotEmpty();
        assertThat(changes.stream().anyMatch(change -> change.endsWith("guarded")))
                .as("%s", changes)
                .isEqualTo(guarded);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
        tags: {} | description: Other | replace spec.description guarded
        tags: {} | securityGroupName: other | replace spec.securityGroupName guarded
        tags: {} | securityGroupName: test; tags: {team: a} | update spec.tags.team
        tags: {} | egress: [{protocol: all, ipv4Cidrs: [0.0.0.0/0]}] | update spec.egress[0]
        """)
    void theGuardStopsOnlyWhatDoesHarm(String before, String after, String verdict) {
        assertThat(trial(before.replace("; ", "\n")).changesTo(trial(after.replace("; ", "\n"))))
                .containsExactly(verdict);
    }

    private static ImportContext importing(String name) {
        List<Object> rules = List.of(Map.of(
                "protocol", "-1", "fromPort", 0L, "toPort", 0L, "securityGroups", List.of("sg-2"), "self", false));
        Object group = Map.of("name", name, "vpcId", "vpc-1", "description", "Old", "ingress", rules, "egress", rules);
        return new ImportContext(
                "sg-1",
                Map.of("region", "eu-west-1"),
                Map.of(),
                Existing.resource("aws:ec2/securityGroup:SecurityGroup", group));
    }

    @Test
    void importsPeersUnderTheFieldOfTheirDirection() throws IOException {
        Map<String, @Nullable Object> spec = Importer.read(importing("Old Web"));

        assertThat(spec)
                .containsEntry("securityGroupName", "Old Web")
                .containsEntry("ingress", List.of(Map.of("protocol", "all", "sourceSecurityGroupIds", List.of("sg-2"))))
                .containsEntry(
                        "egress", List.of(Map.of("protocol", "all", "destinationSecurityGroupIds", List.of("sg-2"))));
        assertThatThrownBy(() -> Importer.read(importing("default"))).hasMessageContaining("default group");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        toPort: 443              | sg-1              | warning invalid-content spec.ingress[0].toPort
        fromPort: 0, toPort: 443 | sg-1              |
        fromPort: 443            | 123456789012/sg-1 |
        fromPort: 443            | 10.0.0.0/16       | error invalid-content spec.ingress[0].sourceSecurityGroupIds[0]
        fromPort: 443            | subnet-0aaaaaaa   | error invalid-content spec.ingress[0].sourceSecurityGroupIds[0]
        fromPort: 443            | my-group          | warning invalid-content spec.ingress[0].sourceSecurityGroupIds[0]
        """)
    void checksARulesPortsAndGroups(String ports, String group, String problem) {
        assertThat(trial("ingress: [{protocol: tcp, " + ports + ", sourceSecurityGroupIds: [" + group + "]}]")
                        .summary())
                .isEqualTo(Stream.ofNullable(problem).toList());
    }
}
