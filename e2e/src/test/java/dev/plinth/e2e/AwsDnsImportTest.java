package dev.plinth.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plinth.core.syntax.Data;
import dev.plinth.core.syntax.Json;
import dev.plinth.e2e.harness.Moto;
import dev.plinth.e2e.harness.Reimport;
import dev.plinth.e2e.harness.Run;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** A zone, a record and a certificate that were made in moto are imported, and adopted through the real provider. */
@Tag("long")
class AwsDnsImportTest {
    private static final String REGION = "eu-west-1";
    private static final String IN_REGION = " --set region=" + REGION;

    private static String createZone(Moto moto) {
        Object zone = moto.call(
                REGION, "route53", "create_hosted_zone", Map.of("Name", "example.com", "CallerReference", "test"));
        return Data.textAt(zone, "HostedZone", "Id").replace("/hostedzone/", "");
    }

    private static void createRecords(Moto moto, String zone, String records) {
        List<?> changes = Data.listAt(Data.parse("records.yaml", records)).stream()
                .map(record -> Map.of("Action", "CREATE", "ResourceRecordSet", record))
                .toList();
        moto.call(
                REGION,
                "route53",
                "change_resource_record_sets",
                Map.of("HostedZoneId", zone, "ChangeBatch", Map.of("Changes", changes)));
    }

    @Test
    void aZoneComesWithItsOwnRecordsAndNoRecordGetsTwoOwners() {
        try (Moto moto = new Moto()) {
            String zone = createZone(moto);
            createRecords(moto, zone, """
                    - {Name: example.com, Type: MX, TTL: 3600, ResourceRecords: [{Value: 10 mail.example.net.}]}
                    - {Name: _dkim.example.com, Type: TXT, TTL: 300, ResourceRecords: [{Value: '"LONG" "k"'}, {Value: '"a" "b"'}]}
                    - {Name: api.example.com, Type: A, TTL: 60, ResourceRecords: [{Value: 192.0.2.1}], SetIdentifier: blue, Weight: 0}
                    - {Name: eu.example.com, Type: A, TTL: 60, ResourceRecords: [{Value: 192.0.2.2}], SetIdentifier: eu, GeoLocation: {ContinentCode: EU}}
                    - Name: '*.example.com'
                      Type: A
                      AliasTarget: {DNSName: d1.cloudfront.net., HostedZoneId: Z2FDTNDATAQYW2, EvaluateTargetHealth: false}
                    - {Name: app.example.com, Type: A, TTL: 300, ResourceRecords: [{Value: 192.0.2.3}]}
                    - {Name: a-app.example.com, Type: TXT, TTL: 300, ResourceRecords: [{Value: '"heritage=external-dns"'}]}
                    """.replace("LONG", "k".repeat(255)));
            Reimport reimport = new Reimport(moto);

            assertThat(reimport.add("AwsRoute53Zone " + zone + IN_REGION))
                    .contains("k".repeat(256), "continent: EU", "external-dns keeps them")
                    .doesNotContain("192.0.2.3");
            assertThat(reimport.add("AwsRoute53DnsRecord " + zone + "_app_A" + IN_REGION))
                    .contains("192.0.2.3", "seems to keep");
            reimport.assertAdoptedAsItIs();

            reimport.add("AwsRoute53DnsRecord " + zone + "_example.com_MX" + IN_REGION);
            Run second = reimport.project().plinth("preview --only AwsRoute53DnsRecord/example-com-mx .");
            assertThat(second.err()).contains("two-owners", "AwsRoute53Zone.example-com");
        }
    }

    @Test
    void aCertificateComesWithItsRecordAndLeavesItBehind() {
        try (Moto moto = new Moto()) {
            String zone = createZone(moto);
            String arn = Data.textAt(
                    moto.call(
                            REGION,
                            "acm",
                            "request_certificate",
                            Map.of(
                                    "DomainName",
                                    "example.com",
                                    "SubjectAlternativeNames",
                                    List.of("*.example.com"),
                                    "ValidationMethod",
                                    "DNS")),
                    "CertificateArn");
            Object proof = Data.at(
                    moto.call(REGION, "acm", "describe_certificate", Map.of("CertificateArn", arn)),
                    "Certificate",
                    "DomainValidationOptions",
                    0,
                    "ResourceRecord");
            createRecords(
                    moto,
                    zone,
                    "[{Name: %s, Type: CNAME, TTL: 300, ResourceRecords: [{Value: %s}]}]"
                            .formatted(Data.textAt(proof, "Name"), Data.textAt(proof, "Value")));
            Reimport reimport = new Reimport(moto);
            reimport.add("AwsCertManagerCert " + arn + IN_REGION + " --set route53HostedZoneId=" + zone);

            // The wait for the certificate is no thing at AWS, so it cannot be adopted.
            assertThat(Data.listAt(
                            reimport.project()
                                    .plinth("up --yes --format json .")
                                    .succeeded()
                                    .json(),
                            "results",
                            0,
                            "changes"))
                    .extracting(change -> Data.textAt(change, "action") + " " + Data.textAt(change, "name"))
                    .containsExactlyInAnyOrder("import certificate", "import validation-example.com", "create issued");
            reimport.project().plinth("preview --expect-no-changes .").succeeded();
            reimport.project().plinth("destroy --yes .").succeeded();

            assertThat(moto.contents()).noneMatch(kept -> kept.startsWith("acm:"));
            assertThat(Json.compact(
                            moto.call(REGION, "route53", "list_resource_record_sets", Map.of("HostedZoneId", zone))))
                    .contains(Data.textAt(proof, "Name"));
        }
    }
}
