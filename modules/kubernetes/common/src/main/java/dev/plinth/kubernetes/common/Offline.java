package dev.plinth.kubernetes.common;

import dev.plinth.runtime.ModuleContext;
import dev.plinth.runtime.ModuleException;
import java.net.URI;

/** Keeps the promise of {@code PLINTH_OFFLINE=1} for what the provider, and not Plinth, would fetch. */
public final class Offline {
    private Offline() {}

    /** Refuses, at {@code field}, an address that this run may not contact. */
    public static void check(ModuleContext context, String field, URI address) {
        if (context.isLive()) {
            ModuleException.fetching(field, () -> {
                context.web().route().check(address);
                return address;
            });
        }
    }
}
