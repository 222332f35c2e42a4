package dev.plinth.core.blueprint;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Maps;
import dev.plinth.core.diagnostic.Diagnostics;
import dev.plinth.core.diagnostic.Excerpt;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** The names of the children that one instance has, and of those that its expressions have asked for in vain. */
final class ChildNames {
    private final InstanceMetadata instance;
    private final Map<Sibling, Map<String, String>> byKey = new LinkedHashMap<>();
    private final Map<String, String> lacking = new HashMap<>();

    ChildNames(InstanceMetadata instance) {
        this.instance = instance;
    }

    /** Nothing if the key has been taken. */
    Optional<String> add(Sibling child, String key) {
        String name = instance.nameOf(child.suffix(key));
        return byKey.computeIfAbsent(child, any -> new LinkedHashMap<>()).putIfAbsent(key, name) == null
                ? Optional.of(name)
                : Optional.empty();
    }

    Map<String, String> byKey(Sibling child) {
        return byKey.getOrDefault(child, Map.of());
    }

    /** Call this once all have been added. */
    void checkEntries(Diagnostics problems) {
        Set<String> suffixes = new HashSet<>();
        byKey.forEach((child, names) -> names.keySet().forEach(key -> suffixes.add(child.suffix(key))));
        byKey.keySet().stream()
                .filter(Sibling::repeats)
                .forEach(loop -> instance.checkKeys(loop, byKey(loop).keySet(), suffixes, problems));
    }

    /** One that the instance lacks gets a name too, since the branch that reads it may not be taken. */
    String nameOf(Sibling child, String key) {
        String name = instance.nameOf(child.suffix(key));
        if (!byKey(child).containsKey(key)) {
            lacking.put(name, child.id().text() + (child.repeats() ? " with the key " + Excerpt.quote(key) : ""));
        }
        return name;
    }

    /** The id of the child that would have had this name. */
    Optional<String> lacking(String name) {
        return Optional.ofNullable(lacking.get(name));
    }

    /** What expressions read as {@code names}. */
    Given toGiven(List<ChildTemplate> children) {
        Map<String, Given> names = new LinkedHashMap<>();
        for (ChildTemplate template : children) {
            Sibling child = template.identity();
            Map<String, Given> own = Maps.transformValues(byKey(child), Given::of);
            if (child.repeats() || !own.isEmpty()) {
                names.put(child.celName(), child.repeats() ? Given.ofFields(own) : requireNonNull(own.get("")));
            }
        }
        return Given.ofFields(names);
    }
}
