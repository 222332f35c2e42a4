package dev.plinth.kubernetes.common;

import com.google.protobuf.Struct;
import com.pulumi.core.Output;
import dev.plinth.core.schema.FieldPath;
import dev.plinth.core.schema.Values;
import dev.plinth.core.syntax.Data;
import dev.plinth.runtime.Inputs;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A chart's values, built up by dotted key. */
public final class HelmValues {
    private final Map<String, @Nullable Object> top = new TreeMap<>();
    private boolean holdsSecrets;

    /** The value is plain data, an output of it, or further values. A list's items may be those too, without secrets. */
    public HelmValues set(String dottedKey, Object value) {
        List<String> steps = DottedKey.steps(dottedKey);
        holderOf(steps).top.put(steps.get(steps.size() - 1), value);
        return this;
    }

    public HelmValues setSecret(String dottedKey, Output<String> value) {
        List<String> steps = DottedKey.steps(dottedKey);
        markSecret(steps);
        return set(dottedKey, value.asSecret());
    }

    /** Adds a user's values, which must have passed {@link HelmValueChecks}. Only the keys at the top are dotted. */
    public HelmValues merge(Struct values) {
        Data.of(values).forEach(this::merge);
        return this;
    }

    /** Adds one value as Helm would: an object merges by key, and anything else replaces. An output in it may be a secret. */
    public void merge(String dottedKey, @Nullable Object value) {
        List<String> steps = DottedKey.steps(dottedKey);
        if (holdsOutput(value)) {
            markSecret(steps);
        }
        holderOf(steps).mergeStep(steps.get(steps.size() - 1), value);
    }

    /** The paths of the keys that are null, outside lists. */
    public List<List<String>> nulls() {
        List<List<String>> paths = new ArrayList<>();
        top.forEach((key, value) -> {
            if (value == null) {
                paths.add(List.of(key));
            } else if (value instanceof HelmValues nested) {
                nested.nulls()
                        .forEach(below -> paths.add(
                                Stream.concat(Stream.of(key), below.stream()).toList()));
            }
        });
        return paths;
    }

    /** Sets only the amounts that are given, so that the others keep the chart's own. */
    public HelmValues setResources(String dottedKey, ContainerResources resources) {
        for (Values.Found amount : Values.in(resources, FieldPath.ROOT)) {
            if (amount.value() instanceof String quantity) {
                set(dottedKey + "." + amount.path(), quantity);
            }
        }
        return this;
    }

    /** Whether that key is set, or a plain value stands in its way. */
    public boolean claims(String dottedKey) {
        Object here = this;
        for (String step : DottedKey.steps(dottedKey)) {
            if (!(here instanceof HelmValues level)) {
                return true;
            }
            if (!level.top.containsKey(step)) {
                return false;
            }
            here = level.top.get(step);
        }
        return true;
    }

    boolean holdsSecrets() {
        return holdsSecrets;
    }

    Map<String, Object> toInput() {
        Map<String, Object> input = new TreeMap<>();
        top.forEach((key, value) -> input.put(key, encode(value)));
        return input;
    }

    private static Object encode(@Nullable Object value) {
        if (value instanceof List<?> items) {
            return items.stream().map(HelmValues::encode).toList();
        }
        if (value instanceof Map<?, ?> && holdsOutput(value)) {
            // An object in a list, which may be of the kind that loses its marks.
            HelmValues item = new HelmValues();
            Data.mapAt(value).forEach(item::mergeStep);
            return item.toNestedInput();
        }
        return value instanceof HelmValues nested ? nested.toNestedInput() : Inputs.encode(value);
    }

    /** The provider takes any object with {@code kind: Secret} for a Kubernetes Secret, and loses the marks inside it. */
    boolean losesSecretMarks() {
        return holdsSecrets && "Secret".equals(top.get("kind"));
    }

    private Object toNestedInput() {
        return losesSecretMarks() ? Output.ofSecret(toInput()) : toInput();
    }

    private void markSecret(List<String> steps) {
        for (int depth = 1; depth <= steps.size(); depth++) {
            holderOf(steps.subList(0, depth)).holdsSecrets = true;
        }
    }

    private static boolean holdsOutput(@Nullable Object value) {
        return value instanceof Output
                || Stream.concat(Data.mapAt(value).values().stream(), Data.listAt(value).stream())
                        .anyMatch(HelmValues::holdsOutput);
    }

    private void mergeStep(String key, @Nullable Object value) {
        holdsSecrets |= holdsOutput(value);
        if (value instanceof Map<?, ?>) {
            HelmValues nested = nested(key);
            Data.mapAt(value).forEach(nested::mergeStep);
        } else if (value instanceof Output<?> later && top.get(key) instanceof HelmValues earlier) {
            top.put(
                    key,
                    later.applyValue(known -> known instanceof Map ? earlier.overlaidBy(Data.mapAt(known)) : known));
        } else {
            top.put(key, value);
        }
    }

    private Object overlaidBy(Map<String, @Nullable Object> object) {
        object.forEach(this::mergeStep);
        return toInput();
    }

    private HelmValues holderOf(List<String> steps) {
        HelmValues level = this;
        for (String step : steps.subList(0, steps.size() - 1)) {
            level = level.nested(step);
        }
        return level;
    }

    private HelmValues nested(String key) {
        if (top.get(key) instanceof HelmValues existing) {
            return existing;
        }
        HelmValues made = new HelmValues();
        Object before = top.put(key, made);
        Data.mapAt(before).forEach(made::mergeStep);
        return made;
    }
}
