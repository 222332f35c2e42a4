package dev.plinth.aws.common.types;

import dev.plinth.runtime.provider.ResourceType;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The types of an organization. */
final class OrganizationTypes {
    static final List<ResourceType> ALL = List.of(
            new ResourceType("aws:organizations/account:Account", "name", "email", "roleName") {
                @Override
                public Map<String, Object> outputs(String id, Map<String, @Nullable Object> inputs) {
                    return Map.of("arn", AwsTypes.simulatedArnInOrganization("account", id), "status", "ACTIVE");
                }
            },
            new ResourceType("aws:organizations/organizationalUnit:OrganizationalUnit", "parentId") {
                @Override
                public Map<String, Object> outputs(String id, Map<String, @Nullable Object> inputs) {
                    return Map.of("arn", AwsTypes.simulatedArnInOrganization("ou", id));
                }
            });

    private OrganizationTypes() {}
}
