package dev.plinth.digitalocean.dnszone;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plinth.core.syntax.Data;
import dev.plinth.core.syntax.Json;
import dev.plinth.digitalocean.common.sdk.Domain;
import dev.plinth.digitalocean.dnszone.module.Importer;
import dev.plinth.runtime.ImportContext;
import dev.plinth.runtime.plan.Plan;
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

class DigitalOceanDnsZoneTest {

    private static final String WWW = "{name: www, type: A, values: [192.0.2.1, 192.0.2.2]}";
    private static final String MAIL = "{name: '@', type: MX, values: [mail.example.net]}";

    private static Trial withRecords(String... records) {
        return Trial.ofSpec(
                new Registration(), "domainName: example.com\nrecords: [" + String.join(", ", records) + "]");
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

    @Test
    void anInsertedRecordOrValueLeavesTheOthersAsTheyAre() {
        assertThat(withRecords(MAIL, WWW.replace("[", "[192.0.2.9, ")).plan().resources())
                .containsAll(withRecords(WWW).plan().resources());
    }

    @Test
    void sendsAPriorityOfZeroAndAFinalDotAndTakesATtlOfZeroAsAbsent() {
        assertThat(withRecords(MAIL)
                        .plan()
                        .resource("record-@/MX/mail.example.net")
                        .inputs())
                .isEqualTo(Map.of(
                        "domain",
                        "example.com",
                        "name",
                        "@",
                        "type",
                        "MX",
                        "value",
                        "mail.example.net.",
                        "priority",
                        0L,
                        "ttl",
                        3600L));
        assertThat(withRecords(MAIL.replace("}", ", ttlSeconds: 0}")).plan())
                .isEqualTo(withRecords(MAIL).plan());
        assertThat(withRecords(MAIL.replace("}", ", ttlSeconds: 29}")).summary())
                .containsExactly("error rule.int32.gte spec.records[0].ttlSeconds");
    }

    @Test
    void guardsItsDomainAndRefusesASwapForACname() {
        String cname = "{name: www, type: CNAME, values: [example.net]}";

        assertThat(withRecords().changesTo(Trial.ofSpec(new Registration(), "domainName: example.org")))
                .containsExactly("replace spec.domainName guarded");
        assertThat(withRecords(WWW, MAIL).changesTo(withRecords(MAIL)))
                .isNotEmpty()
                .noneMatch(change -> change.endsWith("ed"));
        assertThat(withRecords(WWW).changesTo(withRecords(cname))).contains("create spec.records[0] refused");
        assertThat(withRecords(cname).changesTo(withRecords(cname.replace(".net", ".org"))))
                .containsExactly("update spec.records[0].values");
    }

    @Test
    void anotherLetterCaseIsTheSameDomain() {
        assertThat(withRecords().changesTo(Trial.ofSpec(new Registration(), "domainName: Example.com")))
                .containsExactly("update spec.domainName");
    }

    @Test
    void stopsTheLossOfAllRecordsAndShowsThatOfOneAlone() {
        String backup = MAIL.replace("[mail.", "[backup.");

        assertThat(withRecords(WWW, MAIL).changesTo(withRecords())).contains("delete spec.records guarded");
        assertThat(withRecords(WWW, MAIL).changesTo(withRecords(MAIL))).containsExactly("update spec.records[0]");
        assertThat(withRecords(MAIL, backup, WWW).changesTo(withRecords(backup, WWW.replace(".2]", ".3]"))))
                .containsExactly("update spec.records[1].values", "update spec.records[0]");
        assertThat(withRecords(WWW, MAIL).changesTo(withRecords(MAIL, WWW))).isEmpty();
    }

    @Test
    void importsTheRecordsThatNoProgramKeeps() throws IOException {
        ImportContext context = importing("example.com", Domain.TYPE, "{name: example.com}", """
                - {id: 1, name: '@', type: SOA, value: '1800', ttl: 1800}
                - {id: 2, name: '@', type: NS, value: ns1.digitalocean.com, ttl: 1800}
                - {id: 3000000001, name: www, type: A, value: 192.0.2.1, ttl: 60, priority: 0, tag: ''}
                - {id: 4, name: www, type: A, value: 192.0.2.2, ttl: 60}
                - {id: 5, name: www, type: A, value: 192.0.2.2, ttl: 60}
                - {id: 6, name: _sip._tcp, type: SRV, value: sip.example.net, ttl: 60, priority: 1, weight: 0, port: 5060}
                - {id: 7, name: old.example.com, type: CNAME, value: '@', ttl: 60}
                - {id: 8, name: app, type: A, value: 192.0.2.3, ttl: 300}
                - {id: 9, name: a-app, type: TXT, value: 'heritage=external-dns,external-dns/owner=a', ttl: 300}
                - {id: 10, name: _acme-challenge, type: TXT, value: x, ttl: 30}
                """);
        Map<String, @Nullable Object> manifest = imported(context);
        Trial trial = Trial.of(new Registration(), Json.compact(manifest));

        assertThat(Data.at(manifest, "spec", "records")).isEqualTo(Data.parse("expected.yaml", """
                - {name: www, type: A, ttlSeconds: 60, values: [192.0.2.1, 192.0.2.2]}
                - {name: _sip._tcp, type: SRV, ttlSeconds: 60, priority: 1, port: 5060, values: [sip.example.net]}
                - {name: old.example.com.example.com., type: CNAME, ttlSeconds: 60, values: ['@']}
                """));
        assertThat(trial.summary()).isEmpty();
        assertThat(Data.mapAt(manifest, "metadata", "adopt"))
                .containsEntry("record-www/A/192.0.2.1", "example.com,3000000001")
                .containsOnlyKeys(trial.plan().resources().stream()
                        .filter(resource -> !resource.isProvider())
                        .map(Plan.Resource::name)
                        .toList());
        assertThat(String.join("\n", context.notes()))
                .contains(
                        "external-dns keeps them: app.example.com A, a-app.example.com TXT.",
                        "ACME client keeps them: _acme-challenge.example.com TXT.",
                        "repeat another's value: www.example.com A.");
    }
}
