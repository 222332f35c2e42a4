package dev.plinth.aws.ekscluster.module;

import dev.plinth.aws.common.AwsChecks;
import dev.plinth.aws.ekscluster.AwsEksClusterSpec;
import dev.plinth.core.manifest.Findings;

/** What the proto's rules cannot state. */
public final class Checks {
    private Checks() {}

    public static void run(AwsEksClusterSpec spec, Findings findings) {
        AwsChecks.run(spec.getBasics(), findings);
        String region = AwsChecks.region(spec.getBasics(), findings);
        String[] key = spec.getKmsKeyArn().getValue().split(":", -1);
        if (!region.isEmpty() && key.length > 3 && !key[3].isEmpty() && !key[3].equals(region)) {
            findings.error(
                    "spec.kmsKeyArn",
                    "the key is in " + key[3] + ", but the cluster is in " + region,
                    "Use a key of the cluster's region.");
        }
    }
}
