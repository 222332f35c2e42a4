package dev.plinth.testkit;

import dev.plinth.core.syntax.Json;
import java.util.List;
import java.util.Optional;

/** Changing a field must change the plan, draw a warning, or be refused. This must hold starting from every example. */
final class EffectCheck {
    private EffectCheck() {}

    static void check(Slot slot, List<Example> examples) {
        for (Example example : examples) {
            for (Object candidate : example.candidates(slot)) {
                Trial changed = example.with(slot, candidate);
                if (!changed.isValid()
                        || changed.manifest()
                                .spec()
                                .equals(example.unchanged().manifest().spec())) {
                    continue;
                }
                // Where the objects around the field had to be made up, they must not get the credit.
                Trial before = example.valueOf(slot) == null ? example.with(slot, null) : example.unchanged();
                if (!before.isValid()) {
                    before = anotherValid(example, slot, changed).orElse(example.unchanged());
                }
                if (changed.manifest().spec().equals(before.manifest().spec())) {
                    continue;
                }
                if (changed.tryPlan().equals(before.tryPlan()) && !warnsAbout(changed, before, slot)) {
                    throw new AssertionError(
                            slot.path() + " has no effect: in " + example + ", setting it to " + Json.compact(candidate)
                                    + " changes nothing and draws no warning. Honour it, refuse it with a rule, or exempt it with a reason.");
                }
                break;
            }
        }
    }

    private static Optional<Trial> anotherValid(Example example, Slot slot, Trial changed) {
        return example.candidates(slot).stream()
                .map(candidate -> example.with(slot, candidate))
                .filter(other -> other.isValid()
                        && !other.manifest().spec().equals(changed.manifest().spec()))
                .findFirst();
    }

    private static boolean warnsAbout(Trial changed, Trial before, Slot slot) {
        return !before.summary().containsAll(changed.summary())
                || changed.problems().stream()
                        .anyMatch(warning ->
                                (slot.path() + ".").startsWith(warning.path().replaceAll("\\[.*?]", "") + "."));
    }
}
