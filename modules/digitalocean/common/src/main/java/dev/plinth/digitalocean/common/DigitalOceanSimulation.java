package dev.plinth.digitalocean.common;

import dev.plinth.digitalocean.common.sdk.Provider;
import dev.plinth.digitalocean.common.types.DigitalOceanTypes;
import dev.plinth.runtime.provider.ResourceTypes;
import dev.plinth.runtime.sandbox.SimulationByType;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What the sandbox pretends about DigitalOcean. */
public final class DigitalOceanSimulation implements SimulationByType {
    @Override
    public ResourceTypes types() {
        return DigitalOceanTypes.ALL;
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
