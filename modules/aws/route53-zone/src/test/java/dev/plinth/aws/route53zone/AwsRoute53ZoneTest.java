package dev.plinth.aws.route53zone;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plinth.aws.route53zone.module.Importer;
import dev.plinth.core.syntax.Data;
import dev.plinth.core.syntax.Json;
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

class AwsRoute53ZoneTest {

    private static final String WWW = "{name: www, recordType: A, values: [192.0.2.1]}";
    private static final String MAIL = "{name: '@', recordType: MX, values: [10 mail.example.net]}";
    private static final String BLUE =
            "{name: www, recordType: A, values: [192.0.2.1], setIdentifier: blue, routingPolicy: {weighted: {weight: 0}}}";
    private static final String PRIVATE = "isPrivate: true\nvpcAssociations: [{vpcId: vpc-1, vpcRegion: eu-west-1}]";

    private static Trial zone(String spec) {
        return Trial.ofSpec(new Registration(), "zoneName: example.com\n" + spec);
    }

    private static Trial withRecords(String... records) {
        return zone("records: [" + String.join(", ", records) + "]");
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

    @Test
    void takesItsDomainFromADottedName() {
        Trial trial = Trial.of(
                new Registration(),
                "{apiVersion: aws.planton.dev/v1, kind: AwsRoute53Zone, metadata: {name: shop.example.com}, spec: {region: us-east-1}}");

        assertThat(trial.summary()).isEmpty();
        assertThat(trial.plan().resource("zone").input("name")).isEqualTo("shop.example.com");
        assertThat(trial.plan().resource("zone").input("tags", "plinth.dev/name"))
                .isEqualTo("shop.example.com");
    }

    @Test
    void aRecordKeepsItsLogicalNameInAnyPositionAndSpelling() {
        assertThat(withRecords(MAIL, WWW.replace("www", "WWW.example.com."))
                        .plan()
                        .resources())
                .containsExactlyInAnyOrderElementsOf(
                        withRecords(WWW, MAIL).plan().resources());
    }

    @Test
    void sendsZerosAndUnderscores() {
        Plan plan = withRecords(BLUE, "{name: _dmarc, recordType: TXT, ttlSeconds: 0, values: [v=DMARC1]}")
                .plan();

        assertThat(plan.resource("record-_dmarc/TXT").inputs())
                .containsEntry("name", "_dmarc.example.com")
                .containsEntry("ttl", 0L);
        assertThat(plan.resource("record-www/address/blue").input("weightedRoutingPolicies", 0, "weight"))
                .isEqualTo(0L);
    }

    @Test
    void anAliasWaitsForItsTargetInTheZone() {
        Plan plan = withRecords(
                        "{name: a, recordType: A, aliasTarget: {dnsName: b.example.com}}",
                        "{name: b, recordType: A, aliasTarget: {dnsName: www.example.com.}}",
                        WWW)
                .plan();

        assertThat(plan.resource("record-a/address").dependsOn()).contains("record-b/address");
        assertThat(plan.resource("record-b/address").dependsOn()).contains("record-www/address");
    }

    @Test
    void signsAndLogsInRoute53sOwnRegionWithTheRealAccount() {
        Plan plan = Trial.of(new Registration(), """
                        target:
                          apiVersion: plinth.dev/v1
                          kind: AwsRoute53Zone
                          metadata: {name: example.com}
                          spec: {region: eu-west-1, enableDnssec: true, enableQueryLogging: true, queryLogGroupName: /dns}
                        providerConfig: {accountId: "123456789012"}
                        """).plan();

        assertThat(plan.resource("query-log").input("cloudwatchLogGroupArn"))
                .isEqualTo("arn:aws:logs:us-east-1:123456789012:log-group:/dns");
        assertThat(plan.resource("query-log").dependsOn()).contains("query-log-policy");
        assertThat(plan.resource("dnssec").dependsOn()).contains("dnssec-signing-key");
        assertThat(plan.resource("dnssec-key").input("policy"))
                .asString()
                .contains("123456789012:root", "dnssec-route53");
    }

    @Test
    void guardsItsDomainAndItsSigningAndStaysPublicOrPrivate() {
        Trial other = Trial.ofSpec(new Registration(), "zoneName: example.org\n" + PRIVATE);

        assertThat(zone(PRIVATE).changesTo(other)).containsExactly("replace spec.zoneName guarded");
        assertThat(zone("enableDnssec: true").changesTo(zone(""))).containsExactly("replace spec.enableDnssec guarded");
        assertThat(zone("").changesTo(zone("enableDnssec: true"))).containsExactly("update spec.enableDnssec");
        assertThat(zone(PRIVATE).changesTo(zone(""))).contains("update spec.isPrivate refused");
        assertThat(zone("").changesTo(other)).noneMatch(change -> change.endsWith("refused"));
    }

    @Test
    void recordsComeAndGoFreelyUnlessANewOneCannotStandBesideAnOldOne() {
        String cname = "{name: www, recordType: CNAME, values: [example.net]}";
        String six = "{name: www, recordType: AAAA, values: ['2001:db8::1']}";

        assertThat(withRecords(WWW, MAIL).changesTo(withRecords(MAIL)))
                .isNotEmpty()
                .noneMatch(change -> change.endsWith("ed"));
        assertThat(withRecords(WWW).changesTo(withRecords(cname)))
                .isNotEmpty()
                .noneMatch(change -> change.endsWith("ed"));
        assertThat(withRecords(WWW, six).changesTo(withRecords(cname)))
                .contains("update spec.records[0].recordType refused");
        assertThat(withRecords(WWW).changesTo(withRecords(BLUE)))
                .contains("update spec.records[0].setIdentifier refused");
    }

    @Test
    void importsTheRecordsThatNoProgramKeeps() throws IOException {
        ImportContext context =
                importing("Z1", "aws:route53/zone:Zone", "{zoneId: Z1, name: example.com, comment: ours}", """
                - {name: example.com., type: NS, ttl: 172800, resourceRecords: [{value: ns-1.example.net.}]}
                - {name: example.com., type: SOA, ttl: 900, resourceRecords: [{value: x}]}
                - {name: example.com., type: TXT, ttl: 0, resourceRecords: [{value: '"v=spf1 -all"'}]}
                - {name: '\\052.example.com.', type: A, aliasTarget: {dnsName: www.example.com., hostedZoneId: Z1}}
                - {name: www.example.com., type: A, ttl: 300, resourceRecords: [{value: 192.0.2.1}], setIdentifier: blue, weight: 0}
                - {name: app.example.com., type: A, aliasTarget: {dnsName: lb.example.net., hostedZoneId: Z2}}
                - {name: k8s.cname-app.example.com., type: TXT, resourceRecords: [{value: '"heritage=external-dns,external-dns/owner=a"'}]}
                - {name: _1.example.com., type: CNAME, ttl: 300, resourceRecords: [{value: _2.x.acm-validations.aws.}]}
                - {name: many.example.com., type: A, resourceRecords: [{value: 192.0.2.2}], setIdentifier: a, multiValueAnswer: true}
                """);
        Map<String, @Nullable Object> manifest = imported(context);
        Trial trial = Trial.of(new Registration(), Json.compact(manifest));

        assertThat(Data.at(manifest, "spec", "records")).isEqualTo(Data.parse("expected.yaml", """
                - {name: example.com, recordType: TXT, ttlSeconds: 0, values: [v=spf1 -all]}
                - {name: '*.example.com', recordType: A, aliasTarget: {dnsName: www.example.com}}
                - {name: www.example.com, recordType: A, values: [192.0.2.1], setIdentifier: blue, routingPolicy: {weighted: {weight: 0}}}
                """));
        assertThat(trial.summary()).isEmpty();
        assertThat(Data.mapAt(manifest, "metadata", "adopt"))
                .containsEntry("record-www/address/blue", "Z1_www.example.com_A_blue")
                .containsOnlyKeys(trial.plan().resources().stream()
                        .filter(resource -> !resource.isProvider())
                        .map(Plan.Resource::name)
                        .toList());
        assertThat(String.join("\n", context.notes()))
                .contains(
                        "external-dns keeps them: app.example.com A, k8s.cname-app.example.com TXT.",
                        "a certificate keeps them: _1.example.com CNAME.",
                        "cannot express them: many.example.com A.");
    }

    @Test
    void guardsEmptyingItAndForcingItsDeletion() {
        assertThat(withRecords(WWW, MAIL).changesTo(zone("")))
                .containsExactly("update spec.records[0] guarded", "update spec.records[1]");
        assertThat(zone("").changesTo(zone("forceDestroy: true"))).containsExactly("update spec.forceDestroy guarded");
        assertThat(zone("forceDestroy: true").changesTo(zone(""))).containsExactly("update spec.forceDestroy");
    }

    @Test
    void anotherSpellingOfItsDomainIsHarmless() {
        Trial respelled = Trial.ofSpec(new Registration(), "zoneName: Example.com.");

        assertThat(zone("").changesTo(respelled)).containsExactly("update spec.zoneName");
        assertThat(respelled.changesTo(zone(""))).containsExactly("update spec.zoneName");
        assertThat(respelled.plan()).isEqualTo(zone("").plan());
    }
}
