package dev.plinth.aws.iamrole.module;

import dev.plinth.aws.common.AwsChecks;
import dev.plinth.aws.common.PolicyDocument;
import dev.plinth.aws.iamrole.AwsIamRoleSpec;
import dev.plinth.core.manifest.Findings;
import dev.plinth.core.schema.FieldPath;
import java.util.HashSet;
import java.util.Set;

/** The policies of an AwsIamRole, and IAM's quotas. One that an account can have raised draws only a warning. */
public final class Checks {
    private static final int USUAL_TRUST_LENGTH = 2048;
    private static final int MOST_TRUST_LENGTH = 8192;
    private static final int MOST_INLINE_LENGTH = 10_240;
    private static final int USUAL_ATTACHMENTS = 10;

    private Checks() {}

    public static void run(AwsIamRoleSpec spec, Findings findings) {
        AwsChecks.run(spec.getBasics(), findings);
        trust(spec, findings);
        inlinePolicies(spec, findings);
        attachments(spec, findings);
    }

    private static void trust(AwsIamRoleSpec spec, Findings findings) {
        String path = "spec.trustPolicy";
        if (spec.hasTrustPolicy()) {
            PolicyDocument.of(spec.getTrustPolicy()).check(PolicyDocument.Use.TRUST, path, findings);
        }
        PolicyDocument whole =
                Trust.of(spec, spec.getServiceAccount().getOidcProvider().getValue());
        whole.checkLength(MOST_TRUST_LENGTH, path, findings);
        int length = whole.toJson().length();
        if (length > USUAL_TRUST_LENGTH && length <= MOST_TRUST_LENGTH) {
            findings.warning(
                    path,
                    "the trust policy comes to " + length + " characters, and IAM allows " + USUAL_TRUST_LENGTH
                            + " by default",
                    "Shorten it, or raise the account's quota 'Role trust policy length'.");
        }
    }

    private static void inlinePolicies(AwsIamRoleSpec spec, Findings findings) {
        FieldPath path = FieldPath.parse("spec.inlinePolicies");
        spec.getInlinePoliciesMap()
                .forEach((name, policy) -> PolicyDocument.of(policy)
                        .check(PolicyDocument.Use.IDENTITY, path.key(name).toString(), findings));
        int length = spec.getInlinePoliciesMap().values().stream()
                .mapToInt(policy ->
                        PolicyDocument.of(policy).toJson().replace(" ", "").length())
                .sum();
        if (length > MOST_INLINE_LENGTH) {
            findings.error(
                    path.toString(),
                    "the inline policies come to " + length + " characters together, and IAM allows "
                            + MOST_INLINE_LENGTH,
                    "Use wildcards, or move some statements to a managed policy.");
        }
    }

    private static void attachments(AwsIamRoleSpec spec, Findings findings) {
        String path = "spec.managedPolicyArns";
        if (spec.getManagedPolicyArnsCount() > USUAL_ATTACHMENTS) {
            findings.warning(
                    path,
                    "IAM attaches at most " + USUAL_ATTACHMENTS + " policies to a role by default",
                    "Make some of them inline, or raise the account's quota 'Managed policies per role'.");
        }
        Set<String> seen = new HashSet<>();
        for (int i = 0; i < spec.getManagedPolicyArnsCount(); i++) {
            if (!seen.add(LogicalNames.ofAttachment(spec.getManagedPolicyArns(i)))) {
                findings.error(
                        path + "[" + i + "]",
                        "an earlier ARN has the same account and name, so only one of the two can exist",
                        "Keep the one with the policy's own path.");
            }
        }
    }
}
