package dev.plinth.aws.common;

import dev.plinth.core.syntax.Data;
import dev.plinth.runtime.sandbox.Simulation;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What the sandbox pretends about AWS. */
public final class AwsSimulation implements Simulation {
    private static final String INSTANCE = "aws:rds/instance:Instance";
    private static final String SUBNET_GROUP = "aws:rds/subnetGroup:SubnetGroup";
    private static final String SECURITY_GROUP = "aws:ec2/securityGroup:SecurityGroup";

    @Override
    public String pulumiPackage() {
        return "aws";
    }

    @Override
    public String pluginVersion() {
        return AwsProvider.PLUGIN_VERSION;
    }

    @Override
    public Map<String, Object> outputs(String type, String id, Map<String, @Nullable Object> inputs) {
        return switch (type) {
            case INSTANCE -> Map.of("address", id + ".simulated.invalid");
            case SUBNET_GROUP -> Map.of("name", Data.textAt(inputs, "namePrefix") + id);
            default -> Map.of();
        };
    }

    @Override
    public List<String> replacing(
            String type, Map<String, @Nullable Object> before, Map<String, @Nullable Object> after) {
        return switch (type) {
            case INSTANCE ->
                Simulation.changed(
                        before, after, "engine", "dbName", "username", "storageEncrypted", "identifierPrefix");
            case SUBNET_GROUP -> Simulation.changed(before, after, "namePrefix");
            case SECURITY_GROUP -> Simulation.changed(before, after, "description", "vpcId");
            default -> List.of();
        };
    }
}
