package dev.plinth.testkit;

import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Two valid inputs, made from one example, that differ in one field. {@code after} has {@code value} in it. */
record Contrast(Trial before, Trial after, @Nullable Object value) {
    /** Nothing if the field can take no other value in that example. */
    static Optional<Contrast> of(Example example, Slot slot) {
        for (Object candidate : example.candidates(slot)) {
            Trial after = example.with(slot, candidate);
            boolean asByDefault = slot.property().options().getDefaultsToName()
                    && example.unchanged().manifest().name().equals(candidate);
            if (asByDefault || !differs(after, example.unchanged())) {
                continue;
            }
            // Where the objects around the field had to be made up, they must not get the credit.
            Trial before = example.valueOf(slot) == null ? example.with(slot, null) : example.unchanged();
            if (!before.isValid()) {
                before = example.candidates(slot).stream()
                        .map(other -> example.with(slot, other))
                        .filter(other -> differs(other, after))
                        .findFirst()
                        .orElse(example.unchanged());
            }
            if (differs(before, after)) {
                return Optional.of(new Contrast(before, after, candidate));
            }
        }
        return Optional.empty();
    }

    static boolean differs(Trial trial, Trial from) {
        return trial.isValid()
                && !trial.manifest().spec().equals(from.manifest().spec());
    }
}
