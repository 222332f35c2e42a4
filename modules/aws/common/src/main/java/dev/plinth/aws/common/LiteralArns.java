package dev.plinth.aws.common;

import dev.plinth.core.diagnostic.Excerpt;
import dev.plinth.core.manifest.Findings;
import dev.plinth.v1.StringOrRef;

/** Checks an ARN that a manifest writes out. A reference is checked through the {@code confined_to} of its output. */
public final class LiteralArns {
    private LiteralArns() {}

    /** Passes whatever is no ARN, and any ARN while the manifest's region is not known. */
    public static void requireSameRegion(StringOrRef arn, String path, AwsRegional basics, Findings findings) {
        String own = AwsChecks.region(basics, findings);
        String[] parts = arn.getValue().split(":", 6);
        boolean hasRegion = parts.length == 6 && parts[0].equals("arn") && !parts[3].isEmpty();
        if (hasRegion && !own.isEmpty() && !own.equals(parts[3]) && findings.isKnown("spec.region")) {
            findings.error(
                    path,
                    "this ARN is in " + Excerpt.quote(parts[3]) + ", and cannot be used in " + Excerpt.quote(own),
                    "Name one in the manifest's region.");
        }
    }
}
