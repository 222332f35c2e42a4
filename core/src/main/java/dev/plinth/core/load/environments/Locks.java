package dev.plinth.core.load.environments;

import com.google.protobuf.Message;
import dev.plinth.core.bind.Binder;
import dev.plinth.core.bind.DeferredField;
import dev.plinth.core.bind.Keys;
import dev.plinth.core.diagnostic.Code;
import dev.plinth.core.diagnostic.Diagnostic;
import dev.plinth.core.diagnostic.Diagnostics;
import dev.plinth.core.diagnostic.Excerpt;
import dev.plinth.core.diagnostic.Suggestions;
import dev.plinth.core.diagnostic.UnknownText;
import dev.plinth.core.environment.Layer;
import dev.plinth.core.environment.Merge;
import dev.plinth.core.manifest.LockedField;
import dev.plinth.core.schema.FieldPath;
import dev.plinth.core.schema.Property;
import dev.plinth.core.schema.Shape;
import dev.plinth.core.schema.Types;
import dev.plinth.core.schema.Values;
import dev.plinth.core.source.Limits;
import dev.plinth.core.syntax.Data;
import dev.plinth.core.syntax.DottedKeys;
import dev.plinth.core.syntax.Node;
import dev.plinth.core.version.Publisher;
import dev.plinth.core.version.Tags;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/**
 * Holds the layers of a spec to the fields that an environment among them has locked. It compares values and not their text,
 * so a later layer may repeat a locked value in any spelling.
 *
 * @param layers with their expressions evaluated
 * @param asSeenBy a layer as it is with the variables of the environment that is named
 */
public record Locks(Message prototype, List<Layer> layers, BiFunction<Layer, String, Layer> asSeenBy) {
    /** The field that an entry of {@code locked} names. It may go into objects, maps and free-form values. */
    static Optional<FieldPath> resolve(Shape spec, Node.Scalar lock, Diagnostics problems) {
        FieldPath path = FieldPath.ROOT;
        Optional<Shape> shape = Optional.of(spec);
        List<String> steps = List.of(lock.text().replaceFirst("^spec\\.", "").split("\\.", -1));
        if (steps.size() > Limits.NESTING) {
            problems.add(DottedKeys.tooDeep(lock.span()));
            return Optional.empty();
        }
        for (int i = 0; i < steps.size(); i++) {
            String step = steps.get(i);
            Property property = shape.flatMap(fields -> fields.find(step)).orElse(null);
            if (property == null) {
                String hint = shape.map(fields -> Suggestions.hint(step, fields.names(), "The fields there are"))
                        .orElse("Lock " + path + " as a whole.");
                problems.error(
                        Code.UNKNOWN_FIELD,
                        lock.span(),
                        "locked",
                        "there is no field " + Excerpt.quote(lock.text()) + " to lock",
                        hint);
                return Optional.empty();
            }
            path = path.field(property);
            List<String> rest = steps.subList(i + 1, steps.size());
            if (!rest.isEmpty() && (property.isMap() || property.holds(Types::isFreeForm))) {
                // A map's key, such as a label's, may hold dots itself.
                return Optional.of((property.isMap() ? List.of(String.join(".", rest)) : rest)
                        .stream().reduce(path, FieldPath::key, (one, other) -> other));
            }
            shape = property.isList() ? Optional.empty() : property.object();
        }
        return Optional.of(path);
    }

    /** Gives the fields that are locked. */
    public List<LockedField> check(Diagnostics problems) {
        List<LockedField> locked = new ArrayList<>(0);
        Map<String, Integer> ends = new LinkedHashMap<>();
        for (int i = 0; i < layers.size() - 1; i++) {
            ends.put(layers.get(i).environment(), i + 1);
        }
        ends.forEach((environment, end) -> {
            List<Node.Scalar> locks = layers.stream()
                    .filter(layer -> layer.environment().equals(environment))
                    .flatMap(layer -> layer.locks().stream())
                    .toList();
            if (!locks.isEmpty()) {
                List<Layer> own = layers.subList(0, end).stream()
                        .map(layer -> asSeenBy.apply(layer, environment))
                        .toList();
                Map<String, @Nullable Object> fixed = specOf(own);
                Map<String, @Nullable Object> effective = specOf(layers);
                for (Node.Scalar lock : locks) {
                    FieldPath path = resolve(shape(), lock, problems).orElseThrow();
                    locked.add(new LockedField(List.of(dotted(path).split("\\.", -1)), lock.span(), fixed));
                    if (!valuesAt(path, fixed).equals(valuesAt(path, effective))) {
                        problems.add(violation(path, lock, own));
                    }
                }
            }
        });
        return locked;
    }

    /** At the last layer that changes the value; where none does, a variable has. */
    private Diagnostic violation(FieldPath path, Node.Scalar lock, List<Layer> own) {
        FieldPath.Place fixed = path.locate(Merge.of(shape(), own));
        // A nested key may have its value from a dotted key, or from a file.
        String message = path + " is locked "
                + (fixed.value() != null
                        ? "to the value at " + fixed.span() + " "
                        : dotted(path).contains(".") ? "" : "to its default ")
                + "by " + lock.span();
        Map<String, @Nullable Object> effective = valuesAt(path, specOf(layers));
        for (int i = layers.size() - 1; i >= own.size(); i--) {
            if (!valuesAt(path, specOf(layers.subList(0, i))).equals(effective)) {
                Layer layer = layers.get(i);
                return Diagnostic.error(
                        Code.LOCKED,
                        path.locate(layer.inputs()).span(),
                        "spec." + path,
                        message,
                        layer.environment().isEmpty()
                                ? "Remove it from the manifest, or ask the environment's owners to change it."
                                : "Remove it from " + layer.environment()
                                        + ", or lift the lock in the environment that it extends.");
            }
        }
        return Diagnostic.error(
                Code.LOCKED,
                fixed.span(),
                "spec." + path,
                message + ", but an extending environment changes a variable that it reads",
                "Leave that variable as it is, or lift the lock.");
    }

    private Shape shape() {
        return Shape.of(prototype.getDescriptorForType());
    }

    /** As plain data. A value that waits is equal only to the same expression or reference. */
    private Map<String, @Nullable Object> specOf(List<Layer> some) {
        Node merged = Merge.of(shape(), some);
        Binder binder = new Binder(merged, new Keys(List.of(), Map.of()), new Diagnostics());
        Object data = Values.toData(binder.bindSpec(prototype, merged, FieldPath.ROOT));
        for (DeferredField field : binder.deferred()) {
            data = field.path().replaceIn(data, field.standInText());
        }
        return Data.mapAt(data);
    }

    /** By dotted path, so that a key such as {@code a.b} in free-form values counts as the nested one that it may stand for. */
    private Map<String, @Nullable Object> valuesAt(FieldPath path, Map<String, @Nullable Object> spec) {
        Map<String, @Nullable Object> values = new HashMap<>();
        flatten("", spec, values);
        Publisher.fieldOf(prototype.getDescriptorForType())
                .ifPresent(version ->
                        values.computeIfPresent(version.name() + ".", (key, text) -> Tags.bare(text.toString())));
        String prefix = dotted(path) + ".";
        // A stand-in above the field may turn out to be an object that sets it.
        values.entrySet()
                .removeIf(value -> !value.getKey().startsWith(prefix)
                        && !(prefix.startsWith(value.getKey())
                                && value.getValue() instanceof String text
                                && UnknownText.isIn(text)));
        return values;
    }

    private static String dotted(FieldPath path) {
        return path.toString().replace("[\"", ".").replace("\"]", "");
    }

    private static void flatten(String prefix, @Nullable Object data, Map<String, @Nullable Object> values) {
        if (data instanceof Map<?, ?> map && !map.isEmpty()) {
            map.forEach((key, value) -> flatten(prefix + key + ".", value, values));
        } else {
            values.put(prefix, data);
        }
    }
}
