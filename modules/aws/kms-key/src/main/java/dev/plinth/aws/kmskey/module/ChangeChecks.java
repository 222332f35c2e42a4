package dev.plinth.aws.kmskey.module;

import dev.plinth.aws.common.PolicyDocument;
import dev.plinth.aws.kmskey.AwsKmsKeySpec;
import dev.plinth.core.kind.Verdicts;

/** Guards a key's opening to anyone, and lets its usage be written out. */
public final class ChangeChecks {
    private ChangeChecks() {}

    public static void run(AwsKmsKeySpec before, AwsKmsKeySpec after, Verdicts verdicts) {
        if (KeySorts.usageOf(before).equals(KeySorts.usageOf(after))) {
            verdicts.allow("spec.keyUsage");
        }
        PolicyDocument.guardOpening(
                before.getPolicy(), after.getPolicy(), "spec.policy", "lets anyone use the key", verdicts);
    }
}
