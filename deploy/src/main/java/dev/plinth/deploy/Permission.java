package dev.plinth.deploy;

import com.google.common.collect.Sets;
import dev.plinth.core.diagnostic.Excerpt;
import dev.plinth.core.diagnostic.Refusal;
import dev.plinth.runtime.engine.StackId;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * What {@code --allow-replace} allows in one stack.
 *
 * @param parts resources, objects and fields, as the user has named them
 */
public record Permission(boolean all, Set<String> parts) {
    static final Permission NONE = new Permission(false, Set.of());

    /** From entries such as {@code KIND/NAME@ENV:RESOURCE}. A resource's own name may hold colons. */
    static Map<StackId, Permission> parse(List<String> entries, Session session) {
        Map<StackId, Permission> permissions = new HashMap<>();
        for (String entry : entries) {
            String[] halves = entry.split(":", 2);
            if (halves.length == 2 && halves[1].isBlank()) {
                throw new Refusal(Excerpt.quote(entry) + " names no resource after its colon");
            }
            permissions.merge(
                    StackSelector.stack(halves[0], session),
                    halves.length == 1 ? new Permission(true, Set.of()) : new Permission(false, Set.of(halves[1])),
                    (one, other) ->
                            new Permission(one.all || other.all, Set.copyOf(Sets.union(one.parts, other.parts))));
        }
        return permissions;
    }

    /** For something that goes by any of these names. */
    boolean covers(Collection<String> names) {
        return all || names.stream().anyMatch(parts::contains);
    }
}
