package dev.plinth.runtime;

import dev.plinth.core.diagnostic.Excerpt;
import dev.plinth.core.syntax.Data;
import dev.plinth.runtime.plan.PropertyChange;
import dev.plinth.runtime.plan.PropertyChanges;
import dev.plinth.runtime.provider.RegisteredResource;
import dev.plinth.runtime.provider.StoredResource;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Tells, without the engine, whether a program asks for other inputs than its stack has. A stack has them with the provider's defaults. */
record StoredInputs(List<StoredResource> all) {
    private static final String DEFAULTS = "__defaults";

    /** What the program manages. The engine's own view of a stack does not say which resources are real. */
    List<StoredResource> managed() {
        return all.stream()
                .filter(stored -> !PolicyCheck.isOwn(stored.type()) && !stored.awaitsDeletion() && !stored.isExternal())
                .filter(stored -> stored.isReal() || !hasInputs(stored))
                .toList();
    }

    Optional<StoredResource> find(RegisteredResource wanted) {
        return managed().stream()
                .filter(stored -> wanted.is(stored.type(), stored.name()))
                .findFirst();
    }

    /** An unknown value does not count, since the update will know it. {@code edited} is whether the manifest has changed. */
    boolean mayChange(StoredResource stored, RegisteredResource wanted, boolean edited) {
        return differences(stored.inputs(), wanted.inputs())
                        .filter(change -> wanted.ignored().stream().noneMatch(change::touches))
                        .anyMatch(change -> edited || !mayBeProviders(change, stored))
                // A new region replaces every resource, and a new credential none.
                || all.stream()
                        .filter(stored::isManagedBy)
                        .flatMap(provider -> differences(provider.inputs(), wanted.provider()))
                        .anyMatch(change -> change.now() != null && !Excerpt.MASK.equals(change.now()));
    }

    private static Stream<PropertyChange> differences(
            Map<String, @Nullable Object> stored, Map<String, @Nullable Object> wanted) {
        return PropertyChanges.between(Data.mapAt(withoutDefaults(stored, wanted)), wanted).stream()
                .filter(change -> !PropertyChanges.holdsUnknown(change.now()))
                .filter(change -> !(isEmpty(change.old()) && isEmpty(change.now())));
    }

    /** Some providers list what they have added. */
    private static @Nullable Object withoutDefaults(@Nullable Object stored, @Nullable Object wanted) {
        if (stored instanceof List<?> items) {
            return IntStream.range(0, items.size())
                    .mapToObj(i -> withoutDefaults(items.get(i), Data.at(wanted, i)))
                    .toList();
        }
        if (!(stored instanceof Map)) {
            return stored;
        }
        Map<String, @Nullable Object> object = Data.mapAt(stored);
        List<?> added = Data.listAt(object.remove(DEFAULTS));
        object.keySet().removeIf(key -> added.contains(key) && Data.at(wanted, key) == null);
        object.replaceAll((key, value) -> withoutDefaults(value, Data.at(wanted, key)));
        return object;
    }

    /** The others add theirs at the top or to the metadata, and drop what their SDK has added. Outputs have more still. */
    private static boolean mayBeProviders(PropertyChange change, StoredResource stored) {
        boolean atTop = !change.path().matches(".*[.\\[].*");
        return change.now() != null
                ? atTop && change.old() == null
                : atTop || !hasInputs(stored) || change.touches("metadata") || change.touches("resourceNames");
    }

    private static boolean isEmpty(@Nullable Object value) {
        return value == null || value.equals("") || value.equals(List.of()) || value.equals(Map.of());
    }

    private static boolean hasInputs(StoredResource stored) {
        return stored.data().containsKey("custom");
    }
}
