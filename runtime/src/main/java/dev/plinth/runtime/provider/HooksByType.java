package dev.plinth.runtime.provider;

import dev.plinth.runtime.plan.PropertyChange;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Hooks that leave each question about a resource to its {@link ResourceType}. */
public interface HooksByType extends ProviderHooks {
    ResourceTypes types();

    @Override
    default Optional<String> ownerInput(String type) {
        return types().get(type).ownerInput();
    }

    @Override
    default Optional<String> idOf(String type, Map<String, @Nullable Object> inputs) {
        return types().get(type).idOf(inputs);
    }

    @Override
    default Optional<String> idOfPart(String type, String ownerId) {
        return types().get(type).idOfPart(ownerId);
    }

    @Override
    default StoredResource asAdopted(StoredResource found, Map<String, @Nullable Object> wanted) {
        return types().get(found.type()).asAdopted(found, wanted);
    }

    @Override
    default boolean isSetting(StoredResource resource) {
        return types().get(resource.type()).isSetting(resource);
    }

    @Override
    default boolean isRemadeHarmlessly(StoredResource resource, List<String> causes) {
        return types().get(resource.type()).isRemadeHarmlessly(resource, causes);
    }

    @Override
    default boolean resendsStoredValues(StoredResource resource) {
        return types().get(resource.type()).resendsStoredValues(resource);
    }

    @Override
    default Optional<String> protection(StoredResource resource) {
        return types().get(resource.type()).protection(resource);
    }

    @Override
    default Optional<String> keptAfterDeletion(StoredResource resource) {
        return types().get(resource.type()).keptAfterDeletion(resource);
    }

    @Override
    default Optional<String> lossInPlace(StoredResource resource, List<PropertyChange> changes) {
        return types().get(resource.type()).lossInPlace(resource, changes);
    }
}
