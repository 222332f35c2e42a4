package dev.plinth.aws.ecrrepo.module;

import dev.plinth.aws.ecrrepo.AwsEcrRepoSpec;
import dev.plinth.core.kind.Verdicts;

/** Refuses the one change that the provider would pass over in silence. */
public final class ChangeChecks {
    private ChangeChecks() {}

    public static void run(AwsEcrRepoSpec before, AwsEcrRepoSpec after, Verdicts verdicts) {
        if (before.hasKmsKeyId()
                && !after.hasKmsKeyId()
                && !verdicts.destroysAny("spec.repositoryName", "spec.encryptionType", "spec.region")) {
            verdicts.refuse(
                    "spec.kmsKeyId",
                    "cannot be made: the repository would keep its key",
                    "Keep kmsKeyId. Or create a second repository, and copy the images.");
        }
    }
}
