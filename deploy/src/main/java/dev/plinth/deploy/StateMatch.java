package dev.plinth.deploy;

import dev.plinth.core.diagnostic.Excerpt;
import dev.plinth.runtime.engine.StackState;
import dev.plinth.runtime.plan.Plan;
import dev.plinth.runtime.provider.Providers;
import dev.plinth.runtime.provider.StoredResource;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.BiPredicate;
import java.util.function.Function;

/**
 * Pairs the resources that a manifest plans with those in another program's state.
 *
 * @param ids by the manifest's logical names
 * @param doubts a sentence for each planned resource that has no partner, or a doubtful one
 * @param leftOver what the state has and the manifest does not take
 */
public record StateMatch(Map<String, String> ids, List<String> doubts, List<StoredResource> leftOver) {
    /** Each way to match is tried for all before the next, looser one. */
    public static StateMatch of(Plan plan, StackState state, Providers providers) {
        List<StoredResource> left = new ArrayList<>(state.deployed().stream()
                .filter(resource -> !resource.isExternal() && !resource.awaitsDeletion())
                .toList());
        List<Plan.Resource> open = new ArrayList<>(plan.resources().stream()
                .filter(resource -> !resource.isProvider() && !providers.followsOwner(resource.type()))
                .toList());
        Function<Plan.Resource, Optional<String>> ownId = planned -> providers.idOf(planned.type(), planned.inputs());
        BiPredicate<Plan.Resource, StoredResource> ofOneSort =
                (planned, stored) -> sortOf(planned.type(), providers).equals(sortOf(stored.type(), providers));
        List<BiPredicate<Plan.Resource, StoredResource>> ways = List.of(
                (planned, stored) -> ownId.apply(planned).equals(Optional.of(providers.idToAdopt(stored))),
                (planned, stored) -> planned.input("name") instanceof String name
                        && name.equals(stored.outputs().get("name")),
                (planned, stored) -> stored.name().equals(planned.name()),
                (planned, stored) -> open.stream()
                                .filter(other -> ofOneSort.test(other, stored))
                                .count()
                        == 1);
        Map<String, String> ids = new TreeMap<>();
        List<String> doubts = new ArrayList<>();
        for (BiPredicate<Plan.Resource, StoredResource> way : ways) {
            for (Plan.Resource planned : List.copyOf(open)) {
                List<StoredResource> matches = left.stream()
                        .filter(stored -> ofOneSort.and(way).test(planned, stored))
                        .toList();
                if (matches.size() == 1) {
                    String id = providers.idToAdopt(matches.get(0));
                    ownId.apply(planned)
                            .filter(own -> !own.equals(id))
                            .ifPresent(own -> doubts.add(planned.name() + " would be named " + Excerpt.quote(own)
                                    + ", but the state has " + Excerpt.quote(id) + ", so the spec must say that"));
                    ids.put(planned.name(), id);
                    open.remove(planned);
                    left.remove(matches.get(0));
                }
            }
        }
        for (Plan.Resource planned : open) {
            List<String> candidates = left.stream()
                    .filter(stored -> ofOneSort.test(planned, stored))
                    .map(providers::idToAdopt)
                    .toList();
            doubts.add(planned.name() + " (" + planned.type() + ") "
                    + (candidates.isEmpty()
                            ? "is not in the state, so it would be created"
                            : "could be any of " + String.join(", ", candidates)));
        }
        left.removeIf(stored -> providers.followsOwner(stored.type())
                && plan.resources().stream().anyMatch(planned -> ofOneSort.test(planned, stored))
                && stored.inputs().values().stream().anyMatch(ids::containsValue));
        return new StateMatch(ids, doubts, left);
    }

    private static String sortOf(String type, Providers providers) {
        return providers.ofType(type).map(hooks -> hooks.sortOf(type)).orElse(type);
    }
}
