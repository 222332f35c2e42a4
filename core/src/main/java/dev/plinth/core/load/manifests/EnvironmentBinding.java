package dev.plinth.core.load.manifests;

import dev.plinth.core.blueprint.Blueprint;
import dev.plinth.core.blueprint.InstanceExpansion;
import dev.plinth.core.diagnostic.Diagnostics;
import dev.plinth.core.environment.Layer;
import dev.plinth.core.expression.Expression;
import dev.plinth.core.expression.Expressions;
import dev.plinth.core.expression.Instances;
import dev.plinth.core.expression.Scope;
import dev.plinth.core.kind.Kind;
import dev.plinth.core.kind.Kinds;
import dev.plinth.core.kind.LaterVersion;
import dev.plinth.core.load.environments.Environment;
import dev.plinth.core.load.environments.Environments;
import dev.plinth.core.load.versions.VersionChooser;
import dev.plinth.core.manifest.Manifest;
import dev.plinth.core.schema.FieldPath;
import dev.plinth.core.schema.Property;
import dev.plinth.core.schema.Shape;
import dev.plinth.core.syntax.Node;
import dev.plinth.core.syntax.ValueBudget;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;

/** Makes manifests of documents in one environment. An instance of a blueprint is followed by all that it expands to. */
final class EnvironmentBinding {
    private final Kinds kinds;
    private final Environments environments;
    private final Environment environment;
    private final Optional<String> chosen;
    private final VersionChooser versions;
    private final Optional<InstanceLookup> project;

    /** {@code chosen} is the environment that the run has asked for. {@code index} is absent where there is no blueprint. */
    EnvironmentBinding(
            Kinds kinds,
            Environments environments,
            Environment environment,
            Optional<String> chosen,
            VersionChooser versions,
            Optional<InstanceIndex> index) {
        this.kinds = kinds;
        this.environments = environments;
        this.environment = environment;
        this.chosen = chosen;
        this.versions = versions;
        this.project = index.map(documents -> new ProjectInstances(this, documents));
    }

    /** Also those that have errors. */
    List<Manifest> read(
            Kind kind,
            Optional<LaterVersion> later,
            Envelope envelope,
            List<Layer> defaults,
            ValueBudget budget,
            Diagnostics problems) {
        if (kind instanceof Blueprint blueprint) {
            List<Manifest> all = new ArrayList<>();
            new Instance(this, blueprint, envelope, project.orElseThrow(), new InstanceExpansion.Allowance())
                    .addTo(all, budget, problems);
            return all;
        }
        Envelope linked = project.map(instances -> instances.withChildrenAwaited(envelope, problems))
                .orElse(envelope);
        Optional<LaterSpec> spec = later.map(version -> new LaterSpec(kind, version, linked));
        Diagnostics own = spec.isPresent() ? new Diagnostics() : problems;
        Manifest manifest = bind(
                kind, spec, linked, defaults, project.map(Instances.class::cast).orElse(Instances.NONE), own);
        spec.ifPresent(converted -> converted.report(own, problems));
        return List.of(manifest);
    }

    Manifest bind(
            Kind kind,
            Optional<LaterSpec> later,
            Envelope envelope,
            List<Layer> defaults,
            Instances instances,
            Diagnostics problems) {
        return new ManifestBinding(
                        kind,
                        later,
                        envelope,
                        defaults,
                        environments,
                        environment,
                        chosen,
                        versions,
                        instances,
                        problems)
                .bind();
    }

    Kinds kinds() {
        return kinds;
    }

    String name() {
        return environment.name();
    }

    /** Whether the manifests that name no environment go here too. */
    boolean takesUnpinned() {
        return chosen.isPresent() || environment.name().equals(Manifest.DEFAULT_ENV);
    }

    Supplier<Scope> scope() {
        return environments.scopeOnDemand(environment);
    }

    /** Of one that the project's files declare. */
    Map<String, Expression> outputsOf(Manifest instance) {
        Map<String, Expression> outputs = new LinkedHashMap<>();
        for (Property output : Shape.of(instance.kind().outputs()).properties()) {
            Expressions reading = new Expressions(scope(), project(), new Diagnostics());
            String text = "${%s['%s'].%s}"
                    .formatted(kinds.nameInExpressions(instance.kind()), instance.name(), output.name());
            var unused = reading.evaluate(
                    Expression.nodeOf(new Node.Scalar(instance.document().span(), text, Node.Style.VERBATIM)),
                    FieldPath.ROOT);
            reading.all().forEach(expression -> outputs.put(output.field().getName(), expression));
        }
        return outputs;
    }

    /** The instances that the project's files declare. */
    InstanceLookup project() {
        return project.orElseThrow();
    }
}
