package dev.plinth.core.change;

import dev.plinth.core.api.Internal;
import dev.plinth.core.kind.Kind;
import dev.plinth.core.kind.Kinds;
import dev.plinth.core.project.Change;
import dev.plinth.core.syntax.Data;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Finds that one owner's kind is about to get the stack of another's, since a stack's name has no owner in it. */
@Internal
public final class Takeover {
    public static final String PATH = "kind";

    private Takeover() {}

    /** Earlier releases stored no {@code owner}. Then the fields of the stored manifest tell, where the kind has a namesake. */
    public static Optional<Change> of(String owner, @Nullable Object stored, Kind kind, Kinds kinds) {
        Optional<String> deployed = owner.isEmpty()
                ? kinds.betterFor(kind, Data.mapAt(stored, "spec").keySet()).map(Kind::owner)
                : Optional.of(owner);
        return deployed.filter(other -> !other.equals(kind.owner())).map(other -> from(other, kind));
    }

    static Change from(String owner, Kind kind) {
        String earlier = owner + "." + kind.name();
        return new Change(
                PATH,
                Change.Action.UPDATE,
                earlier + " -> " + kind.qualifiedName(),
                Optional.of(new Change.Hazard(
                        "hands the stack to another owner's kind, which deletes every resource that it does not know",
                        "To keep it, write " + earlier + ", and check PLINTH_MODULE_PATH.")));
    }
}
