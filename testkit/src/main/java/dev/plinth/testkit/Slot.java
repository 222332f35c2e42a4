package dev.plinth.testkit;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import com.google.protobuf.Descriptors.Descriptor;
import com.google.protobuf.Descriptors.OneofDescriptor;
import dev.plinth.core.reference.Samples;
import dev.plinth.core.schema.Property;
import dev.plinth.core.schema.Shape;
import dev.plinth.core.syntax.Data;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A field at any depth of a stack input. Inside a list or a map it means the first item. */
record Slot(String section, List<Property> steps) {
    /** Every field of a section; a type that recurs is opened once on each way down. */
    static List<Slot> in(String section, Descriptor type) {
        List<Slot> slots = new ArrayList<>();
        collect(new Slot(section, List.of()), Shape.of(type), Set.of(), slots);
        return slots;
    }

    private static void collect(Slot above, Shape shape, Set<Shape> enclosing, List<Slot> slots) {
        Set<Shape> inside = new HashSet<>(enclosing);
        if (inside.add(shape)) {
            for (Property property : shape.properties()) {
                Slot slot = new Slot(
                        above.section,
                        Stream.concat(above.steps.stream(), Stream.of(property)).toList());
                slots.add(slot);
                property.object().ifPresent(inner -> collect(slot, inner, inside, slots));
            }
        }
    }

    Property property() {
        return steps.get(steps.size() - 1);
    }

    /** Such as {@code spec.pools.size}: no index and no key. */
    String path() {
        return section + steps.stream().map(step -> "." + step.name()).collect(joining());
    }

    @Nullable
    Object valueIn(Map<String, @Nullable Object> input) {
        Object here = input.get(section);
        for (int i = 0; i < steps.size(); i++) {
            here = Data.at(
                    i == 0 ? here : first(steps.get(i - 1), here), steps.get(i).name());
        }
        return here;
    }

    /** A copy with this field set, or removed by null. Objects that are missing on the way are made up. */
    Map<String, @Nullable Object> with(Map<String, @Nullable Object> input, @Nullable Object value) {
        Map<String, @Nullable Object> copy = new LinkedHashMap<>(input);
        copy.put(section, set(input.get(section), 0, value));
        return copy;
    }

    private Map<String, @Nullable Object> set(@Nullable Object object, int depth, @Nullable Object value) {
        Property step = steps.get(depth);
        Map<String, @Nullable Object> copy = Data.mapAt(object);
        OneofDescriptor group = step.field().getRealContainingOneof();
        Object held = copy.get(step.name());
        if (group != null) {
            group.getFields().forEach(member -> copy.remove(member.getJsonName()));
        }
        if (depth == steps.size() - 1) {
            copy.put(step.name(), value);
            return copy;
        }
        Object inner = set(requireNonNullElse(first(step, held), Samples.one(step)), depth + 1, value);
        if (step.isList()) {
            copy.put(
                    step.name(),
                    Stream.concat(Stream.of(inner), Data.listAt(held).stream().skip(1))
                            .toList());
        } else if (step.isMap()) {
            Map<String, @Nullable Object> map = Data.mapAt(held);
            map.put(map.keySet().stream().findFirst().orElse(Samples.key(step)), inner);
            copy.put(step.name(), map);
        } else {
            copy.put(step.name(), inner);
        }
        return copy;
    }

    static @Nullable Object first(Property property, @Nullable Object value) {
        if (property.isMap()) {
            return Data.mapAt(value).values().stream()
                    .filter(Objects::nonNull)
                    .findFirst()
                    .orElse(null);
        }
        return property.isList() ? Data.at(value, 0) : value;
    }

    @Override
    public String toString() {
        return path();
    }
}
