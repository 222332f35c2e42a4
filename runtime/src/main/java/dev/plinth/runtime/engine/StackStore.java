package dev.plinth.runtime.engine;

import java.util.List;
import java.util.Optional;
import java.util.Set;

/** The stacks in a backend, for reading. */
public interface StackStore {
    Set<StackId> stacks();

    boolean contains(StackId stack);

    /** With its secrets; nothing if there is no such stack. */
    Optional<StackState> open(StackId stack);

    /** With its secrets left encrypted, which works without the stack's key. */
    Optional<StackState> peek(StackId stack);

    /** Its last update or destroy. */
    LastRun lastRun(StackId stack);

    /** Its latest runs, the newest first. */
    List<PastRun> history(StackId stack, int most);

    /** Makes the next reading ask the backend again. */
    void changed(StackId stack);

    /** The name under which plain {@code pulumi} finds a stack from any folder. */
    String fullName(StackId stack);

    /** The name by which this run knows a stack that is about to move; otherwise its own. */
    default StackId renamed(StackId stack) {
        return stack;
    }

    /** False only if it is certain, without reading the stack, that its state lacks this text. */
    default boolean mayMention(StackId stack, String text) {
        return true;
    }
}
