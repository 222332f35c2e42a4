package dev.plinth.kubernetes.common;

import dev.plinth.runtime.Inputs;
import dev.plinth.runtime.PinnedProvider;
import java.util.Map;

/** The official Kubernetes plugin. The SDK's own class is older than the setting that identifies a cluster. */
public final class KubernetesProvider extends PinnedProvider {
    public static final String PLUGIN_VERSION = "4.25.0";

    KubernetesProvider(String name, Map<String, Object> settings) {
        super("kubernetes", PLUGIN_VERSION, name, Inputs.of(settings));
    }
}
