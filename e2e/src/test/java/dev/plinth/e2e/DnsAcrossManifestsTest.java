package dev.plinth.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plinth.e2e.harness.Loaded;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Records and certificates are compared with their zones, and with each other. */
class DnsAcrossManifestsTest {
    private static final String IN_ZONE = "zoneId: {valueFrom: {name: example.com}}";

    /** The words in capitals stand for what recurs. */
    private static Loaded load(String manifests) {
        return Loaded.ofManifests(manifests
                .replace("ZONE", "AwsRoute53Zone example.com region: eu-west-1")
                .replaceAll("RECORD (\\w+)", "AwsRoute53DnsRecord $1 " + IN_ZONE + ",")
                .replaceAll(
                        "CERT (\\w+)", "AwsCertManagerCert $1 route53HostedZoneId: {valueFrom: {name: example.com}},")
                .replace("ADDRESS", "type: A, values: [192.0.2.1]")
                .replaceAll("WEIGHTED (\\w+)", "setIdentifier: $1, routingPolicy: {weighted: {weight: 1}}")
                .replace("DOMAIN", "DigitalOceanDnsZone z domainName: example.com")
                .replaceAll("ENTRY (\\w+)", "DigitalOceanDnsRecord $1 domain: {valueFrom: {name: z}},")
                .split(";"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
        ZONE; RECORD a name: www.example.org, ADDRESS | error | www.example.org | outside the zone 'example.com'
        ZONE; AwsRoute53DnsRecord a zoneId: {$expr: "${AwsRoute53Zone['example.com'].zone_id}"}, name: a.example.org, ADDRESS | error | a.example.org | outside
        ZONE; RECORD a name: example.com, type: CNAME, values: [example.net] | error | example.com | the zone's own name
        ZONE; RECORD a name: www, ADDRESS; RECORD b name: www.example.com, ADDRESS | error | www.example.com | both own the DNS record 'www A'
        ZONE, records: [{name: www, recordType: A, values: [192.0.2.2]}]; RECORD a name: WWW, ADDRESS | error | WWW | AwsRoute53Zone/example.com (at
        ZONE; RECORD a name: www, ADDRESS; RECORD b name: Www, type: CNAME, values: [example.net] | error | Www | as a CNAME and as other records
        ZONE; RECORD a name: www, ADDRESS, WEIGHTED x; RECORD b name: Www, ADDRESS | error | Www | 'www A'
        ZONE; RECORD a name: www, ADDRESS, WEIGHTED x; RECORD b name: www, ADDRESS, WEIGHTED x | error | x | 'www A x'
        AwsRoute53DnsRecord a zoneId: Z1, name: www, ADDRESS; AwsRoute53DnsRecord b zoneId: Z1, name: Www, ADDRESS | error | Www | in 'Z1'
        ZONE; AwsRoute53Zone b zoneName: example.com | warning | example.com | public Route 53 zone
        ZONE; CERT a primaryDomainName: example.com, alternateDomainNames: [myexample.com] | error | myexample.com | never be validated
        ZONE; CERT a primaryDomainName: example.com; CERT b primaryDomainName: '*.example.com' | warning | '*.example.com' | keepValidationRecords
        ZONE, isPrivate: true, vpcAssociations: [{vpcId: vpc-1, vpcRegion: eu-west-1}]; CERT a primaryDomainName: example.com | error | route53HostedZoneId | only in a public zone
        AwsVpc v region: eu-west-1, cidrBlock: 10.0.0.0/16; ZONE, isPrivate: true, vpcAssociations: [{vpcId: {valueFrom: {name: v}}, vpcRegion: us-east-1}] | error | us-east-1 | is in 'eu-west-1'
        AwsCloudwatchLogGroup g region: eu-west-1; ZONE, enableQueryLogging: true, queryLogGroupName: {valueFrom: {name: g}} | error | queryLogGroupName | only to us-east-1
        DOMAIN; ENTRY a name: www.example.org, type: A, value: 192.0.2.1 | error | www.example.org | outside the zone
        DOMAIN; ENTRY a name: www.example.com, type: A, value: 192.0.2.1 | warning | www.example.com | add the domain again
        DOMAIN, records: [{name: www, type: A, ttlSeconds: 1800, values: [192.0.2.1]}]; ENTRY a name: www.example.com., type: A, value: 192.0.2.1 | error | 192.0.2.1 | 'www A 192.0.2.1'
        DOMAIN; ENTRY a name: www, type: TXT, value: x; DigitalOceanDnsRecord b domain: example.com, name: Www, type: CNAME, value: '@' | error | Www | alone at its name
        DOMAIN; ENTRY a name: www, type: TXT, value: x; ENTRY b name: Www, type: TXT, value: z, ttlSeconds: 60 | warning | Www | as 60 seconds and as 1800 seconds
        DOMAIN; DigitalOceanDnsZone b domainName: example.com | error | example.com | DigitalOcean domain
        """)
    void aMistakeIsShownAtItsField(String manifests, String severity, String marked, String words) {
        Loaded loaded = load(manifests);

        assertThat(loaded.marked()).isEqualTo(marked);
        assertThat(loaded.report()).contains(": " + severity + "[", words);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
        ZONE; RECORD a name: www, ADDRESS; RECORD b name: www, type: TXT, values: [x]
        ZONE; RECORD a name: www, type: CNAME, values: [a.example.net], WEIGHTED a; RECORD b name: www, type: CNAME, values: [b.example.net], WEIGHTED b
        ZONE; RECORD a name: www, ADDRESS; AwsRoute53Zone inside zoneName: example.com, isPrivate: true, vpcAssociations: [{vpcId: vpc-1, vpcRegion: eu-west-1}], records: [{name: www, recordType: A, values: [10.0.0.1]}]
        ZONE; AwsRoute53Zone dev.example.com region: eu-west-1; RECORD a name: dev, type: NS, values: {valueFrom: {kind: AwsRoute53Zone, name: dev.example.com, fieldPath: nameservers}}
        ZONE; CERT a primaryDomainName: example.com, keepValidationRecords: true; CERT b primaryDomainName: '*.example.com', keepValidationRecords: true
        AwsCloudwatchLogGroup g region: us-east-1; ZONE, enableQueryLogging: true, queryLogGroupName: {valueFrom: {name: g}}
        DOMAIN; ENTRY a name: api.eu, type: A, value: 192.0.2.1; ENTRY b name: api.eu, type: A, value: 192.0.2.2
        """)
    void whatTheServiceTakesPassesAndPlans(String manifests) {
        Loaded loaded = load(manifests);

        assertThat(loaded.plan(loaded.graph().order().get(0).name()).resources())
                .isNotEmpty();
        assertThat(loaded.report()).isEmpty();
    }

    @Test
    void aRecordComesAfterTheZoneThatItNamesAsText() {
        assertThat(load("DigitalOceanDnsRecord a domain: example.com, name: www, type: A, value: 192.0.2.1; DOMAIN")
                        .links())
                .containsExactly("a after z");
    }
}
