package dev.plinth.aws.secretsmanager.module;

import dev.plinth.aws.secretsmanager.AwsSecretsManagerSpec;
import dev.plinth.core.kind.Verdicts;

/** Judges the secrets' prefix, which may come from the metadata. */
public final class ChangeChecks {
    private ChangeChecks() {}

    public static void run(AwsSecretsManagerSpec before, AwsSecretsManagerSpec after, Verdicts verdicts) {
        if (before.getExactNames() && after.getExactNames()) {
            verdicts.allow("spec.namePrefix");
            return;
        }
        boolean staysTheSame = verdicts.manifests()
                .filter(both ->
                        SecretNames.startOf(before, both.before()).equals(SecretNames.startOf(after, both.after())))
                .isPresent();
        if (staysTheSame) {
            verdicts.allow("spec.namePrefix");
        } else if (after.getNamePrefix().isEmpty()) {
            verdicts.guard(
                    "metadata.id",
                    "gives every secret another name, and deletes the old ones",
                    "Set namePrefix to the prefix that they have.");
        }
    }
}
