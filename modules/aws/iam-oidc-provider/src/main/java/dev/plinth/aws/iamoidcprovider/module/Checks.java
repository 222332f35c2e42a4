package dev.plinth.aws.iamoidcprovider.module;

import dev.plinth.aws.common.AwsChecks;
import dev.plinth.aws.iamoidcprovider.AwsIamOidcProviderSpec;
import dev.plinth.core.manifest.Findings;

/** The region and tags of an AwsIamOidcProvider. */
public final class Checks {
    private Checks() {}

    public static void run(AwsIamOidcProviderSpec spec, Findings findings) {
        AwsChecks.run(spec.getBasics(), findings);
    }
}
