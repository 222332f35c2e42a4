package dev.plinth.core.load;

import com.google.common.collect.Lists;
import dev.plinth.core.diagnostic.Excerpt;
import dev.plinth.core.diagnostic.UnknownText;
import dev.plinth.core.environment.Layer;
import dev.plinth.core.environment.Merge;
import dev.plinth.core.environment.Provenance;
import dev.plinth.core.expression.Expression;
import dev.plinth.core.expression.Variables;
import dev.plinth.core.manifest.Manifest;
import dev.plinth.core.schema.FieldPath;
import dev.plinth.core.schema.Shape;
import dev.plinth.core.schema.Types;
import dev.plinth.core.syntax.Data;
import dev.plinth.core.syntax.Json;
import dev.plinth.core.syntax.Node;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds where each value of an effective spec came from. */
public final class ValueOrigins {
    private ValueOrigins() {}

    public static List<Provenance> of(Manifest manifest) {
        Shape shape = Shape.of(manifest.spec().getDescriptorForType());
        Map<String, @Nullable Object> effective = Data.mapAt(manifest.toData(), "spec");
        // An explicit false or 0 is missing from the effective spec, and a default from the layers.
        Map<String, FieldPath> paths = new LinkedHashMap<>();
        Node merged = Merge.of(shape, manifest.layers());
        Stream.of(Data.toNode(effective, merged.span()), merged)
                .flatMap(spec -> Merge.leaves(shape, spec).stream())
                .map(path -> path.parent().locate(merged).value() instanceof Node.Scalar waiting && waiting.isDeferred()
                        ? path.parent()
                        : path)
                .forEach(path -> paths.putIfAbsent(path.toString(), path));
        List<Provenance> all = new ArrayList<>();
        for (FieldPath path : paths.values()) {
            List<Provenance.Origin> origins = new ArrayList<>();
            for (Layer layer : manifest.layers()) {
                FieldPath.Place place = path.locate(layer.inputs());
                Node node = place.value();
                if (node != null && (!node.isNull() || path.property().isEmpty())) {
                    origins.add(0, new Provenance.Origin(layer.name(), Optional.of(place.key()), show(node, manifest)));
                }
            }
            if (path.property()
                    .filter(property -> property.options().hasVersion())
                    .isPresent()) {
                manifest.release().ifPresent(release -> origins.addAll(0, release.origins()));
            }
            path.property()
                    .filter(property -> property.options().hasDefault())
                    .ifPresent(property -> origins.add(new Provenance.Origin(
                            "proto default",
                            Optional.empty(),
                            property.options().getDefault())));
            if (!origins.isEmpty()) {
                Object value = path.valueIn(effective);
                Node winner = path.locate(merged).value();
                List<Expression> expressions =
                        winner == null ? List.of() : manifest.computed().behind(winner);
                all.add(new Provenance(
                        "spec." + path,
                        value != null ? value : origins.get(0).value(),
                        origins,
                        expressions.stream()
                                .map(expression -> show(expression.text()))
                                .toList(),
                        variablesOf(
                                expressions,
                                path.property()
                                        .or(path.parent()::property)
                                        .filter(field -> field.holds(Types::isSecret))
                                        .isPresent())));
            }
        }
        return all;
    }

    /** A variable that goes into a {@code secret} field is a part of that secret. */
    private static List<Provenance> variablesOf(List<Expression> expressions, boolean secret) {
        Map<String, Provenance> variables = new LinkedHashMap<>();
        for (Expression expression : expressions) {
            for (String name : expression.variables()) {
                List<Provenance.Origin> origins = Lists.reverse(
                                expression.scopeVariables().layers())
                        .stream()
                        .flatMap(layer -> layer.values().find(name).stream()
                                .map(entry -> new Provenance.Origin(
                                        layer.place(),
                                        Optional.of(entry.key().span()),
                                        secret ? Excerpt.MASK : show(entry.value()))))
                        .toList();
                boolean masked =
                        origins.stream().anyMatch(origin -> origin.value().equals(Excerpt.MASK));
                variables.put(
                        name,
                        new Provenance(
                                Variables.KEY + "." + name,
                                masked
                                        ? Excerpt.MASK
                                        : expression.scopeVariables().data().get(name),
                                origins));
            }
        }
        return List.copyOf(variables.values());
    }

    private static String show(Node node, Manifest manifest) {
        return node.isDeferred()
                ? manifest.computed().behind(node).stream()
                        .map(expression -> show(expression.text()))
                        .findFirst()
                        .orElse("")
                : UnknownText.mask(show(node));
    }

    private static String show(Node node) {
        if (isHidden(node)) {
            return Excerpt.MASK;
        }
        return node instanceof Node.Scalar scalar ? scalar.text() : Json.compact(Data.of(node));
    }

    private static boolean isHidden(Node node) {
        if (node instanceof Node.Mapping object) {
            return object.entries().stream().anyMatch(entry -> isHidden(entry.value()));
        }
        return node instanceof Node.Sequence list
                ? list.items().stream().anyMatch(ValueOrigins::isHidden)
                : IntStream.range(
                                node.span().start(),
                                Math.max(node.span().end(), node.span().start() + 1))
                        .anyMatch(node.span().source()::isHidden);
    }
}
