package dev.plinth.aws.kmskey.module;

import dev.plinth.aws.common.AwsChecks;
import dev.plinth.aws.common.PolicyDocument;
import dev.plinth.aws.common.Regions;
import dev.plinth.aws.kmskey.AwsKmsKeySpec;
import dev.plinth.core.manifest.Findings;

/** The policy of an AwsKmsKey, and what depends on its region. */
public final class Checks {
    private static final int MOST_POLICY_LENGTH = 32_768;
    private static final String ANY_ACCOUNT = "000000000000";
    private static final String DNSSEC_REGION = "us-east-1";

    private Checks() {}

    public static void run(AwsKmsKeySpec spec, Findings findings) {
        AwsChecks.run(spec.getBasics(), findings);
        String region = AwsChecks.region(spec.getBasics(), findings);
        if (spec.hasPolicy()) {
            PolicyDocument.of(spec.getPolicy()).check(PolicyDocument.Use.RESOURCE, "spec.policy", findings);
            new KeyPolicy(region, ANY_ACCOUNT).of(spec).checkLength(MOST_POLICY_LENGTH, "spec.policy", findings);
        }
        if (spec.getAllowRoute53Dnssec()
                && !region.isEmpty()
                && Regions.partition(region).equals("aws")
                && !region.equals(DNSSEC_REGION)) {
            findings.error(
                    spec.getBasics().getRegion().isEmpty() ? "spec.allowRoute53Dnssec" : "spec.region",
                    "Route 53 signs only with a key in " + DNSSEC_REGION + ", and this one is in " + region,
                    "Set region: " + DNSSEC_REGION + ".");
        }
    }
}
