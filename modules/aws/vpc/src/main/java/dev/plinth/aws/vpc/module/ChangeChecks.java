package dev.plinth.aws.vpc.module;

import dev.plinth.aws.vpc.AwsVpcSpec;
import dev.plinth.core.kind.Verdicts;
import java.util.List;

/** Refuses the changes to a VPC's ranges that would fail halfway, or do nothing. */
public final class ChangeChecks {
    private ChangeChecks() {}

    public static void run(AwsVpcSpec before, AwsVpcSpec after, Verdicts verdicts) {
        if (verdicts.destroysAny("spec", "environment")) {
            return;
        }
        List<String> old = before.getSecondaryIpv4CidrBlocksList();
        for (String range : after.getSecondaryIpv4CidrBlocksList()) {
            // The engine creates before it deletes.
            Checks.overlapping(old, range)
                    .filter(other -> !other.equals(range))
                    .ifPresent(other -> verdicts.refuse(
                            "spec.secondaryIpv4CidrBlocks",
                            "cannot be made in one step: " + range + " overlaps " + other,
                            "First deploy it without " + other + "."));
        }
        if (!before.getIpv6IpamPoolId().isEmpty()
                && before.getIpv6IpamPoolId().equals(after.getIpv6IpamPoolId())
                && after.getIpv6CidrBlock().isEmpty()) {
            verdicts.refuse(
                    "spec.ipv6NetmaskLength",
                    "cannot be made: the VPC keeps the IPv6 range that it has",
                    "First deploy it without ipv6IpamPoolId, which gives that range up.");
        }
    }
}
