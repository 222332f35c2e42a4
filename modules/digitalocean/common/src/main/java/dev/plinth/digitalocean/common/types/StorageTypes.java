package dev.plinth.digitalocean.common.types;

import dev.plinth.core.syntax.Data;
import dev.plinth.core.syntax.Json;
import dev.plinth.digitalocean.common.sdk.ContainerRegistries;
import dev.plinth.digitalocean.common.sdk.ContainerRegistryDockerCredentials;
import dev.plinth.digitalocean.common.sdk.SpacesBucket;
import dev.plinth.digitalocean.common.sdk.SpacesKey;
import dev.plinth.runtime.provider.ResourceType;
import java.nio.charset.StandardCharsets;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The types of the container registry and of Spaces. */
final class StorageTypes {
    static final List<ResourceType> ALL = List.of(
            new Registry(),
            new ResourceType(ContainerRegistryDockerCredentials.TYPE, "registryName") {
                @Override
                public Map<String, Object> outputs(String id, Map<String, @Nullable Object> inputs) {
                    String login =
                            Base64.getEncoder().encodeToString("simulated:token".getBytes(StandardCharsets.UTF_8));
                    return Map.of(
                            "dockerCredentials",
                            Json.compact(Map.of("auths", Map.of(Registry.HOST, Map.of("auth", login)))));
                }
            },
            new Bucket(),
            new ResourceType(SpacesKey.TYPE) {
                @Override
                public Map<String, Object> outputs(String id, Map<String, @Nullable Object> inputs) {
                    return Map.of("accessKey", id, "secretKey", "simulated-secret-key");
                }
            });

    private StorageTypes() {}

    private static final class Registry extends ResourceType {
        static final String HOST = "registry.simulated.invalid";

        Registry() {
            super(ContainerRegistries.TYPE, "name", "region");
        }

        @Override
        public Map<String, Object> outputs(String id, Map<String, @Nullable Object> inputs) {
            return Map.of("serverUrl", HOST, "endpoint", HOST + "/" + Data.textAt(inputs, "name"));
        }

        @Override
        public Optional<String> uniqueName(Map<String, @Nullable Object> inputs) {
            return text(inputs, "name");
        }

        @Override
        public Optional<String> idOf(Map<String, @Nullable Object> inputs) {
            return text(inputs, "name");
        }
    }

    /** The provider takes a new name for an update, so a module must ask for the replacement itself. */
    private static final class Bucket extends ResourceType {
        Bucket() {
            super(SpacesBucket.TYPE, "region");
        }

        @Override
        public Map<String, Object> outputs(String id, Map<String, @Nullable Object> inputs) {
            String endpoint = Data.textAt(inputs, "region") + ".simulated.invalid";
            return Map.of("endpoint", endpoint, "bucketDomainName", Data.textAt(inputs, "name") + "." + endpoint);
        }

        @Override
        public Optional<String> uniqueName(Map<String, @Nullable Object> inputs) {
            return text(inputs, "name");
        }

        @Override
        public Optional<String> idOf(Map<String, @Nullable Object> inputs) {
            return text(inputs, "name").map(name -> Data.textAt(inputs, "region") + "," + name);
        }

        /** The ACL is not read either. It is left out here so that adoption sends it, or a public bucket could pass for private. */
        @Override
        public Set<String> neverRead() {
            return Set.of("forceDestroy");
        }
    }
}
