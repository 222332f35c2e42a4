package dev.plinth.runtime.provider;

import dev.plinth.core.syntax.Data;
import dev.plinth.runtime.plan.PropertyChange;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * How a provider treats one type of resource. A provider with many types keeps one of these for each, and its {@link HooksByType} and
 * {@code SimulationByType} ask them. Each method answers the one of its name in {@link ProviderHooks} or {@code Simulation}.
 */
public class ResourceType {
    private final String token;
    private final List<String> replacingInputs;

    /** {@code replacingInputs} are the dotted inputs of which any change replaces the resource. */
    public ResourceType(String token, String... replacingInputs) {
        this.token = token;
        this.replacingInputs = List.of(replacingInputs);
    }

    public final String token() {
        return token;
    }

    public List<String> replacing(Map<String, @Nullable Object> before, Map<String, @Nullable Object> after) {
        return changed(before, after, replacingInputs.stream());
    }

    public boolean hasNumericId() {
        return false;
    }

    /** What the sandbox adds to the inputs. */
    public Map<String, Object> outputs(String id, Map<String, @Nullable Object> inputs) {
        return Map.of();
    }

    public Map<String, Object> refreshed(String id, Map<String, @Nullable Object> state) {
        return Map.of();
    }

    public Optional<String> uniqueName(Map<String, @Nullable Object> inputs) {
        return Optional.empty();
    }

    public Optional<String> ownerInput() {
        return Optional.empty();
    }

    public Optional<String> idOf(Map<String, @Nullable Object> inputs) {
        return Optional.empty();
    }

    public Optional<String> idOfPart(String ownerId) {
        return Optional.empty();
    }

    /** What no second stack may hold, where the provider's general rule would miss it. */
    public Optional<Identity> identity(StoredResource resource) {
        return Optional.empty();
    }

    /** The inputs that the service does not give back. An adopted resource is taken to have the wanted values. */
    public Set<String> neverRead() {
        return Set.of();
    }

    public StoredResource asAdopted(StoredResource found, Map<String, @Nullable Object> wanted) {
        return found.assuming(wanted, neverRead());
    }

    public boolean isSetting(StoredResource resource) {
        return false;
    }

    public boolean isRemadeHarmlessly(StoredResource resource, List<String> causes) {
        return false;
    }

    public boolean resendsStoredValues(StoredResource resource) {
        return false;
    }

    public Optional<String> protection(StoredResource resource) {
        return Optional.empty();
    }

    public Optional<String> keptAfterDeletion(StoredResource resource) {
        return Optional.empty();
    }

    public Optional<String> lossInPlace(StoredResource resource, List<PropertyChange> changes) {
        return Optional.empty();
    }

    /** The text under a key, unless it is absent or empty. */
    protected static Optional<String> text(Map<String, @Nullable Object> values, String key) {
        return Optional.of(Data.textAt(values, key)).filter(text -> !text.isEmpty());
    }

    /** Those of the dotted inputs that differ. */
    public static List<String> changed(
            Map<String, @Nullable Object> before, Map<String, @Nullable Object> after, Stream<String> inputs) {
        return inputs.filter(input -> {
                    Object[] steps = input.split("\\.", -1);
                    return !Objects.equals(Data.at(before, steps), Data.at(after, steps));
                })
                .toList();
    }
}
