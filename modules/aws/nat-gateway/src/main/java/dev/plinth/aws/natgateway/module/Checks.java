package dev.plinth.aws.natgateway.module;

import dev.plinth.aws.common.AwsChecks;
import dev.plinth.aws.natgateway.AwsNatGatewaySpec;
import dev.plinth.core.manifest.Findings;
import dev.plinth.v1.StringOrRef;
import java.util.HashSet;
import java.util.Set;

/** Checks that a NAT gateway names each of its addresses once. */
public final class Checks {
    private Checks() {}

    public static void run(AwsNatGatewaySpec spec, Findings findings) {
        AwsChecks.run(spec.getBasics(), findings);
        Set<StringOrRef> seen = new HashSet<>(Set.of(spec.getAllocationId()));
        for (int i = 0; i < spec.getSecondaryAllocationIdsCount(); i++) {
            if (!seen.add(spec.getSecondaryAllocationIds(i))) {
                findings.error(
                        "spec.secondaryAllocationIds[" + i + "]",
                        "the gateway has this elastic IP already",
                        "Name each once.");
            }
        }
        int twin = spec.getSecondaryPrivateIpAddressesList().indexOf(spec.getPrivateIp());
        if (twin >= 0 && findings.isKnown("spec.privateIp")) {
            findings.error(
                    "spec.secondaryPrivateIpAddresses[" + twin + "]",
                    "this is the gateway's privateIp already",
                    "Name each address once.");
        }
    }
}
