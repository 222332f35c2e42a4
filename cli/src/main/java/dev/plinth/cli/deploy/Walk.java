package dev.plinth.cli.deploy;

import static java.util.Objects.requireNonNull;

import dev.plinth.core.diagnostic.Refusal;
import dev.plinth.runtime.engine.StackId;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Function;

/** Works on stacks in parallel, each after those that it waits for. A failure skips just those that wait for it. */
final class Walk {
    private Walk() {}

    /** The results are in the order of {@code stacks}. Waiting for a stack that is not among them means nothing. */
    static List<StackResult> run(
            List<StackId> stacks,
            Function<StackId, Collection<StackId>> waitsFor,
            int parallel,
            Function<StackId, StackResult> work) {
        Map<StackId, CompletableFuture<StackResult>> results = new LinkedHashMap<>();
        stacks.forEach(stack -> results.put(stack, new CompletableFuture<>()));
        Map<StackId, List<StackId>> edges = new HashMap<>();
        stacks.forEach(stack -> edges.put(
                stack,
                waitsFor.apply(stack).stream().filter(results::containsKey).toList()));
        requireNoCycle(edges);
        ExecutorService threads = Executors.newFixedThreadPool(parallel);
        try {
            results.forEach((stack, result) -> {
                List<CompletableFuture<StackResult>> before = requireNonNull(edges.get(stack)).stream()
                        .map(results::get)
                        .toList();
                var unused = CompletableFuture.allOf(before.toArray(CompletableFuture<?>[]::new))
                        .thenApplyAsync(
                                ready -> before.stream()
                                        .map(CompletableFuture::join)
                                        .filter(earlier -> !earlier.succeeded())
                                        .findFirst()
                                        .map(blocker -> StackResult.of(
                                                stack,
                                                StackResult.Status.SKIPPED,
                                                "it waits for "
                                                        + blocker.stack().label()))
                                        .orElseGet(() -> work.apply(stack)),
                                threads)
                        .whenComplete((done, crash) -> result.complete(
                                crash == null
                                        ? done
                                        : StackResult.of(
                                                stack,
                                                StackResult.Status.FAILED,
                                                "Plinth failed unexpectedly: " + crash.getMessage())));
            });
            return results.values().stream().map(CompletableFuture::join).toList();
        } finally {
            threads.shutdown();
        }
    }

    /** Manifests have none, but stacks that were deployed one by one from different versions of them might. */
    private static void requireNoCycle(Map<StackId, List<StackId>> edges) {
        Set<StackId> left = new HashSet<>(edges.keySet());
        for (int before = -1; before != left.size(); ) {
            before = left.size();
            left.removeIf(stack -> requireNonNull(edges.get(stack)).stream().noneMatch(left::contains));
        }
        if (!left.isEmpty()) {
            throw new Refusal("these deployed stacks wait for each other: " + left
                    + ". Run `plinth up` first, so that they match their manifests.");
        }
    }
}
