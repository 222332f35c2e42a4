package dev.plinth.runtime.sandbox;

import dev.plinth.runtime.provider.ResourceType;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What the sandbox pretends about one Pulumi package. A provider's shared module or a kind registers one as a service. It
 * is laid over the package's schema, and a kind's over its provider's.
 */
public interface Simulation {
    String pulumiPackage();

    /** The engine warns about a plugin that is older than the one asked for. */
    default String pluginVersion() {
        return "";
    }

    /** Whether it answers for this type even if it gives no outputs, so that the sandbox need not warn of made-up ones. */
    default boolean simulates(String type) {
        return false;
    }

    /** Whether the ids of this type are numbers, which other resources take as such. The sandbox then gives it one too. */
    default boolean hasNumericId(String type) {
        return false;
    }

    /** What the provider would add to a resource's inputs. The sandbox makes up the outputs that are left. */
    default Map<String, Object> outputs(String type, String id, Map<String, @Nullable Object> inputs) {
        return Map.of();
    }

    /** What a refresh would find changed in a resource's state. */
    default Map<String, Object> refreshed(String type, String id, Map<String, @Nullable Object> state) {
        return Map.of();
    }

    /** What a lookup would return; nothing for a function that is not simulated. */
    default Optional<Map<String, Object>> invoke(String function, Map<String, @Nullable Object> arguments) {
        return Optional.empty();
    }

    /** The dotted inputs whose change would replace the resource; for a provider's own type, all of its resources. */
    default List<String> replacing(
            String type, Map<String, @Nullable Object> before, Map<String, @Nullable Object> after) {
        return List.of();
    }

    /** Whether the provider asks to delete a resource before it creates a replacement with these inputs. */
    default boolean deletesBeforeReplacing(String type, Map<String, @Nullable Object> inputs) {
        return false;
    }

    /** The name that no other resource of this type may have at the same time, in any account or region. */
    default Optional<String> uniqueName(String type, Map<String, @Nullable Object> inputs) {
        return Optional.empty();
    }

    /** The id of the resource whose deletion takes this one with it. */
    default Optional<String> owner(String type, Map<String, @Nullable Object> state) {
        return Optional.empty();
    }

    /** Those of the dotted inputs that differ. */
    static List<String> changed(
            Map<String, @Nullable Object> before, Map<String, @Nullable Object> after, String... inputs) {
        return ResourceType.changed(before, after, Stream.of(inputs));
    }
}
