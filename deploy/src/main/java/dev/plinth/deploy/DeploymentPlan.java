package dev.plinth.deploy;

import dev.plinth.runtime.engine.StackId;
import dev.plinth.runtime.provider.TargetId;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * What a run would do. It is plain data, and holds no secret.
 *
 * @param updates in the order of deployment
 * @param removals dependents first; they follow the updates
 * @param applicable false if a check or a preview failed
 */
public record DeploymentPlan(List<Update> updates, List<Removal> removals, boolean applicable) {
    /**
     * One stack's preview.
     *
     * @param needs the stacks that it will need once it is deployed
     * @param linkDigest of the values that its links had, under a key that only this run knows
     * @param stateDigest of the state that it was previewed on, likewise
     * @param refresh whether it was compared with what the providers report, and not with the state
     * @param current whether deploying it would store nothing new
     * @param targets where its providers will lead, by their logical names
     * @param permission the destructive changes that the user has allowed it
     */
    public record Update(
            StackResult preview,
            List<StackId> needs,
            String linkDigest,
            String stateDigest,
            boolean refresh,
            boolean current,
            Map<String, TargetId> targets,
            Permission permission) {
        Update showing(StackResult other) {
            return new Update(other, needs, linkDigest, stateDigest, refresh, current, targets, permission);
        }

        static Update notPreviewed(StackResult result) {
            return new Update(result, List.of(), "", "", false, false, Map.of(), Permission.NONE);
        }
    }

    /** {@code stranded} are the references of resources at a target that is gone, which are dropped and not deleted. */
    public record Removal(StackResult preview, Set<String> stranded, String stateDigest) {}

    public List<StackResult> previews() {
        return updates.stream().map(Update::preview).toList();
    }

    public List<StackResult> removalPreviews() {
        return removals.stream().map(Removal::preview).toList();
    }
}
