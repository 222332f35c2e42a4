package dev.plinth.runtime.provider;

import dev.plinth.core.diagnostic.Excerpt;
import java.util.Optional;

/**
 * What tells a resource from all others at its provider.
 *
 * @param sort such as {@code S3 bucket}
 * @param name as a stack's state has it
 * @param perTarget whether the name can recur in another account or cluster
 * @param proof what shows two to be the same even so, such as an object's uid; may be empty
 */
public record Identity(String sort, String name, boolean perTarget, String proof) {
    public static Identity global(String sort, String name) {
        return new Identity(sort, name, false, "");
    }

    /** For a provider whose ids are unique everywhere. */
    public static Optional<Identity> byId(StoredResource resource) {
        return Optional.of(resource.id()).filter(id -> !id.isEmpty()).map(id -> global(resource.type(), id));
    }

    @Override
    public String toString() {
        return "the " + sort + " " + Excerpt.quote(name);
    }
}
