package dev.plinth.aws.iamrole.module;

import dev.plinth.aws.common.PolicyDocument;
import dev.plinth.aws.iamrole.AwsIamRoleSpec;
import dev.plinth.core.kind.Verdicts;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Guards a role's opening to anyone, and the loss of its instance profile. */
public final class ChangeChecks {
    private ChangeChecks() {}

    public static void run(AwsIamRoleSpec before, AwsIamRoleSpec after, Verdicts verdicts) {
        if (Stream.of(before, after).map(AwsIamRoleSpec::getPath).allMatch(Set.of("", "/")::contains)) {
            verdicts.allow("spec.path");
        }
        if (Trust.hasInstanceProfile(before) && !Trust.hasInstanceProfile(after)) {
            List.of("spec.instanceProfile", "spec.trustedServices", "spec.trustPolicy")
                    .forEach(path -> verdicts.guard(
                            path,
                            "deletes the instance profile, and its instances lose their credentials",
                            "Keep it with instanceProfile: true."));
        }
        PolicyDocument.guardOpening(
                before.getTrustPolicy(),
                after.getTrustPolicy(),
                "spec.trustPolicy",
                "lets anyone assume the role",
                verdicts);
    }
}
