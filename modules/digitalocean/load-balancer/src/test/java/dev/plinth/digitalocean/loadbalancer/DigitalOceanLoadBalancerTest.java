package dev.plinth.digitalocean.loadbalancer;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plinth.core.syntax.Data;
import dev.plinth.core.syntax.Yaml;
import dev.plinth.runtime.plan.Plan;
import dev.plinth.testkit.KindChecks;
import dev.plinth.testkit.Trial;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicNode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DigitalOceanLoadBalancerTest {
    private static final String HTTP = "{entryPort: 80, entryProtocol: http, targetPort: 8080, targetProtocol: http}";

    /** A key that is given replaces the usual one. */
    private static Trial trial(String fields) {
        Map<String, Object> spec = Data.mapAt(Data.parse(
                "usual",
                "{loadBalancerName: web, region: fra1, vpc: 5a4981aa-9653-4bd1-bef5-d6bff52042e4, dropletIds: [7], forwardingRules: ["
                        + HTTP + "]}"));
        spec.putAll(Data.mapAt(Data.parse("given", "{" + fields + "}")));
        return Trial.ofSpec(new Registration(), Yaml.write(spec));
    }

    private static Plan.Resource planned(String fields) {
        return trial(fields).plan().resource("load-balancer");
    }

    @TestFactory
    Stream<DynamicNode> passesTheChecksOfEveryKind() {
        return KindChecks.of(new Registration()).all();
    }

    @Test
    void stickySessionsGetTheirCookieAndCanBeTurnedOffAgain() {
        assertThat(planned("enableStickySessions: true").input("stickySessions"))
                .isEqualTo(Map.of("type", "cookies", "cookieName", "DO-LB", "cookieTtlSeconds", 300L));
        assertThat(planned("").input("stickySessions")).isEqualTo(Map.of("type", "none"));
    }

    @Test
    void aHealthCheckGetsAnIntervalAndAPathOnlyForHttp() {
        assertThat(Data.mapAt(planned("healthCheck: {port: 81, protocol: http}").input("healthcheck")))
                .containsEntry("checkIntervalSeconds", 10L)
                .containsEntry("path", "/");
        assertThat(Data.mapAt(planned("healthCheck: {port: 81, protocol: tcp, path: /up}")
                        .input("healthcheck")))
                .containsEntry("port", 81L)
                .doesNotContainKey("path");
    }

    @Test
    void withoutAHealthCheckItConnectsToTheFirstPortThatIsNotUdp() {
        assertThat(planned(
                                "forwardingRules: [{entryPort: 53, entryProtocol: udp, targetPort: 53, targetProtocol: udp}, "
                                        + HTTP + "]")
                        .input("healthcheck"))
                .isEqualTo(Map.of("protocol", "tcp", "port", 8080L));
    }

    @Test
    void dropletsAreNumbersOrATag() {
        assertThat(planned("dropletIds: [{value: '12'}]").input("dropletIds")).isEqualTo(List.of(12L));
        assertThat(planned("dropletIds: []").input("dropletIds")).isEqualTo(List.of());
        assertThat(planned("dropletIds: [], dropletTag: web").inputs()).doesNotContainKey("dropletIds");
        assertThat(trial("dropletIds: [web]").summary()).containsExactly("error rule.droplet_id spec.dropletIds[0]");
    }

    @Test
    void onlyUdpCanShareAnEntryPort() {
        String rule = "{entryPort: 443, entryProtocol: %s, targetPort: 80, targetProtocol: http, certificateName: a}";
        String rules = "forwardingRules: [" + rule + ", " + rule + "]";

        assertThat(trial(rules.formatted("https", "http3")).summary()).isEmpty();
        assertThat(trial(rules.formatted("https", "http2")).summary())
                .containsExactly("error rule.forwarding_rules.same_entry_port spec.forwardingRules");
    }

    @Test
    void anOldRegionIsSentNoNumberOfNodes() {
        assertThat(planned("").input("sizeUnit")).isEqualTo(1L);
        assertThat(planned("region: nyc2").inputs()).doesNotContainKey("sizeUnit");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        region: ams3           | replace spec.region guarded
        vpc: other             | replace spec.vpc guarded
        internal: true         | replace spec.internal guarded
        loadBalancerName: shop | update spec.loadBalancerName
        dropletIds: []         | update spec.dropletIds
        sizeUnit: 3            | update spec.sizeUnit
        """)
    void theGuardStopsOnlyWhatChangesItsAddress(String after, String change) {
        assertThat(trial("").changesTo(trial(after))).containsExactly(change);
    }

    @Test
    void anIntervalOfZeroCountsAsAbsent() {
        assertThat(planned("health_check: {port: 81, protocol: tcp, check_interval_sec: 0}")
                        .input("healthcheck", "checkIntervalSeconds"))
                .isEqualTo(10L);
    }

    @Test
    void aNameInPlaceOfAnIdDrawsAWarning() {
        assertThat(trial("vpc: net").summary()).containsExactly("warning invalid-content spec.vpc");
    }
}
