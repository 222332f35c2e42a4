package dev.plinth.core.load.manifests;

import static java.util.Objects.requireNonNull;

import dev.plinth.core.diagnostic.Diagnostics;
import dev.plinth.core.environment.Layer;
import dev.plinth.core.environment.Merge;
import dev.plinth.core.expression.Expressions;
import dev.plinth.core.expression.Instances;
import dev.plinth.core.expression.Scope;
import dev.plinth.core.kind.Kind;
import dev.plinth.core.load.environments.Environment;
import dev.plinth.core.load.environments.Locks;
import dev.plinth.core.manifest.LockedField;
import dev.plinth.core.manifest.Manifest;
import dev.plinth.core.schema.FieldPath;
import dev.plinth.core.schema.Shape;
import dev.plinth.core.syntax.Node;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/** All that is merged into one manifest's spec in one environment, with the expressions in it evaluated. */
final class SpecLayers {
    private final Kind kind;
    private final Environment environment;
    private final Supplier<Scope> scope;
    private final Instances instances;
    private final Expressions expressions;
    private final IdentityHashMap<Layer, Layer> writtenForms = new IdentityHashMap<>(4);
    private final List<Layer> layers = new ArrayList<>();

    /** {@code written} go from the weakest to the manifest's own, which is in the form of {@code later} if there is one. */
    SpecLayers(
            Kind kind,
            Optional<LaterSpec> later,
            List<Layer> written,
            Environment environment,
            Supplier<Scope> scope,
            Instances instances,
            Diagnostics problems) {
        this.instances = instances;
        this.kind = kind;
        this.environment = environment;
        this.scope = scope;
        this.expressions = new Expressions(scope, instances, problems);
        for (Layer layer : written) {
            Layer evaluated = layer.with(expressions.evaluate(layer.inputs(), Manifest.SPEC));
            writtenForms.put(evaluated, layer);
            layers.add(evaluated);
        }
        later.ifPresent(spec -> {
            Layer own = layers.remove(layers.size() - 1);
            layers.add(own.with(spec.convert(own.inputs(), List.copyOf(layers))));
        });
        dropOtherVariants();
    }

    List<Layer> layers() {
        return layers;
    }

    Expressions expressions() {
        return expressions;
    }

    Node merged() {
        return Merge.of(shape(), layers);
    }

    /** An expression that failed has no value to compare. */
    List<LockedField> checkLocks(Diagnostics problems) {
        return layers.size() == 1 || expressions.hasFailed()
                ? List.of()
                : new Locks(kind.spec(), layers, this::asSeenBy).check(problems);
    }

    /** An extending environment cannot move a locked value through a variable that the locking one has set. */
    private Layer asSeenBy(Layer layer, String locking) {
        List<String> lineage = environment.lineage();
        if (locking.equals(environment.name()) || expressions.all().isEmpty()) {
            return layer;
        }
        Scope own = scope.get().with(scope.get().variables().fixedBy(lineage.subList(0, lineage.indexOf(locking) + 1)));
        return layer.with(new Expressions(() -> own, instances, new Diagnostics())
                .evaluate(requireNonNull(writtenForms.get(layer)).inputs(), Manifest.SPEC));
    }

    private void dropOtherVariants() {
        shape().find(kind.options().getForeignInputs().getVariantField()).ifPresent(field -> {
            String chosen = layers.stream()
                    .filter(layer -> layer.variant().isEmpty())
                    .flatMap(layer -> layer.find(FieldPath.ROOT.field(field)).stream())
                    .map(place -> place.value() instanceof Node.Scalar text ? text.text() : "")
                    .reduce((weaker, stronger) -> stronger)
                    .orElse("");
            layers.removeIf(
                    layer -> !layer.variant().isEmpty() && !layer.variant().equalsIgnoreCase(chosen));
        });
    }

    private Shape shape() {
        return Shape.of(kind.spec().getDescriptorForType());
    }
}
