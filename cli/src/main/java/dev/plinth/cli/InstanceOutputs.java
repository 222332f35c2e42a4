package dev.plinth.cli;

import static java.util.stream.Collectors.toSet;

import dev.plinth.core.diagnostic.Diagnostics;
import dev.plinth.core.expression.Expression;
import dev.plinth.core.expression.OutputReference;
import dev.plinth.core.kind.Kind;
import dev.plinth.core.manifest.Link;
import dev.plinth.core.manifest.Manifest;
import dev.plinth.core.project.ExpandedInstance;
import dev.plinth.core.project.Graph;
import dev.plinth.core.schema.FieldPath;
import dev.plinth.runtime.Resolved;
import dev.plinth.runtime.engine.StackId;
import dev.plinth.runtime.plan.Plan;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Works out the outputs of blueprints' instances from those of deployed stacks. */
record InstanceOutputs(
        String project, Graph graph, Map<StackId, Map<String, @Nullable Object>> deployed, boolean withSecrets) {
    /** Of each outermost instance that has a child among the stacks, under the name that its own stack would have. */
    Map<StackId, Map<String, @Nullable Object>> all() {
        Set<String> owners = graph.order().stream()
                .filter(manifest -> deployed.containsKey(StackId.of(project, manifest)))
                .map(manifest -> manifest.env() + "/" + manifest.metadata().getOwnedBy())
                .collect(toSet());
        Map<StackId, Map<String, @Nullable Object>> all = new LinkedHashMap<>();
        for (ExpandedInstance instance : graph.expandedInstances()) {
            Manifest manifest = instance.manifest();
            if (owners.contains(manifest.env() + "/" + manifest.id())) {
                Map<String, @Nullable Object> outputs = new LinkedHashMap<>();
                instance.outputs()
                        .get()
                        .forEach((name, expression) ->
                                valueOf(expression, manifest.env()).ifPresent(value -> outputs.put(name, value)));
                all.put(StackId.of(project, manifest), outputs);
            }
        }
        return all;
    }

    /** Nothing if it reads a stack that is not among them. */
    private Optional<Object> valueOf(Expression expression, String env) {
        Map<OutputReference, Object> values = new HashMap<>();
        boolean secret = false;
        for (OutputReference read : expression.outputs().keySet()) {
            Optional<Kind> kind = graph.kinds().find(read.kind());
            Optional<Resolved> found = kind.map(
                            known -> deployed.get(StackId.of(project, known.name(), read.name(), env)))
                    .flatMap(outputs -> Resolved.read(Link.toOutput(read, FieldPath.ROOT), kind, null, outputs));
            secret |= expression.secretOutput().isPresent()
                    || found.filter(Resolved::secret).isPresent();
            found.flatMap(Resolved::value).ifPresent(value -> values.put(read, value));
        }
        if (secret && !withSecrets) {
            return Optional.of(new Plan.Hidden(null));
        }
        return values.size() < expression.outputs().size()
                ? Optional.empty()
                : expression
                        .evaluate(values, secret, FieldPath.ROOT, new Diagnostics())
                        .map(Expression.Result::value);
    }
}
