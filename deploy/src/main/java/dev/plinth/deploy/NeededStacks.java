package dev.plinth.deploy;

import dev.plinth.core.diagnostic.Code;
import dev.plinth.core.diagnostic.Diagnostics;
import dev.plinth.core.kind.Kind;
import dev.plinth.core.manifest.Manifest;
import dev.plinth.core.manifest.Target;
import dev.plinth.core.schema.FieldPath;
import dev.plinth.core.schema.Names;
import dev.plinth.runtime.engine.StackId;
import dev.plinth.v1.Need;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;

/** Finds a kind that a manifest needs among the project's deployed stacks, where no given manifest is of that kind. */
record NeededStacks(Session session, Manifest manifest) {
    /** It only warns of one that is absent, since the cluster may have the software by other means. */
    List<StackId> find(Set<StackId> linked, Diagnostics problems) {
        List<StackId> found = new ArrayList<>();
        for (Need need : manifest.kind().options().getNeedsList()) {
            Optional<Kind> kind = session.graph().kinds().neededBy(manifest.kind(), need);
            Predicate<StackId> ofKind = stack -> kind.map(known -> session.isOf(stack, known))
                    .orElseGet(() -> stack.label().startsWith(need.getKind() + "/"));
            if (need.getOptional() || linked.stream().anyMatch(ofKind)) {
                continue;
            }
            List<StackId> deployed = session.stacks().stacks().stream()
                    .filter(stack -> ofKind.test(stack)
                            && session.owns(stack)
                            && stack.stack().equals(manifest.env()))
                    .filter(stack -> !session.orphans().contains(stack) && mayShareTarget(stack))
                    .toList();
            found.addAll(deployed);
            if (deployed.isEmpty()) {
                problems.warning(
                        Code.OUTSIDE_REFERENCE,
                        manifest.spanOf(FieldPath.parse("kind")),
                        "kind",
                        "this needs " + Names.withArticle(need.getKind())
                                + (need.getReason().isEmpty() ? "" : " for " + need.getReason())
                                + ", and the project has none",
                        "Add one, unless the cluster has it by other means.");
            }
        }
        return found;
    }

    boolean mayShareTarget(StackId stack) {
        Object other = session.recordedManifestOf(stack);
        return Target.of(manifest).compare(Target.ofStored(other, manifest.kind())) != Target.Relation.DIFFERENT;
    }
}
