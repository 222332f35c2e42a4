package dev.plinth.aws.common.types;

import dev.plinth.core.syntax.Data;
import dev.plinth.runtime.provider.ResourceType;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The types of IAM. */
final class IamTypes {
    static final List<ResourceType> ALL = List.of(
            new ResourceType("aws:iam/role:Role", "name") {
                @Override
                public Map<String, Object> outputs(String id, Map<String, @Nullable Object> inputs) {
                    return Map.of(
                            "arn", AwsTypes.simulatedArn("iam", "role/" + id + "/" + Data.textAt(inputs, "name")));
                }
            },
            new ResourceType(AwsTypes.ATTACHMENT, "role", "policyArn"));

    private IamTypes() {}
}
