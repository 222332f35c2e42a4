package dev.plinth.runtime;

import dev.plinth.core.api.Internal;
import dev.plinth.core.change.Takeover;
import dev.plinth.core.diagnostic.Diagnostic;
import dev.plinth.core.diagnostic.Refusal;
import dev.plinth.core.diagnostic.TextReport;
import dev.plinth.core.input.Snapshot;
import dev.plinth.core.kind.Kind;
import dev.plinth.core.kind.Kinds;
import dev.plinth.core.manifest.Manifest;
import dev.plinth.core.manifest.Secrets;
import dev.plinth.runtime.engine.StackId;
import dev.plinth.runtime.engine.StackRecord;
import dev.plinth.runtime.engine.StackState;
import dev.plinth.runtime.operation.HostedProgram;
import dev.plinth.runtime.operation.ProgramResult;
import dev.plinth.runtime.provider.Providers;
import dev.plinth.runtime.provider.TargetCheck;
import dev.plinth.runtime.provider.TargetPolicy;
import dev.plinth.runtime.sdk.EngineSettings;
import dev.plinth.runtime.sdk.Registrations;
import dev.plinth.runtime.sdk.Sdk;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** One run of a stack's only module against a real engine, whether the language host or {@code plinth} started it. */
@Internal
public record Deployment(ModuleInput input, StackRecord record, Snapshot files, Registrations checks)
        implements HostedProgram {
    public Deployment(ModuleInput input, StackRecord record) {
        this(input, record, new Snapshot(), Registrations.IGNORED);
    }

    public Deployment readingFrom(Snapshot snapshot) {
        return new Deployment(input, record, snapshot, checks);
    }

    /** These hear of each resource before the engine does. */
    public Deployment heldTo(Registrations others) {
        return new Deployment(input, record, files, others);
    }

    @Override
    public Manifest manifest() {
        return input.manifest();
    }

    /** How it ended. A failure of the engine or a provider has no diagnostic: the engine reports those. */
    public record Result(boolean succeeded, Optional<Diagnostic> problem, Map<String, @Nullable Object> outputs) {}

    /** {@code needs} are the stacks that its links lead to. */
    public static Deployment of(ModuleInput input, Collection<StackId> needs) {
        return new Deployment(
                input, StackRecord.ofData(input.manifest(), input.references().applyTo(input.manifest()), needs));
    }

    /** As a program that Pulumi has started. */
    public Result run(EngineSettings engine, List<String> notes, List<Diagnostic> warnings) {
        Supplier<StackState> state = Sdk.storedState(engine);
        Optional<Diagnostic> takeover = refusalOfTakeover(state, engine);
        if (takeover.isPresent()) {
            return new Result(false, takeover, Map.of());
        }
        TargetCheck targets = StackHistory.targetCheck(engine, Providers.onClassPath(), state);
        ProgramResult result = run(engine, StackHistory.of(state, targets, false), Optional.empty(), notes, warnings);
        return new Result(result.succeeded(), result.problem(), result.outputs());
    }

    /** Two owners' modules may have one Pulumi project's name, and so see each other's stacks. */
    private Optional<Diagnostic> refusalOfTakeover(Supplier<StackState> state, EngineSettings engine) {
        Kind kind = manifest().kind();
        if (TargetPolicy.ofVariables(engine.environment()).mayMove().test(kind.name())) {
            return Optional.empty();
        }
        try {
            return state.get()
                    .record()
                    .flatMap(stored -> Takeover.of(stored.owner(), stored.manifest(), kind, new Kinds(List.of(kind))))
                    .flatMap(change -> change.explain(
                            manifest(),
                            " To go ahead anyway, run once with " + TargetPolicy.ALLOW_REPLACE + "=" + kind.name()));
        } catch (Refusal reportedByWhatNeedsTheState) {
            return Optional.empty();
        }
    }

    @Override
    public ProgramResult runHosted(EngineSettings engine, Hosting hosting) {
        return run(
                engine,
                StackHistory.of(hosting::before, hosting.targets(), true),
                Optional.of(hosting),
                List.of(),
                List.of());
    }

    @Override
    public String scrub(String message) {
        return input.scrub(message);
    }

    private ProgramResult run(
            EngineSettings engine,
            StackHistory history,
            Optional<Hosting> hosting,
            List<String> notes,
            List<Diagnostic> warnings) {
        Sdk.Ending ending = Sdk.deploy(
                engine,
                new Sdk.Terms(Optional.of(record), false, Secrets.distinctiveLiterals(manifest()))
                        .with(new StandIns(input).inputs()),
                history.targets(),
                checks.and(hosting.map(Hosting::registrations).orElse(Registrations.IGNORED)),
                pulumi -> {
                    // The language host shows a program's own output only if it fails.
                    warnings.forEach(
                            warning -> Sdk.log(engine, warning.severity(), TextReport.plain(List.of(warning))));
                    notes.forEach(pulumi.log()::info);
                    new Program(pulumi, Program.Mode.of(engine), engine.environment())
                            .withHistory(history)
                            .withFiles(files, hosting.map(Hosting::folder))
                            .runAlone(input);
                });
        return new ProgramResult(
                ending.failure().isEmpty(),
                ending.failure()
                        .filter(cause -> !Sdk.isEngineFailure(cause))
                        .map(cause -> ModuleException.explain(cause, input)),
                ending.outputs(),
                history.targets().found());
    }
}
