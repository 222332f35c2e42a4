package dev.plinth.core.load.manifests;

import com.google.common.base.Suppliers;
import com.google.common.collect.Maps;
import dev.plinth.core.blueprint.Blueprint;
import dev.plinth.core.kind.Kinds;
import dev.plinth.core.manifest.Definition;
import dev.plinth.core.syntax.Data;
import dev.plinth.core.syntax.Node;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** The instances that a project's files declare, whether or not the run was given those files. They are read when first asked for. */
final class InstanceIndex {
    /** {@code envelope} is absent for a manifest of any other kind. */
    record Declared(Optional<Blueprint> kind, Optional<Envelope> envelope) {}

    private final Supplier<Map<String, List<Declared>>> byName;

    InstanceIndex(Kinds kinds, Supplier<Stream<Node>> documents) {
        this.byName = Suppliers.memoize(() -> {
            Map<String, List<Declared>> all = new HashMap<>();
            documents
                    .get()
                    .filter(document -> document instanceof Node.Mapping
                            && Definition.sortOf(document, kinds).isEmpty())
                    .forEach(document -> {
                        Envelope envelope = new Envelope((Node.Mapping) document);
                        Optional<Blueprint> kind = kinds.find(String.valueOf(Data.of(envelope.section("kind"))))
                                .filter(Blueprint.class::isInstance)
                                .map(Blueprint.class::cast);
                        all.computeIfAbsent(envelope.declared("name"), any -> new ArrayList<>(1))
                                .add(new Declared(kind, kind.map(any -> envelope)));
                    });
            return all;
        });
    }

    List<Declared> named(String name) {
        return byName.get().getOrDefault(name, List.of());
    }

    Set<String> namesOf(Blueprint kind) {
        return new TreeSet<>(Maps.filterValues(
                        byName.get(),
                        all -> all.stream().anyMatch(one -> one.kind().equals(Optional.of(kind))))
                .keySet());
    }
}
