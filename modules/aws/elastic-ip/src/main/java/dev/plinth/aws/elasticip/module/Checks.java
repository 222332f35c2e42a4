package dev.plinth.aws.elasticip.module;

import dev.plinth.aws.common.AwsChecks;
import dev.plinth.aws.common.Zones;
import dev.plinth.aws.elasticip.AwsElasticIpSpec;
import dev.plinth.core.manifest.Findings;

/** Checks where an AwsElasticIp is. */
public final class Checks {
    private Checks() {}

    public static void run(AwsElasticIpSpec spec, Findings findings) {
        AwsChecks.run(spec.getBasics(), findings);
        Zones.checkBorderGroup(spec.getNetworkBorderGroup(), spec.getBasics(), "spec.networkBorderGroup", findings);
    }
}
