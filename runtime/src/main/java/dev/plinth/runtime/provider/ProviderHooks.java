package dev.plinth.runtime.provider;

import dev.plinth.runtime.plan.PropertyChange;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What a safe deployment must know about one Pulumi package. A provider's shared module registers this as a service. */
public interface ProviderHooks {
    String pulumiPackage();

    /**
     * Where a provider with these settings would act now.
     *
     * @throws IOException if that cannot be told, with the reason for the user
     */
    TargetId findTarget(ProviderSettings settings) throws IOException;

    /** What to check when the target is wrong, as a sentence. */
    String targetAdvice();

    /** For a stack that has not recorded its target: the one that the provider's stored settings or resources show. */
    default Optional<TargetId> inferTarget(ProviderSettings stored, List<StoredResource> resources) {
        return Optional.empty();
    }

    /** The input that names the target, if a new value makes the engine replace every resource. */
    default Optional<String> identifyingInput() {
        return Optional.empty();
    }

    /** False if nothing answers at the target's address. */
    default boolean answers(TargetId target) {
        return true;
    }

    /** Whether the provider would contact loopback alone, as with a stand-in for a cloud. */
    default boolean staysOnThisMachine(ProviderSettings settings) {
        return false;
    }

    /** The stored inputs that an earlier release copied from the machine, and that must now give way to this one. */
    default Set<String> outdatedInputs(ProviderSettings stored, @Nullable Object deployedManifest) {
        return Set.of();
    }

    /** The input that holds the id of the resource whose deletion removes one of this type too. */
    default Optional<String> ownerInput(String type) {
        return Optional.empty();
    }

    /** Whether it is a mere setting of another resource, so that removing it loses and exposes nothing. */
    default boolean isSetting(StoredResource resource) {
        return false;
    }

    /** Whether replacing it for these inputs gives the same thing under the same name, with nothing lost. */
    default boolean isRemadeHarmlessly(StoredResource resource, List<String> causes) {
        return false;
    }

    /** Whether the provider sends stored values of it back to the service, so that they must be current before a change. */
    default boolean resendsStoredValues(StoredResource resource) {
        return false;
    }

    /** The service's own protection against deletion, by its name there, if the resource's outputs show it on. */
    default Optional<String> protection(StoredResource resource) {
        return Optional.empty();
    }

    /** What the service keeps on purpose after it deletes the resource, such as a last backup. */
    default Optional<String> keptAfterDeletion(StoredResource resource) {
        return Optional.empty();
    }

    /** What to do about an error of this provider, as a sentence. */
    default Optional<String> adviceOn(String error) {
        return Optional.empty();
    }

    /** What an update with these changes would lose although the resource stays, to follow the word "would". */
    default Optional<String> lossInPlace(StoredResource resource, List<PropertyChange> changes) {
        return Optional.empty();
    }

    /** The id by which the provider finds a resource with these inputs, where they decide it. */
    default Optional<String> idOf(String type, Map<String, @Nullable Object> inputs) {
        return Optional.empty();
    }

    /** Likewise for a {@linkplain #ownerInput part} of which its owner has at most one. It is adopted with its owner. */
    default Optional<String> idOfPart(String type, String ownerId) {
        return Optional.empty();
    }

    /** What no second stack may hold. The resource has no id while it is only planned. */
    default Optional<Identity> identityOf(StoredResource resource) {
        return Identity.byId(resource);
    }

    /** Equal for the types that stand for one sort of resource, as in two versions of an API. */
    default String sortOf(String type) {
        return type;
    }

    /** What manages a resource that was read, where its outputs show one, such as {@code the Helm release shop/web}. It is not adopted. */
    default Optional<String> managerOf(StoredResource found) {
        return Optional.empty();
    }

    /** A resource that was read, as a stack should hold it, so that only real differences from the wanted inputs show. */
    default StoredResource asAdopted(StoredResource found, Map<String, @Nullable Object> wanted) {
        return found;
    }

    /** Whether users may define this type themselves, so that no SDK need have it. */
    default boolean mayBeCustom(String type) {
        return false;
    }
}
