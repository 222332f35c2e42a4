package dev.plinth.digitalocean.droplet;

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

class DigitalOceanDropletTest {
    /** A key that is given replaces the usual one. */
    private static Trial trial(String fields) {
        Map<String, Object> spec = Data.mapAt(
                Data.parse(
                        "usual",
                        "{dropletName: web, region: fra1, size: s-1vcpu-2gb, image: debian-13-x64, vpc: 5a4981aa-9653-4bd1-bef5-d6bff52042e4, sshKeys: [1, 2]}"));
        spec.putAll(Data.mapAt(Data.parse("given", "{" + fields + "}")));
        return Trial.ofSpec(new Registration(), Yaml.write(spec));
    }

    private static Map<String, Object> inputs(String fields) {
        return trial(fields).plan().resource("droplet").inputs();
    }

    @TestFactory
    Stream<DynamicNode> passesTheChecksOfEveryKind() {
        return KindChecks.of(new Registration()).all();
    }

    @Test
    void isNamedByItsFieldAndNotByTheManifest() {
        assertThat(inputs("")).containsEntry("name", "web");
    }

    @Test
    void growsItsDiskOnlyWhenAsked() {
        assertThat(inputs("")).containsEntry("resizeDisk", false);
        assertThat(inputs("resizeDisk: true")).containsEntry("resizeDisk", true);
    }

    @Test
    void sendsAnEmptyListOfVolumesSoThatTheLastIsDetached() {
        assertThat(inputs("")).containsEntry("volumeIds", List.of());
    }

    @Test
    void theOrderOfItsKeysChangesNothing() {
        assertThat(inputs("sshKeys: [2, 1]")).isEqualTo(inputs(""));
    }

    @Test
    void userDataIsASecretOfLimitedSize() {
        assertThat(inputs("userData: 'echo hunter2'").get("userData")).isInstanceOf(Plan.Hidden.class);
        assertThat(trial("userData: " + "x".repeat(65_536)).summary()).isEmpty();
        assertThat(trial("userData: " + "é".repeat(32_769)).summary())
                .containsExactly("error invalid-content spec.userData");
    }

    @Test
    void aTimeZoneDrawsAWarningAndMayBeLeftOut() {
        assertThat(trial("").summary()).isEmpty();
        assertThat(trial("timezone: local").summary()).containsExactly("warning no-effect spec.timezone");
        assertThat(inputs("timezone: UTC")).isEqualTo(inputs(""));
    }

    @Test
    void takesTheTagsThatOnlyAClusterKeepsForItself() {
        assertThat(inputs("tags: [k8s]")).containsEntry("tags", List.of("k8s"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        tags: []              | image: debian-14-x64          | replace spec.image guarded
        tags: []              | region: ams3                  | replace spec.region guarded
        tags: []              | vpc: other                    | replace spec.vpc guarded
        tags: []              | disableMonitoring: true       | replace spec.disableMonitoring guarded
        tags: []              | disablePublicNetworking: true | replace spec.disablePublicNetworking guarded
        tags: []              | sshKeys: [1]                  | replace spec.sshKeys guarded
        userData: first       | userData: second              | replace spec.userData guarded
        enableIpv6: true      | enableIpv6: false             | replace spec.enableIpv6 guarded
        tags: []              | enableIpv6: true              | update spec.enableIpv6
        tags: []              | sshKeys: [2, 1]               | update spec.sshKeys
        tags: []              | size: s-2vcpu-4gb             | update spec.size
        tags: []              | dropletName: shop             | update spec.dropletName
        tags: [web]           | tags: [api]                   | update spec.tags guarded
        tags: [web]           | tags: []                      | update spec.tags guarded
        tags: [web]           | tags: [api, Web]              | update spec.tags
        enableBackups: true   | enableBackups: false          | update spec.enableBackups guarded
        tags: []              | enableBackups: true           | update spec.enableBackups
        tags: []              | size: s-1vcpu-1gb             | update spec.size
        resizeDisk: true      | resizeDisk: true, size: s-1vcpu-1gb | update spec.size refused
        resizeDisk: true      | resizeDisk: true, size: s-2vcpu-2gb | update spec.size
        resizeDisk: true      | resizeDisk: true, size: c-2   | update spec.size
        volumeIds: [a]        | volumeIds: []                 | update spec.volumeIds
        """)
    void theGuardStopsOnlyWhatLosesOrExposesSomething(String before, String after, String change) {
        assertThat(trial(before).changesTo(trial(after))).containsExactly(change);
    }

    @Test
    void aNameInPlaceOfAnIdDrawsAWarning() {
        Trial named = trial("vpc: net, volumeIds: [{valueFrom: {name: v1}}, v2]");

        assertThat(named.summary())
                .containsExactlyInAnyOrder(
                        "warning invalid-content spec.vpc", "warning invalid-content spec.volumeIds[1]");
        assertThat(named.report()).contains("{valueFrom: {name: 'net'}}");
    }
}
