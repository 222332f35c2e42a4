package dev.plinth.aws.common.types;

import dev.plinth.runtime.provider.ResourceType;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The types of a network. */
final class Ec2Types {
    static final List<ResourceType> ALL = List.of(
            new ResourceType("aws:ec2/vpc:Vpc", "cidrBlock") {
                @Override
                public Map<String, Object> outputs(String id, Map<String, @Nullable Object> inputs) {
                    return Map.of("arn", AwsTypes.simulatedArn("ec2", "vpc/" + id));
                }
            },
            new ResourceType("aws:ec2/securityGroup:SecurityGroup", "description", "vpcId"));

    private Ec2Types() {}
}
