package dev.plinth.testkit;

import dev.plinth.core.project.Changes;
import dev.plinth.core.syntax.Json;
import dev.plinth.runtime.plan.Plan;
import dev.plinth.runtime.provider.Providers;
import dev.plinth.runtime.provider.StoredResource;
import dev.plinth.runtime.sandbox.Simulation;
import java.util.List;

/** Where a field changes an input on which the provider replaces a resource, the guard must stop that change. */
final class MarkCheck {
    private final List<Simulation> simulations;
    private final Providers providers;

    MarkCheck(List<Simulation> simulations, Providers providers) {
        this.simulations = simulations;
        this.providers = providers;
    }

    void check(Slot slot, List<Example> examples) {
        for (Example example : examples) {
            example.candidates(slot).stream()
                    .map(candidate -> example.with(slot, candidate))
                    .filter(changed -> Contrast.differs(changed, example.unchanged()))
                    .findFirst()
                    .ifPresent(changed -> checkBothWays(slot, example, example.unchanged(), changed));
            // In an object that the example lacks, the mark of a required neighbour would stand in for this one.
            Contrast.of(example, slot).ifPresent(pair -> checkBothWays(slot, example, pair.before(), pair.after()));
        }
    }

    private void checkBothWays(Slot slot, Example example, Trial one, Trial other) {
        check(slot, example, one, other);
        check(slot, example, other, one);
    }

    private void check(Slot slot, Example example, Trial before, Trial after) {
        if (before.tryPlan().isEmpty()
                || after.tryPlan().isEmpty()
                || Changes.between(before.manifest(), after.manifest()).stream()
                        .anyMatch(change -> change.hazard().isPresent())) {
            return;
        }
        for (Plan.Resource old : before.plan().resources()) {
            after.plan().resources().stream()
                    .filter(now -> now.type().equals(old.type()) && now.name().equals(old.name()))
                    .map(now -> replacing(old, now))
                    .filter(inputs -> !inputs.isEmpty())
                    .findFirst()
                    .ifPresent(inputs -> {
                        throw new AssertionError(
                                slot.path() + " has no mark: in " + example + ", " + before.changesTo(after)
                                        + " changes " + inputs + " of " + old.name()
                                        + ", on which the provider replaces it. Give the field a `destroys` option, or guard it in ChangeChecks.");
                    });
        }
    }

    private List<String> replacing(Plan.Resource old, Plan.Resource now) {
        StoredResource stored = new StoredResource(Json.object("type", old.type(), "inputs", old.inputs()));
        List<String> inputs = simulations.stream()
                .filter(simulation -> simulation.pulumiPackage().equals(stored.pulumiPackage()))
                .flatMap(simulation -> simulation.replacing(old.type(), old.inputs(), now.inputs()).stream())
                .filter(input ->
                        now.ignoreChanges().stream().noneMatch(ignored -> (input + ".").startsWith(ignored + ".")))
                .toList();
        return providers
                        .of(stored)
                        .filter(hooks -> hooks.isSetting(stored) || hooks.isRemadeHarmlessly(stored, inputs))
                        .isPresent()
                ? List.of()
                : inputs;
    }
}
