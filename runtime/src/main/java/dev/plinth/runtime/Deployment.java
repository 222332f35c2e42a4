package dev.plinth.runtime;

import dev.plinth.core.diagnostic.Diagnostic;
import dev.plinth.core.diagnostic.TextReport;
import dev.plinth.runtime.engine.StackRecord;
import dev.plinth.runtime.sdk.EngineSettings;
import dev.plinth.runtime.sdk.Sdk;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One run of a stack's only module against a real engine, whether the language host or {@code plinth} started it. */
public record Deployment(ModuleInput input, StackRecord record) {
    /** How it ended. A failure of the engine or a provider has no diagnostic: the engine reports those. */
    public record Result(boolean succeeded, Optional<Diagnostic> problem, Map<String, @Nullable Object> outputs) {}

    public Result run(EngineSettings engine, List<String> notes, List<Diagnostic> warnings) {
        Sdk.Ending ending = Sdk.deploy(engine, Sdk.Terms.ofModule(Optional.of(record)), pulumi -> {
            // The language host shows a program's own output only if it fails.
            warnings.forEach(warning -> pulumi.log().warn(TextReport.plain(List.of(warning))));
            notes.forEach(pulumi.log()::info);
            new Program(pulumi, engine.isSandbox() ? Program.Mode.SANDBOX : Program.Mode.LIVE, engine.environment())
                    .runAlone(input);
        });
        return new Result(
                ending.failure().isEmpty(),
                ending.failure()
                        .filter(cause -> !Sdk.isEngineFailure(cause))
                        .map(cause -> ModuleException.explain(cause, input)),
                ending.outputs());
    }
}
