package dev.plinth.core.change;

import dev.plinth.core.diagnostic.Code;
import dev.plinth.core.diagnostic.Diagnostic;
import dev.plinth.core.manifest.Manifest;
import dev.plinth.core.source.Span;

/** What to say of a manifest that an instance of a blueprint no longer expands to. {@code child} is its {@code Kind/name}. */
public final class VanishedChild {
    private VanishedChild() {}

    public static Diagnostic refusal(String child, Manifest instance) {
        return Diagnostic.error(
                Code.DESTRUCTIVE_CHANGE,
                spanOf(instance),
                "",
                message(child, instance) + ", so pruning would delete its stack",
                hint(child));
    }

    /** For a run that leaves its stack alone. */
    public static Diagnostic warning(String child, Manifest instance) {
        return Diagnostic.warning(
                Code.ORPHANED_STACK,
                spanOf(instance),
                "",
                message(child, instance) + ", which is still deployed",
                hint(child));
    }

    private static Span spanOf(Manifest instance) {
        return instance.spanOf(Manifest.NAME);
    }

    private static String message(String child, Manifest instance) {
        return instance.id() + " no longer has the child " + child;
    }

    private static String hint(String child) {
        return "An input or the blueprint has changed. To keep it, write it as a manifest of its own, name it under the instance's movedFrom, or run `plinth forget`."
                + " To delete it: plinth up --prune --allow-replace " + child;
    }
}
