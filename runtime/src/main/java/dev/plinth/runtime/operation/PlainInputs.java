package dev.plinth.runtime.operation;

import dev.plinth.core.diagnostic.Excerpt;
import dev.plinth.core.project.Change;
import dev.plinth.core.syntax.Data;
import dev.plinth.runtime.plan.Leaves;
import dev.plinth.runtime.plan.Plan;
import dev.plinth.runtime.plan.PropertyChange;
import dev.plinth.runtime.plan.PropertyChanges;
import dev.plinth.runtime.provider.RegisteredResource;
import dev.plinth.runtime.provider.StoredResource;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A stack's inputs with their secrets, which the engine's events blind. They show whether a secret has changed. */
record PlainInputs(
        List<StoredResource> stored, Collection<RegisteredResource> registered, UnaryOperator<String> scrub) {
    static final PlainInputs NONE = new PlainInputs(List.of(), List.of(), UnaryOperator.identity());

    /** The values that a step changes. */
    List<PropertyChange> changedBy(Step step, EngineEvent.Metadata event) {
        if (step.action() == Change.Action.DELETE) {
            return List.of();
        }
        Optional<StoredResource> kept = stored.stream().filter(step::isOf).findFirst();
        Map<String, @Nullable Object> before = step.action() == Change.Action.CREATE
                ? Map.of()
                : withSecrets(event.before().map(StoredResource::inputs), kept.map(StoredResource::inputs));
        Map<String, @Nullable Object> after =
                withSecrets(event.after().map(StoredResource::inputs), inputsOf(step.type(), step.name()));
        List<PropertyChange> changes = new ArrayList<>(PropertyChanges.between(before, after));
        List<String> differing = event.differing();
        if (!differing.isEmpty()) {
            changes.removeIf(change -> differing.stream().noneMatch(input -> change.touches(topOf(input))));
        }
        // After a refresh, some providers keep the old inputs, and show what they found only in the outputs.
        PropertyChanges.between(
                        withSecrets(event.before().map(StoredResource::outputs), kept.map(StoredResource::outputs)),
                        after)
                .stream()
                .filter(change -> differing.stream()
                        .anyMatch(input -> change.touches(input)
                                && changes.stream().noneMatch(known -> known.touches(topOf(input)))))
                .toList()
                .forEach(changes::add);
        List<String> replacing = step.action() == Change.Action.REPLACE ? event.replacing() : List.of();
        return changes.stream()
                .map(change -> new PropertyChange(
                        change.path(),
                        scrubbed(change.old()),
                        scrubbed(change.now()),
                        replacing.stream().anyMatch(change::touches)))
                .toList();
    }

    /** For a resource that is created. */
    StoredResource withSecrets(StoredResource blind) {
        return blind.with(
                "inputs",
                withSecrets(Optional.of(Data.mapAt(blind.data(), "inputs")), inputsOf(blind.type(), blind.name())));
    }

    private Optional<Map<String, @Nullable Object>> inputsOf(String type, String name) {
        return registered.stream()
                .filter(resource -> resource.is(type, name))
                .findFirst()
                .map(RegisteredResource::inputs);
    }

    /** The first step of a path. */
    static String topOf(String path) {
        return path.replaceFirst("^\\.", "").replaceFirst("[.\\[].*", "");
    }

    private static Map<String, @Nullable Object> withSecrets(
            Optional<Map<String, @Nullable Object>> blind, Optional<Map<String, @Nullable Object>> plain) {
        return Data.mapAt(unblinded(blind.orElse(null), plain.orElse(null)));
    }

    private static @Nullable Object unblinded(@Nullable Object blind, @Nullable Object plain) {
        if (blind instanceof Plan.Hidden) {
            return Plan.UNKNOWN.equals(plain)
                    ? plain
                    : new Plan.Hidden(plain == null ? Excerpt.MASK : PropertyChanges.revealed(plain));
        }
        // A provider may drop a mark.
        if (plain instanceof Plan.Hidden && blind != null) {
            return new Plan.Hidden(blind);
        }
        if (blind instanceof List<?> items) {
            return IntStream.range(0, items.size())
                    .mapToObj(i -> unblinded(items.get(i), Data.at(plain, i)))
                    .toList();
        }
        if (!(blind instanceof Map)) {
            return blind;
        }
        Map<String, @Nullable Object> object = Data.mapAt(blind);
        object.replaceAll((key, value) -> unblinded(value, Data.at(plain, key)));
        return object;
    }

    private @Nullable Object scrubbed(@Nullable Object value) {
        return Leaves.map(
                value, leaf -> leaf instanceof String text && !text.equals(Excerpt.MASK) ? scrub.apply(text) : leaf);
    }

    /** It holds secrets. */
    @Override
    public String toString() {
        return "PlainInputs";
    }
}
