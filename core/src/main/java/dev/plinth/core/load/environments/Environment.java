package dev.plinth.core.load.environments;

import com.google.common.collect.Lists;
import com.google.protobuf.Message;
import dev.plinth.core.diagnostic.Code;
import dev.plinth.core.diagnostic.Diagnostics;
import dev.plinth.core.diagnostic.Excerpt;
import dev.plinth.core.environment.Layer;
import dev.plinth.core.environment.Merge;
import dev.plinth.core.expression.Expressions;
import dev.plinth.core.expression.Variables;
import dev.plinth.core.kind.Kind;
import dev.plinth.core.manifest.Manifest;
import dev.plinth.core.schema.FieldPath;
import dev.plinth.core.schema.Shape;
import dev.plinth.v1.ProviderDefaults;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A platform team's inputs for each kind: those of the environment that it extends, then {@code default}, then the patchers in
 * file order.
 *
 * @param lineage its bases, the furthest first, and then its own name
 * @param isAbstract whether it is only there to be extended
 */
public record Environment(
        String name,
        ProviderDefaults providers,
        Map<String, Message> providerBlocks,
        Map<Kind, List<Layer>> layers,
        Variables variables,
        List<String> lineage,
        boolean isAbstract) {
    /** One that sets nothing, for manifests whose environment has no file. */
    public static Environment empty(String name) {
        return of(name, ProviderDefaults.getDefaultInstance(), Map.of());
    }

    public static Environment of(String name, ProviderDefaults providers, Map<Kind, List<Layer>> layers) {
        return new Environment(name, providers, Map.of(), layers, Variables.NONE, List.of(name), false);
    }

    public boolean hasPatchers() {
        return layers.values().stream()
                .flatMap(List::stream)
                .anyMatch(layer -> !layer.projects().isEmpty());
    }

    /** For any manifest of the project. */
    public List<Layer> layersFor(Kind kind, String project) {
        return layers.getOrDefault(kind, List.of()).stream()
                .filter(layer -> layer.projects().isEmpty() || layer.projects().contains(project))
                .toList();
    }

    /** Warns where two patchers of one file set one field of a manifest in this project. */
    public void warnOfOverlaps(Kind kind, String project, Diagnostics problems) {
        List<Layer> patchers =
                layersFor(kind, project).stream().filter(Layer::isPatcher).toList();
        Shape shape = Shape.of(kind.spec().getDescriptorForType());
        for (int i = 1; i < patchers.size(); i++) {
            Layer later = patchers.get(i);
            for (FieldPath field : Merge.leaves(
                    shape, Expressions.setAside(later.inputs(), FieldPath.ROOT, new Diagnostics(), any -> {}))) {
                Lists.reverse(patchers.subList(0, i)).stream()
                        .filter(earlier ->
                                meet(earlier, later) && earlier.find(field).isPresent())
                        .findFirst()
                        .ifPresent(earlier -> problems.warning(
                                Code.PATCHER_OVERLAP,
                                field.locate(later.inputs()).key(),
                                "spec." + field,
                                "the " + earlier.name() + " (line "
                                        + earlier.find(field)
                                                .orElseThrow()
                                                .key()
                                                .line() + ") and the " + later.name() + " both set " + field
                                        + (project.isEmpty() ? "" : " for project " + Excerpt.quote(project)),
                                "The later one wins. Remove the field or the project from one of them."));
            }
        }
    }

    /** Holds its blocks to its bases' locks, as far as that needs no project: not where a base has patchers, or either has expressions. */
    public void checkInheritedLocks(Diagnostics problems) {
        layers.forEach((kind, all) -> {
            List<Layer> inherited = all.stream()
                    .filter(layer -> !layer.environment().equals(name))
                    .toList();
            if (!inherited.isEmpty()
                    && inherited.stream()
                            .noneMatch(layer ->
                                    layer.isPatcher() || !layer.variant().isEmpty())
                    && all.stream().noneMatch(layer -> Expressions.areIn(layer.inputs()))) {
                for (Layer own : all.subList(inherited.size(), all.size())) {
                    List<Layer> both =
                            Stream.concat(inherited.stream(), Stream.of(own)).toList();
                    var unused = new Locks(kind.spec(), both, (layer, locking) -> layer).check(problems);
                }
            }
        });
    }

    private static boolean meet(Layer earlier, Layer later) {
        return earlier.environment().equals(later.environment())
                && (earlier.variant().isEmpty() || earlier.variant().equals(later.variant()))
                && (later.names().isEmpty() || later.names().stream().anyMatch(name -> earlier.selects(name.text())));
    }

    /** The block of each provider, as plain data. */
    public Map<String, @Nullable Object> providerSettings() {
        return Manifest.settingsOf(providers, providerBlocks);
    }
}
