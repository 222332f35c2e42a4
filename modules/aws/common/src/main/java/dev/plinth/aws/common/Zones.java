package dev.plinth.aws.common;

import dev.plinth.core.diagnostic.Excerpt;
import dev.plinth.core.manifest.Findings;
import java.util.regex.Pattern;

/** Checks that a zone, or a group of zones, belongs to a manifest's region. */
public final class Zones {
    /** A region and a letter, or a region and the rest of a Local Zone's or a Wavelength Zone's name. */
    private static final Pattern ZONE = Pattern.compile("[a-z]+(-[a-z]+)+-[0-9]+([a-z]|-[a-z0-9-]*[0-9][a-z]?)");

    private Zones() {}

    public static void check(String zone, AwsRegional basics, String path, Findings findings) {
        String region = knownRegion(basics, findings);
        String hint = "Write one such as " + (region.isEmpty() ? "eu-west-1" : region) + "a.";
        if (!ZONE.matcher(zone).matches()) {
            findings.error(path, Excerpt.quote(zone) + " is not the name of a zone", hint);
        } else if (!isIn(region, zone)) {
            findings.error(path, Excerpt.quote(zone) + " is not a zone of " + describe(region, basics), hint);
        }
    }

    /** A network border group has the name of its region, or of its Local Zones without their letter. It may be empty. */
    public static void checkBorderGroup(String group, AwsRegional basics, String path, Findings findings) {
        String region = knownRegion(basics, findings);
        if (!group.isEmpty() && !isIn(region, group)) {
            findings.error(
                    path,
                    Excerpt.quote(group) + " is not a border group of " + describe(region, basics),
                    "Leave it out, unless the addresses are for a Local Zone.");
        }
    }

    private static String knownRegion(AwsRegional basics, Findings findings) {
        return findings.isKnown("spec.region") ? AwsChecks.region(basics, findings) : "";
    }

    /** A region that only a variable or an output names may be any. */
    private static boolean isIn(String region, String place) {
        return region.isEmpty() || place.matches(Pattern.quote(region) + "([^0-9].*)?");
    }

    private static String describe(String region, AwsRegional basics) {
        return (basics.getRegion().isEmpty() ? "the environment's region " : "the region ") + Excerpt.quote(region);
    }
}
