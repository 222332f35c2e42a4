package dev.plinth.aws.common;

import dev.plinth.aws.common.types.AwsTypes;
import dev.plinth.core.syntax.Data;
import dev.plinth.runtime.provider.ResourceTypes;
import dev.plinth.runtime.sandbox.Simulation;
import dev.plinth.runtime.sandbox.SimulationByType;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** What the sandbox pretends about AWS. Every caller manages the same simulated organization. */
public final class AwsSimulation implements SimulationByType {
    private static final String PROVIDER = "pulumi:providers:aws";
    private static final String BUCKET = "aws:s3/bucketV2:BucketV2";
    private static final String GET_ORGANIZATION = "aws:organizations/getOrganization:getOrganization";
    private static final String GET_CALLER_IDENTITY = "aws:index/getCallerIdentity:getCallerIdentity";

    private static final String CALLER = AwsTypes.SIMULATED_ACCOUNT;
    private static final String ORGANIZATION = AwsTypes.SIMULATED_ORGANIZATION;
    private static final String ROOT = "r-simulated";

    @Override
    public ResourceTypes types() {
        return AwsTypes.ALL;
    }

    // The release declared this here, and its signatures are kept.
    @Override
    public Map<String, Object> outputs(String type, String id, Map<String, @Nullable Object> inputs) {
        return SimulationByType.super.outputs(type, id, inputs);
    }

    @Override
    public String pulumiPackage() {
        return "aws";
    }

    @Override
    public String pluginVersion() {
        return AwsProvider.PLUGIN_VERSION;
    }

    @Override
    public boolean simulates(String type) {
        return types().has(type) || BucketParts.include(type);
    }

    @Override
    public Optional<Map<String, Object>> invoke(String function, Map<String, @Nullable Object> arguments) {
        return switch (function) {
            case GET_ORGANIZATION -> Optional.of(organization());
            case GET_CALLER_IDENTITY ->
                Optional.of(Map.of(
                        "id",
                        CALLER,
                        "accountId",
                        CALLER,
                        "arn",
                        AwsTypes.simulatedArn("iam", "user/simulated"),
                        "userId",
                        "SIMULATED"));
            default -> Optional.empty();
        };
    }

    @Override
    public List<String> replacing(
            String type, Map<String, @Nullable Object> before, Map<String, @Nullable Object> after) {
        if (type.equals(PROVIDER)) {
            // Outside a live run the region may be absent, so its first mention moves nothing.
            return before.containsKey("region") ? Simulation.changed(before, after, "region") : List.of();
        }
        return isPartOfBucket(type)
                ? Simulation.changed(before, after, "bucket")
                : types().get(type).replacing(before, after);
    }

    /** The real provider asks for it whenever the program chose the name, even a new one, and for an attachment. */
    @Override
    public boolean deletesBeforeReplacing(String type, Map<String, @Nullable Object> inputs) {
        return type.equals(AwsTypes.ATTACHMENT) || inputs.containsKey(isBucket(type) ? "bucket" : "name");
    }

    @Override
    public Optional<String> owner(String type, Map<String, @Nullable Object> state) {
        return (isPartOfBucket(type) ? Optional.of("bucket") : types().get(type).ownerInput())
                .map(input -> Data.textAt(state, input))
                .filter(id -> !id.isEmpty());
    }

    private static boolean isPartOfBucket(String type) {
        return type.startsWith("aws:s3/") && !isBucket(type);
    }

    private static boolean isBucket(String type) {
        return type.equals(BUCKET) || type.equals("aws:s3/bucket:Bucket");
    }

    /** The SDK refuses a result that lacks any of these. */
    private static Map<String, Object> organization() {
        Map<String, Object> root = Map.of(
                "id",
                ROOT,
                "arn",
                AwsTypes.simulatedArnInOrganization("root", ROOT),
                "name",
                "Root",
                "policyTypes",
                List.of());
        Map<String, Object> organization = new TreeMap<>(Map.of(
                "id",
                ORGANIZATION,
                "arn",
                AwsTypes.simulatedArn("organizations", "organization/" + ORGANIZATION),
                "featureSet",
                "ALL",
                "masterAccountId",
                CALLER,
                "masterAccountArn",
                AwsTypes.simulatedArnInOrganization("account", CALLER),
                "masterAccountName",
                "simulated",
                "masterAccountEmail",
                "root@simulated.invalid",
                "roots",
                List.of(root)));
        List.of("accounts", "nonMasterAccounts", "awsServiceAccessPrincipals", "enabledPolicyTypes")
                .forEach(list -> organization.put(list, List.of()));
        return organization;
    }
}
