package dev.plinth.aws.common.types;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.plinth.core.syntax.Data;
import dev.plinth.runtime.provider.ResourceType;
import dev.plinth.runtime.provider.StoredResource;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The types of EKS. */
final class EksTypes {
    private static final String CLUSTER_NAME = "clusterName";
    private static final String SIMULATED_VERSION = "1.34";

    static final List<ResourceType> ALL = List.of(
            new Cluster(),
            new NodeGroup(),
            new Addon(),
            new Grant("aws:eks/accessEntry:AccessEntry", ":", List.of(CLUSTER_NAME, "principalArn"), "type"),
            new Grant(
                    "aws:eks/accessPolicyAssociation:AccessPolicyAssociation",
                    "#",
                    List.of(CLUSTER_NAME, "principalArn", "policyArn"),
                    "accessScope"));

    private EksTypes() {}

    /** The id that is made of these inputs, if all are given. */
    private static Optional<String> joined(Map<String, @Nullable Object> inputs, String separator, List<String> keys) {
        List<String> parts = keys.stream().map(key -> Data.textAt(inputs, key)).toList();
        return parts.contains("") ? Optional.empty() : Optional.of(String.join(separator, parts));
    }

    private static final class Cluster extends ResourceType {
        private static final String CREATOR_IS_ADMIN = "bootstrapClusterCreatorAdminPermissions";

        Cluster() {
            super(
                    "aws:eks/cluster:Cluster",
                    "name",
                    "roleArn",
                    "bootstrapSelfManagedAddons",
                    "accessConfig." + CREATOR_IS_ADMIN);
        }

        @Override
        public List<String> replacing(Map<String, @Nullable Object> before, Map<String, @Nullable Object> after) {
            List<String> causes = new ArrayList<>(super.replacing(before, after));
            if (before.get("encryptionConfig") != null && after.get("encryptionConfig") == null) {
                causes.add("encryptionConfig");
            }
            return causes;
        }

        @Override
        public Map<String, Object> outputs(String id, Map<String, @Nullable Object> inputs) {
            Map<String, @Nullable Object> network = Data.mapAt(inputs, "vpcConfig");
            network.put("clusterSecurityGroupId", "sg-" + id);
            Map<String, String> authority = Map.of("data", Base64.getEncoder().encodeToString(id.getBytes(UTF_8)));
            return Map.of(
                    "arn", AwsTypes.simulatedArn("eks", "cluster/" + Data.textAt(inputs, "name")),
                    "endpoint", "https://" + id + ".eks.simulated.invalid",
                    "certificateAuthorities", List.of(authority),
                    "identities",
                            List.of(Map.of(
                                    "oidcs", List.of(Map.of("issuer", "https://oidc.eks.simulated.invalid/id/" + id)))),
                    "version", text(inputs, "version").orElse(SIMULATED_VERSION),
                    "vpcConfig", network);
        }

        @Override
        public Optional<String> uniqueName(Map<String, @Nullable Object> inputs) {
            return text(inputs, "name");
        }

        @Override
        public Optional<String> idOf(Map<String, @Nullable Object> inputs) {
            return text(inputs, "name");
        }

        /** EKS never tells how a cluster was first set up, and the provider would replace it for either setting. */
        @Override
        public StoredResource asAdopted(StoredResource found, Map<String, @Nullable Object> wanted) {
            Map<String, @Nullable Object> access = Data.mapAt(found.outputs(), "accessConfig");
            access.put(CREATOR_IS_ADMIN, Data.at(wanted, "accessConfig", CREATOR_IS_ADMIN));
            Map<String, @Nullable Object> assumed = Data.mapAt(wanted);
            assumed.put("accessConfig", access);
            return found.assuming(assumed, Set.of("accessConfig", "bootstrapSelfManagedAddons"));
        }
    }

    private static final class NodeGroup extends ResourceType {
        NodeGroup() {
            super(
                    "aws:eks/nodeGroup:NodeGroup",
                    CLUSTER_NAME,
                    "nodeGroupName",
                    "nodeGroupNamePrefix",
                    "nodeRoleArn",
                    "subnetIds",
                    "instanceTypes",
                    "amiType",
                    "capacityType",
                    "diskSize",
                    "remoteAccess");
        }

        @Override
        public Map<String, Object> outputs(String id, Map<String, @Nullable Object> inputs) {
            String name = text(inputs, "nodeGroupName").orElse(Data.textAt(inputs, "nodeGroupNamePrefix") + id);
            return Map.of(
                    "nodeGroupName",
                    name,
                    "arn",
                    AwsTypes.simulatedArn("eks", "nodegroup/" + Data.textAt(inputs, CLUSTER_NAME) + "/" + name),
                    "resources",
                    List.of(Map.of(
                            "autoscalingGroups",
                            List.of(Map.of("name", "eks-" + name)),
                            "remoteAccessSecurityGroupId",
                            inputs.get("remoteAccess") == null ? "" : "sg-" + id)));
        }

        @Override
        public Optional<String> idOf(Map<String, @Nullable Object> inputs) {
            return joined(inputs, ":", List.of(CLUSTER_NAME, "nodeGroupName"));
        }

        /** A new minimum or maximum is sent with the stored count, which an autoscaler may have changed since. */
        @Override
        public boolean resendsStoredValues(StoredResource resource) {
            return true;
        }
    }

    private static final class Addon extends ResourceType {
        Addon() {
            super("aws:eks/addon:Addon", CLUSTER_NAME, "addonName");
        }

        @Override
        public Optional<String> idOf(Map<String, @Nullable Object> inputs) {
            return joined(inputs, ":", List.of(CLUSTER_NAME, "addonName"));
        }

        @Override
        public Set<String> neverRead() {
            return Set.of("preserve", "resolveConflictsOnCreate", "resolveConflictsOnUpdate");
        }

        /** With {@code preserve}, its software stays in the cluster. */
        @Override
        public boolean isSetting(StoredResource resource) {
            return Boolean.TRUE.equals(resource.inputs().get("preserve"));
        }
    }

    /** Lets a principal into a cluster. It holds nothing, and goes with the cluster. */
    private static final class Grant extends Setting {
        private final String separator;
        private final List<String> keys;

        Grant(String token, String separator, List<String> keys, String otherReplacingInput) {
            super(
                    token,
                    Stream.concat(keys.stream(), Stream.of(otherReplacingInput)).toArray(String[]::new));
            this.separator = separator;
            this.keys = keys;
        }

        @Override
        public Optional<String> ownerInput() {
            return Optional.of(CLUSTER_NAME);
        }

        @Override
        public Optional<String> idOf(Map<String, @Nullable Object> inputs) {
            return joined(inputs, separator, keys);
        }

        @Override
        public boolean isRemadeHarmlessly(StoredResource resource, List<String> causes) {
            return true;
        }
    }
}
