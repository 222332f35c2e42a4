package dev.plinth.kubernetes.common;

import static java.util.Objects.requireNonNullElse;

import dev.plinth.runtime.ModuleContext;
import dev.plinth.runtime.ModuleException;
import java.net.URI;
import java.util.regex.Pattern;

/** Keeps the promise of {@code PLINTH_OFFLINE=1}: nothing is fetched but from this machine. */
public final class Offline {
    private static final Pattern LOOPBACK = Pattern.compile("(?i)localhost|127(\\.[0-9]{1,3}){3}|\\[::1]");

    private Offline() {}

    /** Refuses, at {@code field}, an address that this run may not contact. */
    public static void check(ModuleContext context, String field, URI address) {
        if (context.variable("PLINTH_OFFLINE").filter("1"::equals).isPresent() && !isLoopback(address)) {
            throw new ModuleException(
                    field,
                    "PLINTH_OFFLINE is set, so " + address.getAuthority() + " is not contacted",
                    "Unset it, or use a local copy.");
        }
    }

    /** Judges by the text alone, since looking a name up would be contact already. */
    static boolean isLoopback(URI address) {
        return LOOPBACK.matcher(requireNonNullElse(address.getHost(), "")).matches();
    }
}
