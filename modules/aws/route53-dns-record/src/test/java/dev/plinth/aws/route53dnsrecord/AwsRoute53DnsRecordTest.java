package dev.plinth.aws.route53dnsrecord;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.plinth.aws.common.dns.RecordSet;
import dev.plinth.aws.route53dnsrecord.module.Importer;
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

class AwsRoute53DnsRecordTest {

    private static final String WWW = "name: www\ntype: A\nvalues: [192.0.2.1]\n";

    private static Trial record(String spec) {
        return Trial.ofSpec(new Registration(), "zoneId: Z1\n" + spec);
    }

    /** The provider finds one resource, and lists these records. */
    private static ImportContext importing(String id, String type, String found, String records) {
        return new ImportContext(
                id,
                Map.of(),
                Map.of("AWS_REGION", "eu-west-1"),
                Existing.resource(type, found),
                (settings, function, arguments) ->
                        Json.object("resourceRecordSets", Data.parse("records.yaml", records)));
    }

    private static Map<String, @Nullable Object> imported(ImportContext context) throws IOException {
        return context.toManifest(new Registration(), Optional.empty(), Importer.read(context));
    }

    @TestFactory
    Stream<DynamicNode> passesTheChecksOfEveryKind() {
        return KindChecks.of(new Registration()).all();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
        A     | 192.0.2.1                    | 192.0.2.256
        AAAA  | 2001:db8::1                  | 192.0.2.1
        CNAME | _a.example.net.              | 192.0.2.1
        NS    | ns1.example.net              | https://example.net
        MX    | 0 .                          | 65536 mail.example.net
        SRV   | 10 5 5060 sip.example.net    | 10 5060 sip.example.net
        CAA   | 0 issue "letsencrypt.org"    | 0 issue letsencrypt.org
        DS    | 2371 13 2 1F987CC6583E92DF08 | 2371 13 2 digest
        """)
    void aValueMustFitItsType(String type, String good, String bad) {
        String spec = "name: _a._tcp.example.com\ntype: " + type + "\nvalues: ['%s']";

        assertThat(record(spec.formatted(good)).plan().resource("record").input("records"))
                .isEqualTo(List.of(good));
        assertThat(record(spec.formatted(bad)).summary()).containsExactly("error invalid-content spec.values[0]");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
        v=spf1 -all    | v=spf1 -all
        "v=spf1 -all"  | v=spf1 -all
        "a" "b"        | a" "b
        a""b           | a""b
        say "hi" to me | say \\"hi\\" to me
        café           | caf\\303\\251
        LONGx          | LONG" "x
        "LONGx"        | LONG" "x
        """)
    void sendsTextAsRoute53TakesIt(String written, String sent) {
        String full = "k".repeat(255);

        assertThat(record("name: a\ntype: TXT\nvalues: ['" + written.replace("LONG", full) + "']")
                        .plan()
                        .resource("record")
                        .input("records"))
                .isEqualTo(List.of(sent.replace("LONG", full)));
    }

    @Test
    void refusesTextThatIsTooLongOnceItIsSplit() {
        assertThat(record("name: a\ntype: TXT\nvalues: [" + "k".repeat(3900) + "]")
                        .summary())
                .isEmpty();
        assertThat(record("name: a\ntype: TXT\nvalues: [" + "k".repeat(3990) + "]")
                        .summary())
                .containsExactly("error invalid-content spec.values[0]");
    }

    @Test
    void sendsATtlOfZeroAndWarnsOfOneOnAnAlias() {
        assertThat(record(WWW + "ttl: 0").plan().resource("record").input("ttl"))
                .isEqualTo(0L);
        assertThat(record(WWW).plan().resource("record").input("ttl")).isEqualTo(300L);
        assertThat(record("name: www\ntype: A\nttl: 60\naliasTarget: {dnsName: a.example.net, zoneId: Z2}")
                        .summary())
                .containsExactly("warning invalid-content spec.ttl");
    }

    @Test
    void guardsItsNameAndZoneButNotItsAnswer() {
        assertThat(record(WWW).changesTo(record(WWW.replace("www", "api"))))
                .containsExactly("replace spec.name guarded");
        assertThat(record(WWW).changesTo(Trial.ofSpec(new Registration(), WWW + "zoneId: Z2")))
                .containsExactly("replace spec.zoneId guarded");
        assertThat(record(WWW).changesTo(record("name: www\ntype: CNAME\nvalues: [example.net]")))
                .containsExactly("update spec.type", "update spec.values");
    }

    @Test
    void anotherSortOfRoutingNeedsAnotherIdentifier() {
        Trial weighted = record(WWW + "setIdentifier: a\nroutingPolicy: {weighted: {weight: 1}}");
        String failover = WWW + "routingPolicy: {failover: {failover_type: primary}}\nsetIdentifier: ";

        assertThat(weighted.changesTo(record(failover + "a")))
                .isNotEmpty()
                .allMatch(change -> change.endsWith("refused"));
        assertThat(weighted.changesTo(record(failover + "b")))
                .isNotEmpty()
                .noneMatch(change -> change.endsWith("refused"));
    }

    @Test
    void importsOneOfASetUnderItsFullName() throws IOException {
        Map<String, @Nullable Object> manifest = imported(importing(
                "Z1_www_A_b",
                RecordSet.TYPE,
                "{zoneId: Z1, name: www, fqdn: www.example.com, type: A, setIdentifier: b}",
                """
                - {name: www.example.com., type: A, ttl: 60, resourceRecords: [{value: 192.0.2.1}], setIdentifier: a, failover: PRIMARY}
                - {name: www.example.com., type: A, ttl: 60, resourceRecords: [{value: 192.0.2.2}], setIdentifier: b, failover: SECONDARY}
                """));

        assertThat(manifest.get("metadata"))
                .isEqualTo(Map.of("name", "www-example-com-a-b", "adopt", Map.of("record", "Z1_www.example.com_A_b")));
        assertThat(Trial.of(new Registration(), Json.compact(manifest))
                        .plan()
                        .resource("record")
                        .inputs())
                .containsEntry("name", "www.example.com")
                .containsEntry("ttl", 60L)
                .containsEntry("records", List.of("192.0.2.2"))
                .containsEntry("failoverRoutingPolicies", List.of(Map.of("type", "SECONDARY")));
        assertThatThrownBy(() -> imported(importing("www", RecordSet.TYPE, "{}", "[]")))
                .hasMessageContaining("ZONEID_NAME_TYPE");
    }

    @Test
    void anotherSpellingOfItsNameIsHarmless() {
        Trial full = record(WWW.replace("www", "www.example.com"));

        assertThat(record(WWW).changesTo(record(WWW.replace("www", "WWW")))).containsExactly("update spec.name");
        assertThat(full.changesTo(record(WWW.replace("www", "www.example.com."))))
                .containsExactly("update spec.name");
        // A zone's id does not tell its domain.
        assertThat(record(WWW).changesTo(full)).containsExactly("replace spec.name guarded");
    }
}
