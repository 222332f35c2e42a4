package dev.plinth.testkit;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.plinth.core.diagnostic.Diagnostics;
import dev.plinth.core.manifest.Link;
import dev.plinth.core.manifest.Manifest;
import dev.plinth.core.manifest.Secrets;
import dev.plinth.core.syntax.Data;
import dev.plinth.runtime.ModuleInput;
import dev.plinth.runtime.Planner;
import dev.plinth.runtime.References;
import dev.plinth.runtime.Resolved;
import dev.plinth.runtime.outputs.Exported;
import dev.plinth.runtime.outputs.OutputTypes;
import dev.plinth.runtime.plan.Plan;
import dev.plinth.runtime.plan.Recording;
import dev.plinth.runtime.sandbox.Simulation;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Plans in which resources have the sandbox's outputs and references have values, so that what waits for them runs. */
final class StandInPlans implements Recording.Answers {
    private final List<Simulation> simulations;

    StandInPlans(List<Simulation> simulations) {
        this.simulations = simulations;
    }

    /** The plan, or nothing after an error. */
    Optional<Plan> plan(Manifest manifest, Diagnostics problems) {
        Map<Link, Resolved> references = new HashMap<>();
        manifest.links().stream()
                .filter(link -> link.type() == Link.Type.VALUE)
                .forEach(link -> references.put(
                        link,
                        new Resolved(Optional.of("simulated-" + link.target().getName()), false)));
        return Planner.planWith(
                new ModuleInput(manifest, Secrets.unread(manifest), new References(references), ""), this, problems);
    }

    @Override
    public String id(String urn) {
        return "sandbox-" + UUID.nameUUIDFromBytes(urn.getBytes(UTF_8));
    }

    @Override
    public Map<String, @Nullable Object> state(
            String type, Class<?> binding, String id, Map<String, @Nullable Object> inputs) {
        Map<String, @Nullable Object> simulated = Data.mapAt(inputs);
        simulationOf(type).ifPresent(simulation -> simulated.putAll(simulation.outputs(type, id, inputs)));
        OutputTypes exported = Exported.by(binding);
        // The class of a generated binding has no types, so it must not add to what a schema has given.
        boolean unknownType = simulated.remove(Exported.UNSIMULATED) != null
                || simulationOf(type).isEmpty();
        Map<String, @Nullable Object> state = unknownType ? exported.complete(id, simulated) : simulated;
        // In a plan, the SDK takes an absent output for one that is not known yet.
        exported.names().forEach(name -> state.putIfAbsent(name, null));
        return state;
    }

    @Override
    public Optional<Map<String, Object>> invoke(String function, Map<String, @Nullable Object> arguments) {
        return simulationOf(function).flatMap(simulation -> simulation.invoke(function, arguments));
    }

    private Optional<Simulation> simulationOf(String token) {
        return simulations.stream()
                .filter(simulation -> token.startsWith(simulation.pulumiPackage() + ":"))
                .findFirst();
    }
}
