package dev.plinth.aws.internetgateway.module;

import dev.plinth.aws.common.AwsChecks;
import dev.plinth.aws.internetgateway.AwsInternetGatewaySpec;
import dev.plinth.core.manifest.Findings;

/** The checks of an AwsInternetGateway's region and tags. */
public final class Checks {
    private Checks() {}

    public static void run(AwsInternetGatewaySpec spec, Findings findings) {
        AwsChecks.run(spec.getBasics(), findings);
    }
}
