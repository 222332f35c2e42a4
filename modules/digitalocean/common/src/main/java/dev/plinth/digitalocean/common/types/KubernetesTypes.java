package dev.plinth.digitalocean.common.types;

import dev.plinth.core.schema.Versions;
import dev.plinth.core.syntax.Data;
import dev.plinth.core.syntax.Json;
import dev.plinth.core.syntax.Yaml;
import dev.plinth.digitalocean.common.sdk.KubernetesCluster;
import dev.plinth.digitalocean.common.sdk.KubernetesNodePool;
import dev.plinth.runtime.provider.ResourceType;
import dev.plinth.runtime.provider.StoredResource;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The types of a Kubernetes cluster. */
final class KubernetesTypes {
    static final List<ResourceType> ALL = List.of(new Cluster(), new Pool());

    private KubernetesTypes() {}

    private static final class Cluster extends ResourceType {
        Cluster() {
            super(KubernetesCluster.TYPE, "region", "vpcUuid", "nodePool.size");
        }

        @Override
        public List<String> replacing(Map<String, @Nullable Object> before, Map<String, @Nullable Object> after) {
            List<String> inputs = new ArrayList<>(super.replacing(before, after));
            if (Versions.isLower(Data.textAt(after, "version"), Data.textAt(before, "version"))) {
                inputs.add("version");
            }
            return inputs;
        }

        @Override
        public Map<String, Object> outputs(String id, Map<String, @Nullable Object> inputs) {
            // The .invalid domain never resolves, so a simulated kubeconfig reaches nothing.
            String endpoint = "https://" + id + ".simulated.invalid";
            String name = "do-" + inputs.get("region") + "-" + inputs.get("name");
            String kubeconfig = Yaml.write(Json.object(
                    "apiVersion",
                    "v1",
                    "kind",
                    "Config",
                    "current-context",
                    name,
                    "clusters",
                    List.of(Json.object("name", name, "cluster", Map.of("server", endpoint))),
                    "contexts",
                    List.of(Json.object(
                            "name", name, "context", Json.object("cluster", name, "user", name + "-admin"))),
                    "users",
                    List.of(Json.object("name", name + "-admin", "user", Map.of("token", "simulated-token")))));
            String expiry = Instant.now().plus(Duration.ofDays(7)).toString();
            return Map.of(
                    "endpoint",
                    endpoint,
                    "kubeConfigs",
                    List.of(Map.of("host", endpoint, "rawConfig", kubeconfig, "expiresAt", expiry)));
        }

        /** Like the real provider, it renews credentials only once they have expired. */
        @Override
        public Map<String, Object> refreshed(String id, Map<String, @Nullable Object> state) {
            String expiry = Data.textAt(state, "kubeConfigs", 0, "expiresAt");
            return !expiry.isEmpty() && Instant.parse(expiry).isBefore(Instant.now()) ? outputs(id, state) : Map.of();
        }

        @Override
        public Set<String> neverRead() {
            return Set.of("registryIntegration");
        }
    }

    private static final class Pool extends ResourceType {
        Pool() {
            super(KubernetesNodePool.TYPE, "clusterId", "size");
        }

        @Override
        public Map<String, Object> outputs(String id, Map<String, @Nullable Object> inputs) {
            Object wanted = inputs.getOrDefault("nodeCount", inputs.get("minNodes"));
            int count = wanted instanceof Number number ? number.intValue() : 0;
            return Map.of(
                    "nodes",
                    IntStream.rangeClosed(1, count)
                            .mapToObj(node -> Map.of("id", id + "-node-" + node, "status", "running"))
                            .toList());
        }

        @Override
        public Optional<String> ownerInput() {
            return Optional.of("clusterId");
        }

        /** Each update sends the node count that was last read, although the autoscaler has moved on. */
        @Override
        public boolean resendsStoredValues(StoredResource resource) {
            return Boolean.TRUE.equals(resource.inputs().get("autoScale"));
        }
    }
}
