package dev.plinth.runtime.sdk;

import dev.plinth.core.api.Internal;
import dev.plinth.runtime.provider.RegisteredResource;

/** Hears of each resource before the engine does. Either method may throw, upon which the program fails and nothing is deleted. */
@Internal
public interface Registrations {
    Registrations IGNORED = resource -> {};

    void admit(RegisteredResource resource);

    /** The program has asked for all that it wants. */
    default void end() {}

    /** These first, then the others. */
    default Registrations and(Registrations others) {
        Registrations first = this;
        return new Registrations() {
            @Override
            public void admit(RegisteredResource resource) {
                first.admit(resource);
                others.admit(resource);
            }

            @Override
            public void end() {
                first.end();
                others.end();
            }
        };
    }
}
