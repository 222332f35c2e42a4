package dev.plinth.aws.common;

import dev.plinth.core.syntax.Data;
import dev.plinth.runtime.sandbox.Simulation;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** What the sandbox pretends about AWS. Every caller manages the same simulated organization. */
public final class AwsSimulation implements Simulation {
    private static final String PROVIDER = "pulumi:providers:aws";
    private static final String INSTANCE = "aws:rds/instance:Instance";
    private static final String SUBNET_GROUP = "aws:rds/subnetGroup:SubnetGroup";
    private static final String SECURITY_GROUP = "aws:ec2/securityGroup:SecurityGroup";
    private static final String VPC = "aws:ec2/vpc:Vpc";
    private static final String BUCKET = "aws:s3/bucketV2:BucketV2";
    private static final String ROLE = "aws:iam/role:Role";
    private static final String ATTACHMENT = "aws:iam/rolePolicyAttachment:RolePolicyAttachment";
    private static final String ACCOUNT = "aws:organizations/account:Account";
    private static final String UNIT = "aws:organizations/organizationalUnit:OrganizationalUnit";
    private static final String GET_ORGANIZATION = "aws:organizations/getOrganization:getOrganization";
    private static final String GET_CALLER_IDENTITY = "aws:index/getCallerIdentity:getCallerIdentity";

    private static final String CALLER = "000000000000";
    private static final String ORGANIZATION = "o-simulated";
    private static final String ROOT = "r-simulated";
    private static final int BUCKET_SUFFIX_LENGTH = 26;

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
        return List.of(SECURITY_GROUP, ATTACHMENT).contains(type) || BucketParts.include(type);
    }

    @Override
    public Map<String, Object> outputs(String type, String id, Map<String, @Nullable Object> inputs) {
        return switch (type) {
            case INSTANCE -> Map.of("address", id + ".simulated.invalid");
            case SUBNET_GROUP -> Map.of("name", Data.textAt(inputs, "namePrefix") + id);
            case BUCKET -> bucket(id, inputs);
            case VPC -> Map.of("arn", arn("ec2", "vpc/" + id));
            case ROLE -> Map.of("arn", arn("iam", "role/" + id + "/" + Data.textAt(inputs, "name")));
            case ACCOUNT -> Map.of("arn", inOrganization("account", id), "status", "ACTIVE");
            case UNIT -> Map.of("arn", inOrganization("ou", id));
            default -> Map.of();
        };
    }

    @Override
    public Optional<Map<String, Object>> invoke(String function, Map<String, @Nullable Object> arguments) {
        return switch (function) {
            case GET_ORGANIZATION -> Optional.of(organization());
            case GET_CALLER_IDENTITY ->
                Optional.of(Map.of(
                        "id", CALLER, "accountId", CALLER, "arn", arn("iam", "user/simulated"), "userId", "SIMULATED"));
            default -> Optional.empty();
        };
    }

    @Override
    public List<String> replacing(
            String type, Map<String, @Nullable Object> before, Map<String, @Nullable Object> after) {
        return switch (type) {
            // Outside a live run the region may be absent, so its first mention moves nothing.
            case PROVIDER -> before.containsKey("region") ? Simulation.changed(before, after, "region") : List.of();
            case INSTANCE ->
                Simulation.changed(
                        before, after, "engine", "dbName", "username", "storageEncrypted", "identifierPrefix");
            case SUBNET_GROUP -> Simulation.changed(before, after, "namePrefix");
            case SECURITY_GROUP -> Simulation.changed(before, after, "description", "vpcId");
            case BUCKET -> Simulation.changed(before, after, "bucket", "bucketPrefix");
            case VPC -> Simulation.changed(before, after, "cidrBlock");
            case ROLE -> Simulation.changed(before, after, "name");
            case ATTACHMENT -> Simulation.changed(before, after, "role", "policyArn");
            case ACCOUNT -> Simulation.changed(before, after, "name", "email", "roleName");
            case UNIT -> Simulation.changed(before, after, "parentId");
            default -> isPartOfBucket(type) ? Simulation.changed(before, after, "bucket") : List.of();
        };
    }

    /** The real provider asks for it whenever the program chose the name, even a new one, and for an attachment. */
    @Override
    public boolean deletesBeforeReplacing(String type, Map<String, @Nullable Object> inputs) {
        return type.equals(ATTACHMENT) || inputs.containsKey(type.equals(BUCKET) ? "bucket" : "name");
    }

    @Override
    public Optional<String> uniqueName(String type, Map<String, @Nullable Object> inputs) {
        return type.equals(BUCKET) ? text(inputs, "bucket") : Optional.empty();
    }

    @Override
    public Optional<String> owner(String type, Map<String, @Nullable Object> state) {
        return isPartOfBucket(type) ? text(state, "bucket") : Optional.empty();
    }

    private static boolean isPartOfBucket(String type) {
        return type.startsWith("aws:s3/") && !type.equals(BUCKET);
    }

    private static Optional<String> text(Map<String, @Nullable Object> values, String key) {
        return Optional.of(Data.textAt(values, key)).filter(text -> !text.isEmpty());
    }

    private static Map<String, Object> bucket(String id, Map<String, @Nullable Object> inputs) {
        String name = inputs.containsKey("bucket")
                ? Data.textAt(inputs, "bucket")
                : Data.textAt(inputs, "bucketPrefix") + id.substring(0, BUCKET_SUFFIX_LENGTH);
        return Map.of(
                "bucket",
                name,
                "arn",
                "arn:aws:s3:::" + name,
                "bucketRegionalDomainName",
                name + ".s3.simulated.invalid",
                "hostedZoneId",
                "SIMULATED");
    }

    /** The SDK refuses a result that lacks any of these. */
    private static Map<String, Object> organization() {
        Map<String, Object> root =
                Map.of("id", ROOT, "arn", inOrganization("root", ROOT), "name", "Root", "policyTypes", List.of());
        Map<String, Object> organization = new TreeMap<>(Map.of(
                "id",
                ORGANIZATION,
                "arn",
                arn("organizations", "organization/" + ORGANIZATION),
                "featureSet",
                "ALL",
                "masterAccountId",
                CALLER,
                "masterAccountArn",
                inOrganization("account", CALLER),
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

    private static String inOrganization(String type, String id) {
        return arn("organizations", type + "/" + ORGANIZATION + "/" + id);
    }

    private static String arn(String service, String resource) {
        return "arn:aws:" + service + "::" + CALLER + ":" + resource;
    }
}
