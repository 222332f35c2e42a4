package dev.plinth.digitalocean.databasecluster.module;

import dev.plinth.runtime.sandbox.Simulation;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The sandbox's answer to the look-up of a VPC: one made-up range for all. */
public final class VpcRangeSimulation implements Simulation {
    @Override
    public String pulumiPackage() {
        return "digitalocean";
    }

    @Override
    public Optional<Map<String, Object>> invoke(String function, Map<String, @Nullable Object> arguments) {
        return function.equals(VpcRange.FUNCTION) ? Optional.of(Map.of("ipRange", "10.116.0.0/20")) : Optional.empty();
    }
}
