package dev.plinth.aws.common;

import dev.plinth.core.diagnostic.Excerpt;
import dev.plinth.core.diagnostic.Suggestions;
import dev.plinth.core.manifest.Findings;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The regions that AWS has, and their partitions. */
public final class Regions {
    private static final List<String> KNOWN = List.of("""
            af-south-1 ap-east-1 ap-east-2 ap-northeast-1 ap-northeast-2 ap-northeast-3 ap-south-1 ap-south-2
            ap-southeast-1 ap-southeast-2 ap-southeast-3 ap-southeast-4 ap-southeast-5 ap-southeast-6 ap-southeast-7
            ca-central-1 ca-west-1 cn-north-1 cn-northwest-1 eu-central-1 eu-central-2 eu-isoe-west-1 eu-north-1
            eu-south-1 eu-south-2 eu-west-1 eu-west-2 eu-west-3 eusc-de-east-1 il-central-1 me-central-1 me-south-1
            mx-central-1 sa-east-1 us-east-1 us-east-2 us-west-1 us-west-2 us-gov-east-1 us-gov-west-1 us-iso-east-1
            us-iso-west-1 us-isob-east-1 us-isob-west-1 us-isof-east-1 us-isof-south-1""".split("\\s+", -1));

    private static final Pattern AREA_DIRECTION_NUMBER =
            Pattern.compile("(.+)-(?:central|east|west|(?:north|south)(?:east|west)?)-[1-9]");

    private static final Map<String, String> PARTITION_BY_AREA = Map.of(
            "cn", "aws-cn",
            "eu-isoe", "aws-iso-e",
            "eusc-de", "aws-eusc",
            "us-gov", "aws-us-gov",
            "us-iso", "aws-iso",
            "us-isob", "aws-iso-b",
            "us-isof", "aws-iso-f");

    static final String HOME = "us-east-1";

    private static final Map<String, String> HOME_BY_PARTITION =
            Map.of("aws", HOME, "aws-cn", "cn-northwest-1", "aws-us-gov", "us-gov-west-1");

    private Regions() {}

    /** The region in which the global services of this one's partition are reached. */
    static String home(String region) {
        return HOME_BY_PARTITION.getOrDefault(partition(region), region);
    }

    /** The second part of the region's ARNs. */
    public static String partition(String region) {
        return PARTITION_BY_AREA.getOrDefault(area(region), "aws");
    }

    /** The provider does not check regions. A name that AWS may have added since only draws a warning. */
    public static void check(String region, String path, Findings findings) {
        check(region, Excerpt.quote(region), path, findings);
    }

    /** For a field that may be left to the environment. */
    public static void checkOrDefault(String region, String path, Findings findings) {
        String inherited = findings.manifest().providers().getAws().getRegion();
        if (!region.isEmpty()) {
            check(region, path, findings);
        } else if (!inherited.isEmpty()) {
            check(inherited, "the environment's " + Excerpt.quote(inherited), path, findings);
        }
    }

    private static void check(String region, String subject, String path, Findings findings) {
        if (KNOWN.contains(region)) {
            return;
        }
        String hint = Suggestions.nearest(region, KNOWN)
                .map(near -> "Did you mean '" + near + "'?")
                .orElse("Write a region's code, such as us-west-2.");
        if (KNOWN.stream().map(Regions::area).anyMatch(area(region)::equals)) {
            findings.warning(path, subject + " is not a known AWS region", hint + " A newer region works too.");
        } else {
            findings.error(path, subject + " is not an AWS region", hint);
        }
    }

    private static String area(String region) {
        Matcher parts = AREA_DIRECTION_NUMBER.matcher(region);
        return parts.matches() ? parts.group(1) : "";
    }
}
