package dev.plinth.aws.certmanagercert.module;

import dev.plinth.aws.certmanagercert.AwsCertManagerCertSpec;
import dev.plinth.aws.common.AwsChecks;
import dev.plinth.core.diagnostic.Excerpt;
import dev.plinth.core.dns.DnsNames;
import dev.plinth.core.manifest.Findings;
import dev.plinth.core.manifest.Holding;
import dev.plinth.core.manifest.Neighbours;
import dev.plinth.core.schema.FieldPath;
import dev.plinth.v1.Claim;
import dev.plinth.v1.StringOrRef;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** What the rules of an AwsCertManagerCert cannot state. */
public final class Checks {
    private static final String CLOUDFRONT_REGION = "us-east-1";
    private static final Claim VALIDATION_RECORD = Claim.newBuilder()
            .setWhat("validation record of")
            .setClash(Claim.Clash.WARN)
            .setInstead(
                    "Set keepValidationRecords on both. Otherwise removing one deletes the record, and the other is not renewed.")
            .build();

    private Checks() {}

    public static void run(AwsCertManagerCertSpec spec, Findings findings) {
        AwsChecks.run(spec.getBasics(), findings);
        String region = AwsChecks.region(spec.getBasics(), findings);
        if (spec.getForCloudFront() && !region.equals(CLOUDFRONT_REGION) && findings.isKnown("spec.region")) {
            findings.error(
                    spec.getBasics().getRegion().isEmpty() ? "spec.forCloudFront" : "spec.region",
                    "CloudFront takes certificates only from " + CLOUDFRONT_REGION + ", and this one "
                            + (region.isEmpty() ? "names no region" : "is in " + Excerpt.quote(region)),
                    "Write region: " + CLOUDFRONT_REGION + ".");
        }
        if (Names.areValidatedByDns(spec)) {
            findings.onceLinked((neighbours, linked) -> checkNames(spec, neighbours, linked));
        }
    }

    private static void checkNames(AwsCertManagerCertSpec spec, Neighbours neighbours, Findings findings) {
        Map<String, String> paths = new LinkedHashMap<>();
        paths.put(Names.validated(spec.getPrimaryDomainName()), "spec.primaryDomainName");
        for (int i = 0; i < spec.getAlternateDomainNamesCount(); i++) {
            paths.putIfAbsent(Names.validated(spec.getAlternateDomainNames(i)), "spec.alternateDomainNames[" + i + "]");
        }
        StringOrRef zoneId = spec.getRoute53HostedZoneId();
        paths.forEach((domain, path) -> {
            neighbours
                    .fieldOf(zoneId, "zone_name")
                    .filter(zone -> !DnsNames.isWithin(domain, zone))
                    .ifPresent(zone -> findings.error(
                            path,
                            Excerpt.quote(domain) + " is outside the zone " + Excerpt.quote(zone)
                                    + ", so it would never be validated",
                            "Check its spelling, or give it a certificate of its own, with its own zone."));
            findings.add(new Holding(
                    true,
                    VALIDATION_RECORD,
                    List.of(zoneId, Holding.text(domain)),
                    path,
                    findings.manifest().spanOf(FieldPath.parse(path)),
                    spec.getKeepValidationRecords() ? "a record that stays" : ""));
        });
    }
}
