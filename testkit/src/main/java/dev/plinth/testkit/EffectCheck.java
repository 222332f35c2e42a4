package dev.plinth.testkit;

import dev.plinth.core.diagnostic.Code;
import dev.plinth.core.diagnostic.Diagnostics;
import dev.plinth.core.syntax.Json;
import dev.plinth.runtime.plan.Plan;
import dev.plinth.runtime.plan.PropertyChanges;
import dev.plinth.runtime.sandbox.Simulation;
import java.util.List;
import java.util.Optional;

/** Changing a field must change the plan, draw a warning, or be refused. This must hold starting from every example. */
final class EffectCheck {
    private final StandInPlans standIns;

    EffectCheck(List<Simulation> simulations) {
        this.standIns = new StandInPlans(simulations);
    }

    void check(Slot slot, List<Example> examples) {
        for (Example example : examples) {
            Contrast.of(example, slot)
                    .filter(pair -> pair.after().tryPlan().equals(pair.before().tryPlan())
                            && !warnsAbout(pair.after(), pair.before(), slot))
                    .ifPresent(pair -> checkWithStandIns(slot, example, pair));
        }
    }

    /** The field may be used only together with a value that a plan does not know. */
    private void checkWithStandIns(Slot slot, Example example, Contrast pair) {
        String change = "in " + example + ", setting it to " + Json.compact(pair.value()) + " changes nothing";
        Diagnostics failures = new Diagnostics();
        Optional<Plan> before = standIns.plan(pair.before().manifest(), failures);
        Optional<Plan> after = standIns.plan(pair.after().manifest(), failures);
        String doubt;
        if (before.isEmpty() && after.isEmpty()) {
            doubt = "the module fails on made-up outputs: "
                    + failures.sorted().get(0).message();
        } else if (!before.equals(standIns.plan(pair.before().manifest(), failures))) {
            doubt = "with made-up outputs, each plan differs from the last";
        } else if (!before.equals(after)) {
            return;
        } else if (PropertyChanges.holdsUnknown(before.orElseThrow().toData())) {
            doubt = "the plan has values that stay unknown";
        } else {
            throw new AssertionError(slot.path() + " has no effect: " + change
                    + " and draws no warning. Honour it, refuse it with a rule, or exempt it with a reason.");
        }
        throw new AssertionError("the check cannot tell whether " + slot.path() + " is used: " + change
                + " that a plan shows, and " + doubt
                + ". If it is used, give the outputs that it needs in a Simulation, or exempt it with a reason.");
    }

    private static boolean warnsAbout(Trial changed, Trial before, Slot slot) {
        // That a field is deprecated does not tell its user that it is ignored.
        String deprecated = Code.DEPRECATED.toString();
        return changed.summary().stream()
                        .anyMatch(line -> !before.summary().contains(line) && !line.contains(" " + deprecated + " "))
                || changed.problems().stream()
                        .filter(warning -> !warning.code().equals(deprecated))
                        .anyMatch(warning ->
                                (slot.path() + ".").startsWith(warning.path().replaceAll("\\[.*?]", "") + "."));
    }
}
