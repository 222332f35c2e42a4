package dev.plinth.digitalocean.common;

import dev.plinth.digitalocean.common.sdk.Provider;
import dev.plinth.digitalocean.common.types.DigitalOceanTypes;
import dev.plinth.runtime.provider.ResourceTypes;
import dev.plinth.runtime.sandbox.SimulationByType;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What the sandbox pretends about DigitalOcean. */
public final class DigitalOceanSimulation implements SimulationByType {
    @Override
    public ResourceTypes types() {
        return DigitalOceanTypes.ALL;
    }

    // The release declared these here, and its signatures are kept.
    @Override
    public Map<String, Object> outputs(String type, String id, Map<String, @Nullable Object> inputs) {
        return SimulationByType.super.outputs(type, id, inputs);
    }

    @Override
    public Map<String, Object> refreshed(String type, String id, Map<String, @Nullable Object> state) {
        return SimulationByType.super.refreshed(type, id, state);
    }

    @Override
    public List<String> replacing(
            String type, Map<String, @Nullable Object> before, Map<String, @Nullable Object> after) {
        return SimulationByType.super.replacing(type, before, after);
    }

    @Override
    public String pulumiPackage() {
        return "digitalocean";
    }

    @Override
    public String pluginVersion() {
        return Provider.PLUGIN_VERSION;
    }

    /** The real provider asks for it whenever the program chose the name, even a new one. */
    @Override
    public boolean deletesBeforeReplacing(String type, Map<String, @Nullable Object> inputs) {
        return inputs.containsKey("name");
    }
}
