package dev.plinth.kubernetes.common;

import dev.plinth.runtime.sandbox.Simulation;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What the sandbox pretends about Kubernetes: any object is accepted, and one that moves is replaced. */
public final class KubernetesSimulation implements Simulation {
    @Override
    public String pulumiPackage() {
        return "kubernetes";
    }

    @Override
    public String pluginVersion() {
        return KubernetesProvider.PLUGIN_VERSION;
    }

    @Override
    public List<String> replacing(
            String type, Map<String, @Nullable Object> before, Map<String, @Nullable Object> after) {
        return Simulation.changed(before, after, "name", "namespace", "metadata.name", "metadata.namespace");
    }
}
