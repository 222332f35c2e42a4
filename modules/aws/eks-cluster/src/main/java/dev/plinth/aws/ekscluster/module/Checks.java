package dev.plinth.aws.ekscluster.module;

import dev.plinth.aws.common.AwsChecks;
import dev.plinth.aws.common.Vpcs;
import dev.plinth.aws.ekscluster.AwsEksClusterSpec;
import dev.plinth.core.manifest.Findings;
import dev.plinth.v1.StringOrRef;

/** What the proto's rules cannot state. */
public final class Checks {
    private Checks() {}

    public static void run(AwsEksClusterSpec spec, Findings findings) {
        AwsChecks.run(spec.getBasics(), findings);
        spec.getSubnetIdsList().stream()
                .filter(StringOrRef::hasValueFrom)
                .findFirst()
                .ifPresent(subnet -> findings.onceLinked((neighbours, linked) ->
                        new Vpcs(neighbours, linked).expectDns("an EKS cluster", "spec.subnetIds", subnet, "vpc_id")));
    }
}
