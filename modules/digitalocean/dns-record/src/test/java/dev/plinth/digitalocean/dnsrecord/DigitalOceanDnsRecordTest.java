package dev.plinth.digitalocean.dnsrecord;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.plinth.core.syntax.Data;
import dev.plinth.core.syntax.Json;
import dev.plinth.digitalocean.common.sdk.DnsRecord;
import dev.plinth.digitalocean.dnsrecord.module.Importer;
import dev.plinth.runtime.ImportContext;
import dev.plinth.testkit.Existing;
import dev.plinth.testkit.KindChecks;
import dev.plinth.testkit.Trial;
import java.io.IOException;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.DynamicNode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class DigitalOceanDnsRecordTest {

    private static final String WWW = "name: www\ntype: A\nvalue: 192.0.2.1\n";

    private static Trial record(String spec) {
        return Trial.ofSpec(new Registration(), "domain: example.com\n" + spec);
    }

    /** The provider finds one resource, and lists these records. */
    private static ImportContext importing(String id, String type, String found, String records) {
        return new ImportContext(
                id,
                Map.of(),
                Map.of("DIGITALOCEAN_TOKEN", "made-up"),
                Existing.resource(type, found),
                (settings, function, arguments) -> Json.object("records", Data.parse("records.yaml", records)));
    }

    private static Map<String, @Nullable Object> imported(ImportContext context) throws IOException {
        return context.toManifest(new Registration(), Optional.empty(), Importer.read(context));
    }

    @TestFactory
    Stream<DynamicNode> passesTheChecksOfEveryKind() {
        return KindChecks.of(new Registration()).all();
    }

    @ParameterizedTest
    @CsvSource({
        "@, @, example.com, 0",
        "*.dev, *.dev, *.dev.example.com, 0",
        "WWW.example.com., www, www.example.com, 0",
        "www.example.com, www, www.example.com, 1",
        "example.com, @, example.com, 1"
    })
    void aNameGetsItsDomainOnce(String written, String sent, String hostname, int warnings) {
        Trial trial = record(WWW.replace("www", "'" + written + "'"));

        assertThat(trial.summary()).hasSize(warnings);
        assertThat(trial.plan().resource("record").input("name")).isEqualTo(sent);
        assertThat(trial.plan().outputs()).containsEntry("hostname", hostname);
    }

    @ParameterizedTest
    @ValueSource(strings = {"www.example.org", "www.myexample.com", "www.example.dev."})
    void refusesANameOutsideItsDomain(String name) {
        assertThat(record(WWW.replace("www", name)).summary()).containsExactly("error invalid-content spec.name");
    }

    @ParameterizedTest
    @CsvSource({
        "type: CNAME, example.net, example.net.",
        "type: CNAME, www, www",
        "type: CNAME, @, @",
        "type: TXT, example.net, example.net",
        "type: CAA;tag: issue, letsencrypt.org, letsencrypt.org.",
        "type: CAA;tag: iodef, mailto:ops@example.com, mailto:ops@example.com"
    })
    void onlyAFullHostGetsAFinalDot(String type, String written, String sent) {
        assertThat(record(type.replace(';', '\n') + "\nname: a\nvalue: '" + written + "'")
                        .plan()
                        .resource("record")
                        .input("value"))
                .isEqualTo(sent);
    }

    @Test
    void warnsOfAFieldThatItsTypeLacksAndOfVeryLongText() {
        assertThat(record(WWW + "port: 80").summary()).containsExactly("warning invalid-content spec.port");
        assertThat(record(WWW + "port: 0").summary()).isEmpty();
        assertThat(record("name: a\ntype: TXT\nvalue: " + "k".repeat(420)).summary())
                .isEmpty();
        assertThat(record("name: a\ntype: TXT\nvalue: " + "k".repeat(513)).summary())
                .containsExactly("warning invalid-content spec.value");
    }

    @Test
    void guardsItsTypeAndDomainButNotItsNameOrValue() {
        assertThat(record(WWW).changesTo(record(WWW.replace(": A", ": TXT"))))
                .containsExactly("replace spec.type guarded");
        assertThat(record(WWW).changesTo(Trial.ofSpec(new Registration(), WWW + "domain: example.org")))
                .containsExactly("replace spec.domain guarded");
        assertThat(record(WWW).changesTo(record("name: api\ntype: A\nvalue: 192.0.2.2")))
                .containsExactly("update spec.name", "update spec.value");
    }

    @Test
    void anotherSpellingIsTheSameDomain() {
        Trial respelled = Trial.ofSpec(new Registration(), WWW + "domain: Example.com.");

        assertThat(record(WWW).changesTo(respelled)).containsExactly("update spec.domain");
        assertThat(respelled.plan()).isEqualTo(record(WWW).plan());
    }

    @ParameterizedTest
    @CsvSource({
        "CNAME, DigitalOceanLoadBalancer, status.outputs.ip, false",
        "CNAME, DigitalOceanDroplet, ipv4Address, false",
        "MX, DigitalOceanDroplet, ipv6_address, false",
        "A, DigitalOceanDatabaseCluster, host, false",
        "A, Database, host, false",
        "A, DigitalOceanDroplet, droplet_id, false",
        "AAAA, DigitalOceanDroplet, ipv4_address, false",
        "A, DigitalOceanDroplet, ipv4_address_private, true",
        "AAAA, DigitalOceanDroplet, ipv6_address, true",
        "CNAME, DigitalOceanDatabaseCluster, host, true",
        "CNAME, DigitalOceanDnsZone, zone_id, true",
        "TXT, DigitalOceanDroplet, droplet_id, true",
        "A, AcmeServer, host, true"
    })
    void aReferenceMustReadWhatItsTypeHolds(String type, String kind, String output, boolean fits) {
        assertThat(record("name: a\ntype: %s\nvalue: {valueFrom: {kind: %s, name: b, fieldPath: %s}}"
                                .formatted(type, kind, output))
                        .summary())
                .hasSize(fits ? 0 : 1)
                .allMatch("error invalid-content spec.value"::equals);
    }

    @Test
    void namesTheTagsThatItTakes() {
        assertThat(record("name: a\ntype: CAA\nvalue: example.net\ntag: foo").report())
                .contains("tag must be one of: issue, issuewild, iodef");
    }

    @Test
    void importsARecordByItsDomainAndNumber() throws IOException {
        String found =
                "{domain: example.com, name: '@', type: MX, value: mail.example.net., ttl: 60, priority: 5, port: 0}";
        Map<String, @Nullable Object> manifest = imported(importing("example.com,7", DnsRecord.TYPE, found, "[]"));

        assertThat(manifest.get("metadata")).isEqualTo(Map.of("name", "example-com-mx", "adopt", "example.com,7"));
        assertThat(Trial.of(new Registration(), Json.compact(manifest))
                        .plan()
                        .resource("record")
                        .inputs())
                .isEqualTo(Data.parse("found.yaml", found.replace(", port: 0", "")));
        assertThatThrownBy(() -> imported(importing("7", DnsRecord.TYPE, found, "[]")))
                .hasMessageContaining("DOMAIN,NUMBER");
    }
}
