package dev.plinth.runtime;

import dev.plinth.core.diagnostic.Diagnostics;
import dev.plinth.core.manifest.Manifest;
import dev.plinth.core.manifest.Secrets;
import dev.plinth.runtime.plan.Plan;
import dev.plinth.runtime.plan.Recording;
import dev.plinth.runtime.sdk.Sdk;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;

/** Runs a real module against the recorder. It needs no engine, credentials or network. */
public final class Planner {
    private Planner() {}

    /** The plan, or nothing after an error. */
    public static Optional<Plan> plan(Manifest manifest, Diagnostics problems) {
        ModuleInput input = new ModuleInput(manifest, Secrets.unread(manifest), "");
        return plan(input, program -> program.runAlone(input), problems);
    }

    /** Plans a program of the caller's own making; failures are laid at {@code input}'s door. */
    public static Optional<Plan> plan(ModuleInput input, Consumer<Program> body, Diagnostics problems) {
        Recording recording = new Recording();
        Optional<Throwable> failure =
                Sdk.record(recording, pulumi -> body.accept(new Program(pulumi, Program.Mode.PLAN, Map.of())));
        failure.ifPresent(cause -> problems.add(ModuleException.explain(cause, input)));
        return failure.isPresent() ? Optional.empty() : Optional.of(recording.toPlan(input.manifest()));
    }
}
