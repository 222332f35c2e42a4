package dev.plinth.aws.cloudwatchloggroup.module;

import dev.plinth.aws.cloudwatchloggroup.AwsCloudwatchLogGroupSpec;
import dev.plinth.aws.common.AwsChecks;
import dev.plinth.core.manifest.Findings;

/** What the rules of an AwsCloudwatchLogGroup cannot state, because it takes the metadata or the environment. */
public final class Checks {
    private Checks() {}

    public static void run(AwsCloudwatchLogGroupSpec spec, Findings findings) {
        AwsChecks.run(spec.getBasics(), findings);
    }
}
