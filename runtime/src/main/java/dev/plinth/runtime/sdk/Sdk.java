package dev.plinth.runtime.sdk;

import com.google.common.base.Throwables;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.ImmutableSet;
import com.pulumi.Config;
import com.pulumi.Context;
import com.pulumi.context.internal.ConfigContextInternal;
import com.pulumi.context.internal.ContextInternal;
import com.pulumi.context.internal.LoggingContextInternal;
import com.pulumi.context.internal.OutputContextInternal;
import com.pulumi.core.Output;
import com.pulumi.core.internal.OutputData;
import com.pulumi.core.internal.OutputFactory;
import com.pulumi.core.internal.OutputInternal;
import com.pulumi.deployment.internal.DeploymentImpl;
import com.pulumi.deployment.internal.DeploymentInstanceHolder;
import com.pulumi.deployment.internal.DeploymentInstanceInternal;
import com.pulumi.deployment.internal.Engine;
import com.pulumi.deployment.internal.GrpcEngine;
import com.pulumi.deployment.internal.GrpcMonitor;
import com.pulumi.internal.PulumiInternal;
import com.pulumi.test.internal.MockEngine;
import dev.plinth.runtime.engine.StackRecord;
import dev.plinth.runtime.plan.Recording;
import io.grpc.StatusRuntimeException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletionException;
import java.util.function.Consumer;
import java.util.logging.Level;
import java.util.logging.LogManager;
import java.util.logging.Logger;
import org.jspecify.annotations.Nullable;

/** Runs a program on the Pulumi SDK. This package alone uses the SDK's internal classes. */
public final class Sdk {
    private static final String PARALLELISM = "java.util.concurrent.ForkJoinPool.common.parallelism";

    private Sdk() {}

    /** Call this first in {@code main}: the language host passes no JVM flags, and the SDK blocks on the common pool. */
    public static void prepareProcess() {
        if (System.getProperty(PARALLELISM) == null) {
            System.setProperty(
                    PARALLELISM,
                    Integer.toString(Math.max(8, Runtime.getRuntime().availableProcessors())));
        }
        // Netty's use of Unsafe draws a warning from newer JVMs, and gRPC logs its own shutdown.
        System.setProperty("io.grpc.netty.shaded.io.netty.noUnsafe", "true");
        System.setProperty("io.grpc.netty.shaded.io.netty.transport.noNative", "true");
        LogManager.getLogManager().reset();
    }

    /** How a program ended, and the stack outputs that it gave. */
    public record Ending(Optional<Throwable> failure, Map<String, @Nullable Object> outputs) {}

    /** Runs against a real engine. */
    public static Ending deploy(EngineSettings settings, StackRecord record, Consumer<Context> program) {
        Gate gate = new Gate(new GrpcMonitor(settings.get("PULUMI_MONITOR")), settings, Optional.of(record));
        return run(settings, new GrpcEngine(settings.get("PULUMI_ENGINE")), gate, program);
    }

    /** Runs as a preview against a recording. */
    public static Ending record(Recording recording, Consumer<Context> program) {
        EngineSettings settings = new EngineSettings(
                Map.of("PULUMI_PROJECT", "plinth", "PULUMI_STACK", "plan", "PULUMI_DRY_RUN", "true"));
        return run(settings, new MockEngine(), new Gate(new Recorder(recording), settings, Optional.empty()), program);
    }

    /** A value that only a later deployment will tell. */
    public static <T> Output<T> unknown() {
        return new OutputInternal<>(OutputData.unknown());
    }

    /** Whether the engine or a provider failed, in which case the engine has told the user already. */
    public static boolean isEngineFailure(Throwable failure) {
        return Throwables.getCausalChain(failure).stream().anyMatch(StatusRuntimeException.class::isInstance);
    }

    private static Ending run(EngineSettings settings, Engine engine, Gate gate, Consumer<Context> program) {
        Logger silent = Logger.getAnonymousLogger();
        silent.setLevel(Level.OFF);

        TaskRunner runner = new TaskRunner();
        DeploymentImpl.DeploymentState state = new DeploymentImpl.DeploymentState(
                new DeploymentImpl.Config(ImmutableMap.copyOf(settings.config()), ImmutableSet.of()),
                silent,
                settings.environment().getOrDefault("PULUMI_ORGANIZATION", "organization"),
                settings.get("PULUMI_PROJECT"),
                settings.stack(),
                settings.get("PULUMI_ROOT_DIRECTORY"),
                Boolean.parseBoolean(settings.get("PULUMI_DRY_RUN")),
                engine,
                gate);
        state.runner = runner;
        DeploymentImpl deployment = new DeploymentImpl(state);
        DeploymentInstanceHolder.setInstance(new DeploymentInstanceInternal(deployment));
        try {
            var unused = new PulumiInternal(runner, context(state, deployment)).runAsync(program);
            Optional<Throwable> failure = runner.await().or(() -> lateFailure(state, gate));
            if (failure.isEmpty()) {
                gate.recordSuccess();
            }
            return new Ending(failure, gate.outputs());
        } catch (CompletionException engineGone) {
            return new Ending(Optional.of(engineGone), Map.of());
        } finally {
            DeploymentInstanceHolder.setInstance(null);
        }
    }

    private static Optional<Throwable> lateFailure(DeploymentImpl.DeploymentState state, Gate gate) {
        if (state.logger.hasLoggedErrors()) {
            return Optional.of(new IllegalStateException("it logged an error"));
        }
        // The engine would take an empty program for a wish to delete everything.
        return gate.sawResource()
                ? Optional.empty()
                : Optional.of(new IllegalStateException("it registered no resource"));
    }

    private static ContextInternal context(DeploymentImpl.DeploymentState state, DeploymentImpl deployment) {
        return new ContextInternal(
                state.organizationName,
                state.projectName,
                state.stackName,
                new LoggingContextInternal(deployment.getLog()),
                new ConfigContextInternal(state.projectName, name -> new Config(state.config, name)),
                new OutputContextInternal(new OutputFactory(state.runner)),
                List.of());
    }
}
