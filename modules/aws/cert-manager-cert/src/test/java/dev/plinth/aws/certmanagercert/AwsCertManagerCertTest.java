package dev.plinth.aws.certmanagercert;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.plinth.aws.certmanagercert.module.Importer;
import dev.plinth.aws.common.dns.RecordSet;
import dev.plinth.core.syntax.Data;
import dev.plinth.core.syntax.Json;
import dev.plinth.runtime.ImportContext;
import dev.plinth.runtime.plan.Plan;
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

class AwsCertManagerCertTest {

    private static final String TYPE = "aws:acm/certificate:Certificate";

    private static Trial certificate(String spec) {
        return Trial.ofSpec(new Registration(), "primaryDomainName: example.com\n" + spec);
    }

    private static Trial withNames(String names) {
        return certificate("route53HostedZoneId: Z1\nalternateDomainNames: [" + names + "]");
    }

    /** The provider finds one resource, and lists these records. */
    private static ImportContext importing(String id, String type, String found, String records) {
        return new ImportContext(
                id,
                Map.of("route53HostedZoneId", "Z1"),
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
    void aFirstPlanHasOneRecordForEachDomainAndItsWildcard() {
        Plan plan = withNames("www.example.com, '*.example.com'").plan();

        assertThat(plan.resources())
                .filteredOn(resource -> resource.type().equals(RecordSet.TYPE))
                .allMatch(record -> Boolean.TRUE.equals(record.input("allowOverwrite")))
                .extracting(Plan.Resource::name)
                .containsExactlyInAnyOrder("validation-example.com", "validation-www.example.com");
        assertThat(plan.resource("issued").dependsOn())
                .contains("validation-example.com", "validation-www.example.com");
    }

    @Test
    void validatesByEmailWithNoZone() {
        Trial trial = certificate("validationMethod: EMAIL");

        assertThat(trial.summary()).isEmpty();
        assertThat(trial.plan().resource("certificate").input("validationMethod"))
                .isEqualTo("EMAIL");
        assertThat(trial.plan().resources())
                .noneMatch(resource -> resource.type().equals(RecordSet.TYPE));
    }

    @Test
    void otherNamesReplaceItAndAnotherOrderDoesNot() {
        Trial two = withNames("a.example.com, b.example.com");
        Trial swapped = withNames("b.example.com, a.example.com");

        assertThat(two.changesTo(withNames(""))).containsExactly("replace spec.alternateDomainNames guarded");
        assertThat(two.changesTo(swapped)).containsExactly("update spec.alternateDomainNames");
        assertThat(swapped.plan()).isEqualTo(two.plan());
        assertThat(withNames("").plan().resource("certificate").input("subjectAlternativeNames"))
                .isEqualTo(List.of("example.com"));
    }

    @Test
    void oneForCloudFrontMustNameItsRegion() {
        String spec = "route53HostedZoneId: Z1\nforCloudFront: true\n";

        assertThat(certificate(spec + "region: us-east-1").summary()).isEmpty();
        assertThat(certificate(spec).summary()).containsExactly("error invalid-content spec.forCloudFront");
    }

    @Test
    void importsItWithTheRecordsThatExist() throws IOException {
        Map<String, @Nullable Object> manifest =
                imported(importing("arn:1", TYPE, """
                type: AMAZON_ISSUED
                domainName: example.com
                subjectAlternativeNames: [www.example.com, example.com]
                validationMethod: DNS
                keyAlgorithm: EC_prime256v1
                domainValidationOptions:
                  - {domainName: example.com, resourceRecordName: _1.example.com.}
                  - {domainName: www.example.com, resourceRecordName: _2.www.example.com.}
                """, "[{name: _1.example.com., type: CNAME}]"));

        assertThat(Data.at(manifest, "metadata", "adopt"))
                .isEqualTo(Map.of("certificate", "arn:1", "validation-example.com", "Z1__1.example.com_CNAME"));
        assertThat(Data.mapAt(manifest, "spec"))
                .containsEntry("alternateDomainNames", List.of("www.example.com"))
                .containsEntry("keyAlgorithm", "EC_prime256v1")
                .containsEntry("keepValidationRecords", true);
        assertThat(Trial.of(new Registration(), Json.compact(manifest)).summary())
                .isEmpty();
        assertThatThrownBy(() -> imported(importing("arn:1", TYPE, "{type: IMPORTED}", "[]")))
                .hasMessageContaining("uploaded");
    }

    @Test
    void repeatingThePrimaryNameOrChangingCaseIsHarmless() {
        Trial one = withNames("a.example.com");
        Trial same = withNames("A.example.com, example.com");

        assertThat(one.changesTo(same)).containsExactly("update spec.alternateDomainNames");
        assertThat(same.changesTo(one)).containsExactly("update spec.alternateDomainNames");
        assertThat(same.plan()).isEqualTo(one.plan());
    }
}
