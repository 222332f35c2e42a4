package dev.plinth.aws.vpc.module;

import dev.plinth.aws.common.AwsChecks;
import dev.plinth.aws.common.Zones;
import dev.plinth.aws.vpc.AwsVpcSpec;
import dev.plinth.core.manifest.Findings;
import dev.plinth.core.syntax.AddressRange;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Which ranges AWS lets a VPC have, and have together. */
public final class Checks {
    private static final List<String> RESERVED = List.of("0.0.0.0/8", "127.0.0.0/8", "169.254.0.0/16", "224.0.0.0/4");
    private static final List<String> PRIVATE = List.of("10.0.0.0/8", "172.16.0.0/12", "192.168.0.0/16");

    private Checks() {}

    public static void run(AwsVpcSpec spec, Findings findings) {
        AwsChecks.run(spec.getBasics(), findings);
        Zones.checkBorderGroup(
                spec.getIpv6CidrBlockNetworkBorderGroup(),
                spec.getBasics(),
                "spec.ipv6CidrBlockNetworkBorderGroup",
                findings);
        checkUsable(spec.getCidrBlock(), "spec.cidrBlock", findings);
        if (!findings.isKnown("spec.cidrBlock") || !findings.isKnown("spec.secondaryIpv4CidrBlocks")) {
            return;
        }
        List<String> earlier = new ArrayList<>(List.of(spec.getCidrBlock()));
        for (int i = 0; i < spec.getSecondaryIpv4CidrBlocksCount(); i++) {
            String range = spec.getSecondaryIpv4CidrBlocks(i);
            String path = "spec.secondaryIpv4CidrBlocks[" + i + "]";
            checkUsable(range, path, findings);
            checkGoesWith(spec.getCidrBlock(), range, path, findings);
            overlapping(earlier, range)
                    .ifPresent(other -> findings.error(
                            path, range + " overlaps the VPC's " + other, "Choose a range that is free."));
            earlier.add(range);
        }
    }

    static Optional<String> overlapping(List<String> ranges, String range) {
        return ranges.stream()
                .filter(other -> AddressRange.overlap(range, other))
                .findFirst();
    }

    private static void checkUsable(String range, String path, Findings findings) {
        overlapping(RESERVED, range)
                .ifPresent(reserved -> findings.error(
                        path, "AWS allows no VPC in " + reserved, "Choose a private range, such as 10.0.0.0/16."));
    }

    private static void checkGoesWith(String first, String range, String path, Findings findings) {
        overlapping(PRIVATE, range)
                .filter(block -> AddressRange.parse(first).isPresent() && !AddressRange.isWithin(first, block))
                .ifPresent(block -> findings.error(
                        path,
                        "AWS adds a range of " + block + " only to a VPC whose cidrBlock is in it too",
                        "Choose one from the same private block as " + first + ", or from 100.64.0.0/10."));
    }
}
