package dev.plinth.core.policy;

import java.util.Locale;

/** What one rule makes of one subject. Of several, as for the items of a list, the last here counts. */
public enum Verdict {
    /** It is not about that subject, or its {@code when} is false. */
    SKIP,
    PASS,
    EXEMPT,
    /** It needs a value that is not known yet. */
    UNDECIDED,
    FAIL,
    /** It could not be evaluated. */
    ERROR;

    Verdict orWorse(Verdict other) {
        return compareTo(other) >= 0 ? this : other;
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
