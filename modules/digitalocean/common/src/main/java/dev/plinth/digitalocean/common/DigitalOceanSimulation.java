package dev.plinth.digitalocean.common;

import dev.plinth.core.schema.Versions;
import dev.plinth.core.syntax.Data;
import dev.plinth.core.syntax.Json;
import dev.plinth.core.syntax.Yaml;
import dev.plinth.digitalocean.common.sdk.KubernetesCluster;
import dev.plinth.digitalocean.common.sdk.KubernetesNodePool;
import dev.plinth.digitalocean.common.sdk.Provider;
import dev.plinth.runtime.sandbox.Simulation;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What the sandbox pretends about DigitalOcean. */
public final class DigitalOceanSimulation implements Simulation {
    @Override
    public String pulumiPackage() {
        return "digitalocean";
    }

    @Override
    public String pluginVersion() {
        return Provider.PLUGIN_VERSION;
    }

    @Override
    public Map<String, Object> outputs(String type, String id, Map<String, @Nullable Object> inputs) {
        if (!type.equals(KubernetesCluster.TYPE)) {
            return Map.of();
        }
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
                List.of(Json.object("name", name, "context", Json.object("cluster", name, "user", name + "-admin"))),
                "users",
                List.of(Json.object("name", name + "-admin", "user", Map.of("token", "simulated-token")))));
        return Map.of("endpoint", endpoint, "kubeConfigs", List.of(Map.of("rawConfig", kubeconfig)));
    }

    @Override
    public List<String> replacing(
            String type, Map<String, @Nullable Object> before, Map<String, @Nullable Object> after) {
        return switch (type) {
            case KubernetesCluster.TYPE -> {
                List<String> inputs =
                        new ArrayList<>(Simulation.changed(before, after, "region", "vpcUuid", "nodePool.size"));
                if (Versions.isLower(Data.textAt(after, "version"), Data.textAt(before, "version"))) {
                    inputs.add("version");
                }
                yield inputs;
            }
            case KubernetesNodePool.TYPE -> Simulation.changed(before, after, "clusterId", "size");
            default -> List.of();
        };
    }
}
