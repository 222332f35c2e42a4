package dev.plinth.core.environment;

import dev.plinth.core.schema.FieldPath;
import dev.plinth.core.syntax.Node;
import java.util.List;
import java.util.Optional;

/**
 * Inputs for a spec from one place: an environment's {@code default}, one of its patchers, or the manifest.
 *
 * @param projects the projects that a patcher is for; empty for all
 * @param locks the entries of its {@code locked} list
 * @param variant the value of the kind's {@code variant_field} that it is for; empty if it is for all
 * @param names the manifests that a patcher is for; empty for all
 * @param environment the one whose file holds it; empty for any other layer
 */
public record Layer(
        String name,
        Node inputs,
        List<String> projects,
        List<Node.Scalar> locks,
        String variant,
        List<Node.Scalar> names,
        String environment) {
    public static final String DEFAULT = "default";

    public Layer(String name, Node inputs, List<String> projects, List<Node.Scalar> locks) {
        this(name, inputs, projects, locks, "", List.of(), "");
    }

    public Layer forVariant(String value) {
        return new Layer(name, inputs, projects, locks, value, names, environment);
    }

    public Layer with(Node other) {
        return new Layer(name, other, projects, locks, variant, names, environment);
    }

    /** As an environment that extends its own names it. */
    public Layer inherited() {
        return new Layer(name + " of " + environment, inputs, projects, locks, variant, names, environment);
    }

    public boolean isPatcher() {
        return !projects.isEmpty() || !names.isEmpty();
    }

    public boolean selects(String manifestName) {
        return names.isEmpty()
                || names.stream().anyMatch(selected -> selected.text().equals(manifestName));
    }

    public static Layer ofManifest(Node spec) {
        return new Layer("manifest", spec, List.of(), List.of());
    }

    /** What this layer sets a field to; the path starts inside the spec. */
    public Optional<FieldPath.Place> find(FieldPath path) {
        return Optional.of(path.locate(inputs))
                .filter(place -> place.value() != null && !place.value().isNull());
    }
}
