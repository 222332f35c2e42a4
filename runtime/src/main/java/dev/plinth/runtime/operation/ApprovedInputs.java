package dev.plinth.runtime.operation;

import dev.plinth.core.diagnostic.Excerpt;
import dev.plinth.core.project.Change;
import dev.plinth.runtime.plan.Plan;
import dev.plinth.runtime.plan.PropertyChanges;
import dev.plinth.runtime.provider.RegisteredResource;
import dev.plinth.runtime.provider.StoredResource;
import dev.plinth.runtime.sdk.Registrations;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Holds a deployment to its preview, resource by resource, before the engine hears of each. It catches what a module
 * reads by itself, past the run's snapshot. Secrets are not compared, since a module may draw a new one in each run.
 */
final class ApprovedInputs implements Registrations {
    private final Outcome preview;
    private final List<StoredResource> stored;
    private final Set<RegisteredResource> seen = ConcurrentHashMap.newKeySet();
    private volatile Optional<String> violation = Optional.empty();

    ApprovedInputs(Outcome preview, List<StoredResource> stored) {
        this.preview = preview;
        this.stored = stored;
    }

    Optional<String> violation() {
        return violation;
    }

    @Override
    public void admit(RegisteredResource resource) {
        RegisteredResource previewed = preview.registered().stream()
                .filter(known -> known.is(resource.type(), resource.name()))
                .findFirst()
                .orElse(null);
        if (previewed == null) {
            // A module may make one from an output of something new, which no preview can have.
            if (!resource.isProvider()
                    && (exists(resource)
                            || preview.steps().stream().noneMatch(step -> step.action() == Change.Action.CREATE))) {
                stop("the preview did not have " + resource);
            }
            return;
        }
        seen.add(previewed);
        Optional<Step> step = resource.isProvider()
                ? Optional.empty()
                : preview.steps().stream()
                        .filter(known -> resource.is(known.type(), known.name()))
                        .findFirst();
        if (step.filter(known -> !known.isInPlace()).isPresent()) {
            return;
        }
        Set<String> approved = Stream.concat(
                        resource.ignored().stream(), step.stream().flatMap(known -> known.inputs().stream()))
                .map(PlainInputs::topOf)
                .collect(Collectors.toSet());
        PropertyChanges.between(previewed.inputs(), resource.inputs()).stream()
                .filter(change -> !Plan.UNKNOWN.equals(change.old()) && !Excerpt.MASK.equals(change.old()))
                .filter(change -> !(resource.isProvider() && change.old() == null))
                .filter(change -> !approved.contains(PlainInputs.topOf(change.path())))
                .findFirst()
                .ifPresent(change -> stop(change.path() + " of " + resource + " is not what the preview had"));
    }

    @Override
    public void end() {
        preview.registered().stream()
                .filter(previewed -> !seen.contains(previewed) && !previewed.isProvider() && exists(previewed))
                .findFirst()
                .ifPresent(missing -> stop(missing + " would be deleted, which the preview did not show"));
    }

    private boolean exists(RegisteredResource resource) {
        return stored.stream().anyMatch(known -> resource.is(known.type(), known.name()));
    }

    private void stop(String reason) {
        violation = Optional.of(reason);
        throw new StalePlan(reason);
    }
}
