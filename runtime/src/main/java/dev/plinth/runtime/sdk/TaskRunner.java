package dev.plinth.runtime.sdk;

import com.pulumi.core.internal.ContextAwareCompletableFuture;
import com.pulumi.deployment.internal.Runner;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;

/**
 * Waits for a program's tasks. The SDK's own runner spins on the common pool while it waits, which takes a core and can
 * starve the tasks for ever, and it logs a failure with a stack trace and the JVM's command line.
 */
final class TaskRunner implements Runner {
    private final AtomicInteger pending = new AtomicInteger();
    private final CompletableFuture<Optional<Throwable>> outcome = new CompletableFuture<>();

    @Override
    public <T> void registerTask(String description, CompletableFuture<T> task) {
        pending.incrementAndGet();
        var unused = task.whenComplete((value, failure) -> {
            if (failure != null) {
                outcome.complete(Optional.of(failure));
            } else if (pending.decrementAndGet() == 0) {
                outcome.complete(Optional.empty());
            }
        });
    }

    /** The program counts as a task from before it starts, so the count cannot reach zero early. */
    @Override
    public <T> CompletableFuture<Result<T>> runAsync(Supplier<T> program) {
        CompletableFuture<Boolean> started = new CompletableFuture<>();
        registerTask("start", started);
        registerTask("program", ContextAwareCompletableFuture.supplyAsync(program));
        started.complete(true);
        return outcome.thenApply(failure -> new Result<T>(failure.isPresent() ? 1 : 0, List.of(), Optional.empty()) {});
    }

    /** The first failure, once the program has ended. */
    Optional<Throwable> await() {
        return outcome.join();
    }
}
