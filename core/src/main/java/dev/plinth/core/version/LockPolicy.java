package dev.plinth.core.version;

import dev.plinth.core.api.Internal;
import java.util.Map;

/** What a run does about a version that needs a look-up. */
@Internal
public enum LockPolicy {
    /** It warns, for a command that can do without the version. */
    TOLERATE,
    /** It fails. */
    FROZEN,
    /** It fails too, but may fetch a library at the commit that the lock pins. */
    PINNED,
    /** It looks up what the lock lacks. */
    RESOLVE,
    /** It looks everything up anew. */
    UPDATE;

    /** Set to 1, it does for a plain {@code pulumi up} what {@code --frozen} does for {@code plinth}. */
    public static final String VARIABLE = "PLINTH_FROZEN";

    public LockPolicy unlessFrozenBy(Map<String, String> variables) {
        return "1".equals(variables.get(VARIABLE)) ? frozen() : this;
    }

    /** The same run where the lock may not change. */
    public LockPolicy frozen() {
        return fetches() ? PINNED : FROZEN;
    }

    /** Whether the run may use the network at all. */
    public boolean fetches() {
        return this == PINNED || looksUp();
    }

    @Internal
    public boolean looksUp() {
        return this == RESOLVE || this == UPDATE;
    }
}
