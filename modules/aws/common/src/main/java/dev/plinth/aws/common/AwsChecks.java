package dev.plinth.aws.common;

import dev.plinth.core.manifest.Findings;
import java.util.Map;

/** The checks of a kind's region, tags and references. */
public final class AwsChecks {
    private AwsChecks() {}

    public static void run(AwsRegional basics, Findings findings) {
        run(basics.getRegion(), basics.getTagsMap(), findings);
        AwsReferences.checkKeyRegions(basics, findings);
    }

    public static void run(AwsGlobal basics, Findings findings) {
        run(basics.getRegion(), basics.getTagsMap(), findings);
    }

    /** The spec's region, or else its environment's. It is empty if a variable is to name it. */
    public static String region(AwsRegional basics, Findings findings) {
        return basics.getRegion().isEmpty()
                ? findings.manifest().providers().getAws().getRegion()
                : basics.getRegion();
    }

    private static void run(String region, Map<String, String> tags, Findings findings) {
        Regions.checkOrDefault(region, "spec.region", findings);
        AwsReferences.check(findings);
        Tags.checkWritten(tags, "spec.tags", findings);
        var unused = Tags.of(findings.manifest()).and(tags).checkCount("spec.tags", findings);
    }
}
