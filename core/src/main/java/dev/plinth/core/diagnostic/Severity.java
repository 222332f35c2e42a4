package dev.plinth.core.diagnostic;

import java.util.Locale;

/** Whether a problem stops the run. */
public enum Severity {
    ERROR,
    WARNING;

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
