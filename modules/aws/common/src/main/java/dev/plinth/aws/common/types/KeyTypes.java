package dev.plinth.aws.common.types;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.plinth.core.syntax.Data;
import dev.plinth.runtime.provider.ResourceType;
import dev.plinth.runtime.provider.StoredResource;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** The types of KMS and Secrets Manager. */
final class KeyTypes {
    static final List<ResourceType> ALL = List.of(new Key(), new Alias(), new Secret(), new SecretVersion());

    private KeyTypes() {}

    /** The fields that take a key's ARN want a region in it, and a resource's inputs do not show theirs. */
    private static String regionalArn(String service, String resource) {
        return "arn:aws:" + service + ":xx-simulated-1:" + AwsTypes.SIMULATED_ACCOUNT + ":" + resource;
    }

    private static final class Key extends ResourceType {
        Key() {
            super("aws:kms/key:Key", "customerMasterKeySpec", "keyUsage");
        }

        @Override
        public Map<String, Object> outputs(String id, Map<String, @Nullable Object> inputs) {
            String keyId = UUID.nameUUIDFromBytes(id.getBytes(UTF_8)).toString();
            return Map.of("keyId", keyId, "arn", regionalArn("kms", "key/" + keyId));
        }

        @Override
        public Set<String> neverRead() {
            return Set.of("deletionWindowInDays", "bypassPolicyLockoutSafetyCheck");
        }

        @Override
        public Optional<String> keptAfterDeletion(StoredResource resource) {
            return Optional.of("the KMS key " + resource.id() + ", until its deletion window ends");
        }
    }

    private static final class Alias extends ResourceType {
        Alias() {
            super("aws:kms/alias:Alias", "name");
        }

        @Override
        public Map<String, Object> outputs(String id, Map<String, @Nullable Object> inputs) {
            return Map.of("arn", regionalArn("kms", Data.textAt(inputs, "name")));
        }

        @Override
        public Optional<String> idOf(Map<String, @Nullable Object> inputs) {
            return text(inputs, "name");
        }
    }

    private static final class Secret extends ResourceType {
        Secret() {
            super("aws:secretsmanager/secret:Secret", "name");
        }

        @Override
        public Map<String, Object> outputs(String id, Map<String, @Nullable Object> inputs) {
            return Map.of("arn", regionalArn("secretsmanager", "secret:" + Data.textAt(inputs, "name") + "-SIMULA"));
        }

        @Override
        public Set<String> neverRead() {
            return Set.of("recoveryWindowInDays", "forceOverwriteReplicaSecret");
        }

        @Override
        public Optional<String> keptAfterDeletion(StoredResource resource) {
            return Optional.of(
                            "the secret " + Data.textAt(resource.inputs(), "name") + ", until its recovery window ends")
                    .filter(any -> !Data.textAt(resource.inputs(), "recoveryWindowInDays")
                            .equals("0"));
        }
    }

    /** Deleting one leaves its value current, and a new one leaves the last as AWSPREVIOUS. */
    private static final class SecretVersion extends Setting {
        SecretVersion() {
            super("aws:secretsmanager/secretVersion:SecretVersion", "secretId", "secretString");
        }

        @Override
        public Optional<String> ownerInput() {
            return Optional.of("secretId");
        }
    }
}
