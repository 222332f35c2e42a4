package dev.plinth.aws.common.types;

import dev.plinth.core.syntax.Data;
import dev.plinth.runtime.plan.Plan;
import dev.plinth.runtime.provider.ResourceType;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The types of IAM. */
final class IamTypes {
    static final List<ResourceType> ALL = List.of(
            // It has no uniqueName and no idOf: a landing zone gives one name to a role in each of its accounts, and
            // cannot look into an account before it has that.
            new ResourceType("aws:iam/role:Role", "name", "path") {
                @Override
                public Map<String, Object> outputs(String id, Map<String, @Nullable Object> inputs) {
                    return Map.of(
                            "arn", AwsTypes.simulatedArn("iam", "role/" + id + "/" + Data.textAt(inputs, "name")));
                }
            },
            new PolicyOfRole(AwsTypes.ATTACHMENT, "/", "policyArn"),
            new PolicyOfRole("aws:iam/rolePolicy:RolePolicy", ":", "name"),
            new ResourceType("aws:iam/instanceProfile:InstanceProfile", "name", "path") {
                @Override
                public Map<String, Object> outputs(String id, Map<String, @Nullable Object> inputs) {
                    return Map.of(
                            "arn", AwsTypes.simulatedArn("iam", "instance-profile/" + Data.textAt(inputs, "name")));
                }

                @Override
                public Optional<String> idOf(Map<String, @Nullable Object> inputs) {
                    return known(inputs, "name");
                }
            },
            new ResourceType("aws:iam/openIdConnectProvider:OpenIdConnectProvider", "url") {
                @Override
                public Map<String, Object> outputs(String id, Map<String, @Nullable Object> inputs) {
                    String issuer = Data.textAt(inputs, "url").replaceFirst("^https://", "");
                    return Map.of("arn", AwsTypes.simulatedArn("iam", "oidc-provider/" + issuer));
                }
            });

    private IamTypes() {}

    private static Optional<String> known(Map<String, @Nullable Object> inputs, String key) {
        return Optional.of(Data.textAt(inputs, key)).filter(text -> !text.isEmpty() && !text.equals(Plan.UNKNOWN));
    }

    /** It is no part in the engine's sense, since IAM deletes a role only once it has no policies. */
    private static final class PolicyOfRole extends Setting {
        private final String separator;
        private final String policyInput;

        PolicyOfRole(String token, String separator, String policyInput) {
            super(token, "role", policyInput);
            this.separator = separator;
            this.policyInput = policyInput;
        }

        @Override
        public Optional<String> idOf(Map<String, @Nullable Object> inputs) {
            return known(inputs, "role")
                    .flatMap(role -> known(inputs, policyInput).map(policy -> role + separator + policy));
        }
    }
}
