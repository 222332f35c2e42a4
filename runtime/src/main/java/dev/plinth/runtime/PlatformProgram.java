package dev.plinth.runtime;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Throwables;
import com.pulumi.Context;
import com.pulumi.core.Output;
import com.pulumi.resources.Resource;
import dev.plinth.core.api.Internal;
import dev.plinth.core.config.GitDetails;
import dev.plinth.core.config.Platform;
import dev.plinth.core.config.PlatformReader;
import dev.plinth.core.diagnostic.Code;
import dev.plinth.core.diagnostic.Diagnostic;
import dev.plinth.core.diagnostic.Diagnostics;
import dev.plinth.core.manifest.Link;
import dev.plinth.core.manifest.Manifest;
import dev.plinth.core.policy.Stage;
import dev.plinth.core.project.Graph;
import dev.plinth.core.schema.Names;
import dev.plinth.core.schema.Values;
import dev.plinth.core.version.Tags;
import dev.plinth.runtime.plan.Plan;
import dev.plinth.runtime.plan.Recording;
import dev.plinth.runtime.provider.Providers;
import dev.plinth.runtime.provider.RegisteredResource;
import dev.plinth.runtime.provider.WrongTarget;
import dev.plinth.runtime.sdk.EngineSettings;
import dev.plinth.runtime.sdk.Registrations;
import dev.plinth.runtime.sdk.Sdk;
import dev.plinth.runtime.sdk.UnknownInputs;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Runs the modules of a stack's config in one program, each after those that it needs. */
@Internal
public final class PlatformProgram {
    private final Platform platform;
    private final Function<Manifest, ModuleInput> inputs;
    private final Map<Manifest, Resource> components = new HashMap<>();
    private final Map<Manifest, Map<String, Output<?>>> outputs = new HashMap<>();
    private Registrations checks = Registrations.IGNORED;
    private volatile @Nullable ModuleInput running;

    /** {@code inputs} has each module's secrets, and what it reads from other stacks. */
    public PlatformProgram(Platform platform, Function<Manifest, ModuleInput> inputs) {
        this.platform = platform;
        this.inputs = inputs;
    }

    /** These hear of each resource before the engine does. */
    public PlatformProgram heldTo(Registrations others) {
        checks = others;
        return this;
    }

    /** Starts each of a module's logical names. */
    public static String prefixOf(Manifest manifest) {
        return prefixOf(Platform.moduleName(manifest.kind()));
    }

    public static String prefixOf(String moduleName) {
        return Names.kebab(moduleName) + "-";
    }

    /** The plan of the whole program, cut up by module. A shared provider is listed with the first that uses it. */
    public static List<Plan> plan(Platform platform, Diagnostics problems) {
        return plan(platform, Registrations.IGNORED, problems);
    }

    /** Likewise, and holds each resource to the project's policies, as far as a plan can decide them. */
    public static List<Plan> planChecked(Platform platform, Providers providers, Diagnostics problems) {
        Graph graph = platform.graph();
        return plan(
                platform,
                resource -> graph.order().stream()
                        .filter(manifest -> resource.name().startsWith(prefixOf(manifest)))
                        .max(Comparator.comparingInt(
                                manifest -> prefixOf(manifest).length()))
                        .filter(any -> !graph.policies().rules().isEmpty())
                        .ifPresent(manifest -> new PolicyCheck(
                                        graph.policies(),
                                        providers,
                                        false,
                                        graph.known(manifest),
                                        ModuleInput.offline(manifest, prefixOf(manifest)))
                                .resource(resource, PolicyCheck.Renderer.OFFLINE, Stage.EARLY, Stage.EARLY, problems)),
                problems);
    }

    private static List<Plan> plan(Platform platform, Registrations registrations, Diagnostics problems) {
        PlatformProgram program =
                new PlatformProgram(platform, manifest -> ModuleInput.offline(manifest, prefixOf(manifest)));
        Recording recording = new Recording();
        Sdk.Ending ending = program.record(recording, Set.of(), registrations);
        if (ending.failure().isPresent()) {
            problems.add(program.explain(ending.failure().get()));
            return List.of();
        }
        return platform.graph().order().stream()
                .map(manifest -> {
                    Map<String, @Nullable Object> own = new TreeMap<>();
                    requireNonNull(program.outputs.get(manifest))
                            .keySet()
                            .forEach(name -> own.put(name, ending.outputs().get(outputName(manifest, name))));
                    return recording.takePlan(manifest, Platform.moduleName(manifest.kind()), own);
                })
                .toList();
    }

    /** What it would register, by a plan; nothing if it cannot be planned. */
    public Optional<List<RegisteredResource>> resources(Set<String> secrets) {
        Collection<RegisteredResource> registered = new ConcurrentLinkedQueue<>();
        return record(new Recording(), secrets, registered::add).failure().isPresent()
                ? Optional.empty()
                : Optional.of(List.copyOf(registered));
    }

    private Sdk.Ending record(Recording recording, Set<String> secrets, Registrations registrations) {
        return Sdk.record(
                recording,
                Sdk.Terms.ofPlatform(secrets)
                        .with(platform.graph().order().stream()
                                .map(manifest -> new StandIns(inputs.apply(manifest)).inputs())
                                .reduce(UnknownInputs.NONE, UnknownInputs::and)),
                registrations,
                pulumi -> run(new Program(pulumi, Program.Mode.PLAN, Map.of())));
    }

    /** Runs against a real engine; {@code secrets} are kept secret wherever they turn up, and the {@code guarded} must not be replaced. */
    public Deployment.Result deploy(
            EngineSettings engine, Set<String> secrets, Map<String, ?> guarded, Consumer<Context> first) {
        return deploy(engine, secrets, guarded, StackHistory.none(), first);
    }

    public Deployment.Result deploy(
            EngineSettings engine,
            Set<String> secrets,
            Map<String, ?> guarded,
            StackHistory history,
            Consumer<Context> first) {
        Sdk.Ending ending = Sdk.deploy(engine, Sdk.Terms.ofPlatform(secrets), history.targets(), checks, pulumi -> {
            first.accept(pulumi);
            run(new Program(pulumi, Program.Mode.of(engine), engine.environment())
                    .withGuarded(guarded)
                    .withHistory(history));
        });
        return new Deployment.Result(
                ending.failure().isEmpty(),
                ending.failure().filter(cause -> !Sdk.isEngineFailure(cause)).map(this::explain),
                ending.outputs());
    }

    private void run(Program program) {
        Context pulumi = program.withOneTarget().pulumi();
        for (Manifest manifest : platform.graph().order()) {
            Map<Link, Manifest> targets = platform.graph().targets(manifest);
            ModuleInput input = withOutputsOf(targets, inputs.apply(manifest));
            running = input;
            Resource component = new ModuleComponent(inputs.apply(manifest));
            Map<String, Output<?>> own = program.run(
                    input,
                    component,
                    targets.values().stream().distinct().map(components::get).toList());
            components.put(manifest, component);
            outputs.put(manifest, own);
            own.forEach((name, value) -> pulumi.export(outputName(manifest, name), value));
        }
        running = null;
        summary().forEach((name, value) -> pulumi.export(name, Output.of(Inputs.encode(value))));
    }

    private static String outputName(Manifest manifest, String output) {
        return Platform.moduleName(manifest.kind()) + "_" + output;
    }

    private ModuleInput withOutputsOf(Map<Link, Manifest> targets, ModuleInput input) {
        LinkResolver.RunValues registered = (link, target) -> link.type() == Link.Type.VALUE
                ? Optional.of(Resolved.later(link, target, requireNonNull(outputs.get(target))))
                : Optional.empty();
        Map<Link, Resolved> values = new HashMap<>(input.references().values());
        values.putAll(new LinkResolver(registered, LinkResolver.Stacks.NONE, new Diagnostics())
                .resolve(input.manifest(), targets)
                .references()
                .values());
        return new ModuleInput(input.manifest(), input.secrets(), new References(values), input.prefix());
    }

    private Map<String, Object> summary() {
        Map<String, Object> versions = new TreeMap<>();
        Map<String, Object> configuration = new TreeMap<>();
        for (Manifest manifest : platform.graph().order()) {
            String name = Platform.moduleName(manifest.kind());
            configuration.put(name, Map.of("enabled", true));
            manifest.release().ifPresent(release -> versions.put(name, Tags.bare(release.version())));
        }
        GitDetails git = platform.git();
        if (!git.commit().isEmpty() && platform.settings().getMetadata().getGit()) {
            configuration.put(
                    "source_repository",
                    Map.of("remote", git.remote(), "branch", git.branch(), "commit", git.commit()));
        }
        return Map.of(
                "versions",
                versions,
                "configuration",
                configuration,
                "compliance",
                Values.toData(platform.settings().getCompliance()));
    }

    /** A failure that comes after all modules have returned cannot be traced to one of them. */
    private Diagnostic explain(Throwable failure) {
        Optional<Diagnostic> violation = PolicyViolation.among(failure);
        if (violation.isPresent()) {
            return violation.get();
        }
        Optional<WrongTarget> elsewhere = WrongTarget.among(failure);
        if (elsewhere.isPresent()) {
            return elsewhere.get().at(platform.start());
        }
        ModuleInput input = running;
        if (input != null) {
            return PlatformReader.inModule(input.manifest().kind(), ModuleException.explain(failure, input));
        }
        String message = String.valueOf(Throwables.getRootCause(failure).getMessage());
        for (Manifest manifest : platform.graph().order()) {
            message = inputs.apply(manifest).scrub(message);
        }
        return Diagnostic.error(
                Code.MODULE_FAILED,
                platform.start(),
                "",
                "a module failed: " + message,
                "`plinth plan` on the stack's file may show which.");
    }
}
