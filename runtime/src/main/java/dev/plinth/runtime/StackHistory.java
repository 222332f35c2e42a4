package dev.plinth.runtime;

import dev.plinth.core.api.Internal;
import dev.plinth.core.manifest.StoredManifests;
import dev.plinth.runtime.engine.StackRecord;
import dev.plinth.runtime.engine.StackState;
import dev.plinth.runtime.provider.Providers;
import dev.plinth.runtime.provider.TargetCheck;
import dev.plinth.runtime.provider.TargetPolicy;
import dev.plinth.runtime.sdk.EngineSettings;
import java.util.function.Supplier;

/**
 * What a running program knows of its stack's earlier runs.
 *
 * @param clearsReplaced whether the caller deletes a replaced resource with parts before the program creates the new one
 */
@Internal
public record StackHistory(TargetCheck targets, DeployedManifests manifests, boolean clearsReplaced) {
    public static StackHistory none() {
        return new StackHistory(TargetCheck.none(), DeployedManifests.NONE, false);
    }

    /** For a stack with one module. */
    public static StackHistory of(Supplier<StackState> state, TargetCheck targets, boolean clearsReplaced) {
        return new StackHistory(
                targets,
                manifest -> StoredManifests.respelled(
                        manifest.kind(),
                        state.get().record().map(StackRecord::manifest).orElse(null)),
                clearsReplaced);
    }

    /** The check for a program under plain Pulumi. */
    public static TargetCheck targetCheck(EngineSettings engine, Providers providers, Supplier<StackState> state) {
        return new TargetCheck(
                providers,
                TargetPolicy.ofVariables(engine.environment()),
                () -> state.get().targets(),
                true);
    }
}
