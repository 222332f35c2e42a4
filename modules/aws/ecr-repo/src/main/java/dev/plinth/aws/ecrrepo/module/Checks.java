package dev.plinth.aws.ecrrepo.module;

import dev.plinth.aws.common.AwsChecks;
import dev.plinth.aws.ecrrepo.AwsEcrRepoSpec;
import dev.plinth.core.manifest.Findings;

/** What the rules of an AwsEcrRepo cannot state, because it takes the metadata or the environment. */
public final class Checks {
    private Checks() {}

    public static void run(AwsEcrRepoSpec spec, Findings findings) {
        AwsChecks.run(spec.getBasics(), findings);
        boolean hasOwnName = !spec.getRepositoryName().isEmpty();
        if ((hasOwnName ? spec.getRepositoryName() : findings.manifest().name()).length() < 2) {
            findings.error(
                    hasOwnName ? "spec.repositoryName" : "metadata.name",
                    "a repository's name has at least two characters",
                    "Give it a longer repositoryName.");
        }
    }
}
