package dev.plinth.runtime.sandbox;

import dev.plinth.core.syntax.Data;
import dev.plinth.runtime.provider.ResourceType;
import dev.plinth.runtime.provider.ResourceTypes;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A simulation that leaves each question about a resource to its {@link ResourceType}. */
public interface SimulationByType extends Simulation {
    ResourceTypes types();

    @Override
    default boolean simulates(String type) {
        return types().has(type);
    }

    @Override
    default boolean hasNumericId(String type) {
        return types().get(type).hasNumericId();
    }

    @Override
    default Map<String, Object> outputs(String type, String id, Map<String, @Nullable Object> inputs) {
        return types().get(type).outputs(id, inputs);
    }

    @Override
    default Map<String, Object> refreshed(String type, String id, Map<String, @Nullable Object> state) {
        return types().get(type).refreshed(id, state);
    }

    @Override
    default List<String> replacing(
            String type, Map<String, @Nullable Object> before, Map<String, @Nullable Object> after) {
        return types().get(type).replacing(before, after);
    }

    @Override
    default Optional<String> uniqueName(String type, Map<String, @Nullable Object> inputs) {
        return types().get(type).uniqueName(inputs);
    }

    @Override
    default Optional<String> owner(String type, Map<String, @Nullable Object> state) {
        return types().get(type)
                .ownerInput()
                .map(input -> Data.textAt(state, input))
                .filter(id -> !id.isEmpty());
    }
}
