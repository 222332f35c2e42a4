package dev.plinth.kubernetes.common;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.plinth.core.syntax.Data;
import dev.plinth.runtime.plan.PropertyChange;
import dev.plinth.runtime.plan.PropertyChanges;
import dev.plinth.runtime.sandbox.Simulation;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What the sandbox pretends about Kubernetes: any object is accepted, and one that moves, or holds data and cannot take a change, is replaced. */
public final class KubernetesSimulation implements Simulation {
    private static final String SIMULATED_CA = "simulated CA certificate\n";

    @Override
    public String pulumiPackage() {
        return "kubernetes";
    }

    @Override
    public String pluginVersion() {
        return KubernetesProvider.PLUGIN_VERSION;
    }

    @Override
    public boolean simulates(String type) {
        return true;
    }

    /** As cert-manager's injector would, this gives a CA to the webhooks that ask for one. It is no real certificate. */
    @Override
    public Map<String, Object> outputs(String type, String id, Map<String, @Nullable Object> inputs) {
        if (!type.endsWith("WebhookConfiguration")
                || Data.at(inputs, "metadata", "annotations", "cert-manager.io/inject-ca-from") == null) {
            return Map.of();
        }
        return Map.of(
                "webhooks",
                Data.listAt(inputs, "webhooks").stream()
                        .map(KubernetesSimulation::withCa)
                        .toList());
    }

    private static Object withCa(@Nullable Object webhook) {
        Map<String, @Nullable Object> client = Data.mapAt(webhook, "clientConfig");
        client.put("caBundle", Base64.getEncoder().encodeToString(SIMULATED_CA.getBytes(UTF_8)));
        Map<String, @Nullable Object> injected = Data.mapAt(webhook);
        injected.put("clientConfig", client);
        return injected;
    }

    @Override
    public List<String> replacing(
            String type, Map<String, @Nullable Object> before, Map<String, @Nullable Object> after) {
        return Stream.concat(
                        Simulation.changed(before, after, "name", "namespace", "metadata.name", "metadata.namespace")
                                .stream(),
                        PropertyChanges.between(before, after).stream()
                                .filter(change -> ObjectRules.forcesNew(ObjectRules.typeOf(type), change))
                                .map(PropertyChange::path))
                .toList();
    }
}
