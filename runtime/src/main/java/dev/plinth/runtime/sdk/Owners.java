package dev.plinth.runtime.sdk;

import dev.plinth.runtime.provider.Providers;
import pulumirpc.Resource.RegisterResourceRequest;

/**
 * Sets the engine's {@code deletedWith} option, which the Java SDK lacks. When a part and its owner are both to go, only
 * the owner is deleted, so an owner that cannot be deleted keeps its parts.
 */
record Owners(Providers providers) {
    RegisterResourceRequest addTo(RegisterResourceRequest request) {
        return providers
                .ofType(request.getType())
                .flatMap(hooks -> hooks.ownerInput(request.getType()))
                .map(input -> request.getPropertyDependenciesMap().get(input))
                .filter(sources -> sources.getUrnsCount() == 1)
                .map(sources ->
                        request.toBuilder().setDeletedWith(sources.getUrns(0)).build())
                .orElse(request);
    }
}
