package dev.plinth.runtime.sdk;

import com.google.common.base.Suppliers;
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
import com.pulumi.internal.PulumiInternal;
import com.pulumi.test.internal.MockEngine;
import dev.plinth.core.api.Internal;
import dev.plinth.core.diagnostic.Refusal;
import dev.plinth.core.diagnostic.Severity;
import dev.plinth.core.syntax.Data;
import dev.plinth.core.syntax.Json;
import dev.plinth.runtime.engine.StackId;
import dev.plinth.runtime.engine.StackRecord;
import dev.plinth.runtime.engine.StackState;
import dev.plinth.runtime.plan.Recording;
import dev.plinth.runtime.plan.WireFormat;
import dev.plinth.runtime.provider.Contents;
import dev.plinth.runtime.provider.StoredResource;
import dev.plinth.runtime.provider.TargetCheck;
import io.grpc.Status;
import io.grpc.StatusRuntimeException;
import java.io.IOException;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletionException;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.jspecify.annotations.Nullable;
import pulumirpc.Resource.RegisterResourceRequest;
import pulumirpc.Resource.ResourceInvokeRequest;

/** Runs a program on the Pulumi SDK. This package alone uses the SDK's internal classes. */
@Internal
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
        // Netty's use of Unsafe draws a warning from newer JVMs.
        System.setProperty("io.grpc.netty.shaded.io.netty.noUnsafe", "true");
        System.setProperty("io.grpc.netty.shaded.io.netty.transport.noNative", "true");
        // With a file that cannot be read nothing is logged, and the JDK does not open every jar to look for a logger.
        System.setProperty("java.util.logging.config.file", "");
    }

    /** How a program ended, and the stack outputs that it gave. */
    public record Ending(Optional<Throwable> failure, Map<String, @Nullable Object> outputs) {}

    /**
     * What a program is held to.
     *
     * @param record written to the stack as the run starts and ends
     * @param mayBeEmpty for a program that has made sure by itself that deleting everything is meant
     * @param secrets texts that are marked secret in every input and output that holds one
     */
    public record Terms(Optional<StackRecord> record, boolean mayBeEmpty, Set<String> secrets, UnknownInputs unknown) {
        public Terms(Optional<StackRecord> record, boolean mayBeEmpty, Set<String> secrets) {
            this(record, mayBeEmpty, secrets, UnknownInputs.NONE);
        }

        public Terms with(UnknownInputs inputs) {
            return new Terms(record, mayBeEmpty, secrets, inputs);
        }

        public static Terms ofModule(Optional<StackRecord> record) {
            return new Terms(record, false, Set.of());
        }

        public static Terms ofPlatform(Set<String> secrets) {
            // A module may write one into JSON text.
            Set<String> forms = new HashSet<>(secrets);
            secrets.stream().map(Json::compact).forEach(quoted -> forms.add(quoted.substring(1, quoted.length() - 1)));
            return new Terms(Optional.empty(), true, forms);
        }

        @Override
        public String toString() {
            return "Terms";
        }
    }

    /** Runs against a real engine. */
    public static Ending deploy(EngineSettings settings, Terms terms, Consumer<Context> program) {
        return deploy(settings, terms, TargetCheck.none(), Registrations.IGNORED, program);
    }

    /** Runs against a real engine, with each real provider held to its target. */
    public static Ending deploy(
            EngineSettings settings,
            Terms terms,
            TargetCheck targets,
            Registrations registrations,
            Consumer<Context> program) {
        try (EngineConnection engine = new EngineConnection(settings)) {
            return run(
                    settings, engine, new Gate(engine, settings, terms, targets, registrations, engine::warn), program);
        }
    }

    /** In place of a program: sets up a provider as a stack has it, and lets the work call its functions. */
    public static <T> T call(EngineSettings settings, StoredResource provider, Contents.PluginWork<T> work)
            throws IOException {
        Map<String, @Nullable Object> inputs = provider.inputs();
        // The engine's own notes.
        inputs.keySet().removeIf(name -> name.startsWith("__"));
        RegisterResourceRequest request = RegisterResourceRequest.newBuilder()
                .setType(provider.type())
                .setName(provider.name())
                .setCustom(true)
                .setAcceptSecrets(true)
                .setVersion(Data.textAt(inputs, "version"))
                .setObject(Wire.encode(inputs))
                .build();
        try (EngineConnection engine = new EngineConnection(settings)) {
            return work.with(new ProviderFunctions(engine, request, () -> engine.register(request)));
        }
    }

    /** Runs as a preview against a recording. */
    public static Ending record(Recording recording, Terms terms, Consumer<Context> program) {
        return record(recording, terms, Registrations.IGNORED, program);
    }

    public static Ending record(
            Recording recording, Terms terms, Registrations registrations, Consumer<Context> program) {
        EngineSettings settings = new EngineSettings(
                Map.of("PULUMI_PROJECT", "plinth", "PULUMI_STACK", "plan", "PULUMI_DRY_RUN", "true"));
        return run(
                settings,
                new MockEngine(),
                new Gate(new Recorder(recording), settings, terms, TargetCheck.none(), registrations, warning -> {}),
                program);
    }

    /**
     * The {@code type} and {@code outputs} of each resource that the running program's own stack has, by URN. A preview
     * sees none until a run has succeeded.
     */
    public static Map<String, @Nullable Object> storedResources(EngineSettings settings) {
        String name = settings.environment().getOrDefault("PULUMI_ORGANIZATION", "organization") + "/"
                + settings.project() + "/" + settings.stack();
        // The engine crashes if asked for the resources of a stack that was never saved. An update saves it to add the
        // provider that answers.
        boolean saves =
                !settings.isPreview() && settings.get("PULUMI_SKIP_CHECKPOINTS").isEmpty();
        return saves || !askEngine(settings, "readStackOutputs", "name", name).isEmpty()
                ? askEngine(settings, "readStackResourceOutputs", "stackName", name)
                : Map.of();
    }

    /** Like {@link #storedResources}, but asked only when it is first needed. */
    public static Supplier<StackState> storedState(EngineSettings settings) {
        return Suppliers.memoize(() ->
                StackState.ofOutputs(new StackId(settings.project(), settings.stack()), storedResources(settings)));
    }

    private static Map<String, @Nullable Object> askEngine(
            EngineSettings settings, String function, String key, String stack) {
        ResourceInvokeRequest request = ResourceInvokeRequest.newBuilder()
                .setTok("pulumi:pulumi:" + function)
                .setArgs(Data.toValue(Map.of(key, stack)).getStructValue())
                .build();
        try (EngineConnection engine = new EngineConnection(settings)) {
            return Data.mapAt(
                    WireFormat.decode(engine.invokeAsync(request).join().getReturn()), "outputs");
        } catch (CompletionException e) {
            throw new Refusal(
                    "the stack's own state cannot be read: "
                            + Status.fromThrowable(e).getDescription(),
                    e);
        }
    }

    /** Shows a warning or a note in the engine's output. */
    public static void log(EngineSettings settings, Severity severity, String text) {
        try (EngineConnection engine = new EngineConnection(settings)) {
            engine.log(severity, text);
        } catch (CompletionException engineHasEnded) {
            // It has failed, and has said why.
        }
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
                settings.isPreview(),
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
        } catch (CompletionException | Refusal stopped) {
            return new Ending(Optional.of(stopped), Map.of());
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
