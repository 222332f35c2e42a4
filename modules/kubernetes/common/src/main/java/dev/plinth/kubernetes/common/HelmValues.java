package dev.plinth.kubernetes.common;

import dev.plinth.core.schema.FieldPath;
import dev.plinth.core.schema.Values;
import dev.plinth.runtime.Inputs;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** A chart's values, built up by dotted key. */
public final class HelmValues {
    private final Map<String, Object> top = new TreeMap<>();

    /** The value is plain data, or an output of it. */
    public HelmValues set(String dottedKey, Object value) {
        List<String> steps = List.of(dottedKey.split("\\.", -1));
        Map<String, Object> level = top;
        for (String step : steps.subList(0, steps.size() - 1)) {
            level = ((HelmValues) level.computeIfAbsent(step, absent -> new HelmValues())).top;
        }
        level.put(steps.get(steps.size() - 1), value);
        return this;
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

    Map<String, Object> toInput() {
        Map<String, Object> input = new TreeMap<>();
        top.forEach((key, value) ->
                input.put(key, value instanceof HelmValues nested ? nested.toInput() : Inputs.encode(value)));
        return input;
    }
}
