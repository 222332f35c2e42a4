package dev.plinth.core.diagnostic;

import java.util.Locale;

/** Whether a problem stops the run. */
public enum Severity {
    ERROR,
    WARNING,
    /** No problem, but a reviewer must see it. It stops no run, even with --strict. */
    NOTE;

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
