package dev.plinth.deploy.platform;

import static java.util.Objects.requireNonNull;

import com.pulumi.core.Output;
import dev.plinth.core.config.EngineConfig;
import dev.plinth.core.config.Platform;
import dev.plinth.core.config.PlatformReader;
import dev.plinth.core.diagnostic.Code;
import dev.plinth.core.diagnostic.Diagnostic;
import dev.plinth.core.diagnostic.Diagnostics;
import dev.plinth.core.diagnostic.TextReport;
import dev.plinth.core.kind.Kinds;
import dev.plinth.core.load.LoadedProject;
import dev.plinth.core.load.ProjectLoader;
import dev.plinth.core.manifest.Link;
import dev.plinth.core.manifest.Manifest;
import dev.plinth.core.manifest.Secrets;
import dev.plinth.core.manifest.StoredManifests;
import dev.plinth.core.schema.Values;
import dev.plinth.core.version.LockPolicy;
import dev.plinth.runtime.Deployment;
import dev.plinth.runtime.ModuleInput;
import dev.plinth.runtime.PlatformProgram;
import dev.plinth.runtime.ProgramPolicies;
import dev.plinth.runtime.StackHistory;
import dev.plinth.runtime.StackInputResolver;
import dev.plinth.runtime.engine.StackId;
import dev.plinth.runtime.engine.StackState;
import dev.plinth.runtime.provider.Providers;
import dev.plinth.runtime.sdk.EngineSettings;
import dev.plinth.runtime.sdk.Sdk;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** One run of the platform program: it checks all modules and the guard, and only then registers anything. */
public final class PlatformRun {
    /** {@code report} is text for the user, with the config's secrets masked. */
    public record Result(boolean succeeded, String report) {}

    private final EngineSettings engine;
    private final Kinds kinds;
    private final Providers providers;
    private final EngineConfig config;
    private final Diagnostics problems = new Diagnostics();
    private final List<String> notes = new ArrayList<>();

    public PlatformRun(EngineSettings engine, Kinds kinds, Providers providers) {
        this.providers = providers;
        this.engine = engine;
        this.kinds = kinds;
        this.config =
                new EngineConfig(engine.stack(), engine.project(), Path.of(""), engine.config(), engine.secretKeys());
    }

    public Result run() {
        Map<String, String> variables = engine.environment();
        LoadedProject loaded = new ProjectLoader(kinds, variables, problems)
                .withLockPolicy(LockPolicy.RESOLVE, false)
                .load(config.config());
        Platform platform = loaded.platform().orElse(null);
        if (platform == null) {
            return refused();
        }
        StackInputResolver resolver = new StackInputResolver(engine, Optional.empty(), notes::add);
        Map<Manifest, ModuleInput> inputs = new HashMap<>();
        for (Manifest manifest : platform.graph().order()) {
            Diagnostics found = new Diagnostics();
            Set<Link> inStack = platform.graph().targets(manifest).keySet();
            inputs.put(
                    manifest,
                    resolver.prepare(manifest, inStack, PlatformProgram.prefixOf(manifest), found)
                            .input());
            checkEmbeddedSecrets(manifest, found);
            found.sorted().forEach(problem -> problems.add(PlatformReader.inModule(manifest.kind(), problem)));
        }
        PlatformGuard guard =
                new PlatformGuard(platform, kinds, inputs.values(), variables.getOrDefault(PlatformGuard.ALLOW, ""));
        DeployedStack deployed = new DeployedStack(StackState.ofOutputs(
                new StackId(engine.project(), engine.stack()),
                problems.hasErrors() ? Map.of() : Sdk.storedResources(engine)));
        if (!problems.hasErrors()) {
            guard.check(deployed, config.secrets(), problems);
        }
        Supplier<PlatformProgram> program =
                () -> new PlatformProgram(platform, manifest -> requireNonNull(inputs.get(manifest)));
        ProgramPolicies policies = new PlatformPolicies(engine, platform, inputs, providers, kinds)
                .on(deployed, () -> resolver.ownState(deployed::state));
        if (!problems.hasErrors()) {
            policies.checkFirst(() -> program.get().resources(config.secrets()), problems);
        }
        notes.addAll(loaded.saveLock());
        if (problems.hasErrors()) {
            return refused();
        }
        if (inputs.isEmpty()) {
            notes.add(
                    "No module is enabled. Try `pulumi config set --path MODULE.enabled true`; `plinth kinds` lists them.");
        }
        Deployment.Result result = program.get()
                .heldTo(policies)
                .deploy(engine, config.secrets(), guard.guarded(deployed), history(deployed), pulumi -> {
                    // The language host shows a program's own output only if it fails.
                    problems.sorted().forEach(warning -> Sdk.log(engine, warning.severity(), report(List.of(warning))));
                    engine.notes().forEach(pulumi.log()::info);
                    notes.forEach(pulumi.log()::info);
                    pulumi.export(DeployedStack.OUTPUT, Output.ofSecret(DeployedStack.record(inputs.values())));
                });
        return new Result(
                result.succeeded(), report(policies.finish(result.problem(), problem -> report(List.of(problem)))));
    }

    private Result refused() {
        return new Result(
                false,
                report(problems.sorted()) + TextReport.tally(problems.sorted())
                        + " in the config. The stack was not changed.\n");
    }

    private StackHistory history(DeployedStack deployed) {
        Map<String, @Nullable Object> manifests = deployed.manifests(kinds);
        return new StackHistory(
                StackHistory.targetCheck(engine, providers, deployed::state),
                manifest -> StoredManifests.respelled(
                        manifest.kind(), manifests.get(manifest.kind().name())),
                false);
    }

    /** A module takes such text apart, and its parts could not be told from plain values. */
    private void checkEmbeddedSecrets(Manifest manifest, Diagnostics found) {
        for (Values.Found field : manifest.values()) {
            if (!field.property().options().getSecretIf().isEmpty()
                    && field.value() instanceof String text
                    && config.secrets().contains(text)) {
                Diagnostic problem = Diagnostic.error(
                        Code.LITERAL_SECRET,
                        manifest.spanOf(field.path()),
                        field.path().toString(),
                        "this is encrypted as a whole, but only the data of its Secrets would stay encrypted in state",
                        "Give each secret value in a secret field, such as secretValues.");
                found.add(field.isLiteralSecret() ? problem.asWarning() : problem);
            }
        }
    }

    /** A message may quote a value, and the reader does not know which were encrypted. */
    private String report(List<Diagnostic> found) {
        UnaryOperator<String> scrub = text -> Secrets.scrub(text, config.secrets());
        return TextReport.plain(found.stream()
                .map(problem -> new Diagnostic(
                        problem.severity(),
                        problem.code(),
                        problem.span(),
                        problem.path(),
                        scrub.apply(problem.message()),
                        scrub.apply(problem.hint())))
                .toList());
    }
}
