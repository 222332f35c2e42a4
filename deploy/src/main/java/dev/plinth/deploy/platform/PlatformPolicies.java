package dev.plinth.deploy.platform;

import dev.plinth.core.config.Platform;
import dev.plinth.core.kind.Kinds;
import dev.plinth.core.manifest.Manifest;
import dev.plinth.core.project.Graph;
import dev.plinth.core.syntax.Data;
import dev.plinth.runtime.ModuleInput;
import dev.plinth.runtime.PolicyCheck;
import dev.plinth.runtime.ProgramPolicies;
import dev.plinth.runtime.engine.StackState;
import dev.plinth.runtime.provider.Providers;
import dev.plinth.runtime.provider.RegisteredResource;
import dev.plinth.runtime.sdk.EngineSettings;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Tells the rules which of the platform program's resources are whose. */
record PlatformPolicies(
        EngineSettings engine, Platform platform, Map<Manifest, ModuleInput> inputs, Providers providers, Kinds kinds) {
    /** {@code state} is the stack with its inputs. */
    ProgramPolicies on(DeployedStack deployed, Supplier<StackState> state) {
        Graph graph = platform.graph();
        List<ProgramPolicies.Part> parts = new ArrayList<>();
        if (!graph.policies().rules().isEmpty()) {
            Map<String, @Nullable Object> before = deployed.manifests(kinds);
            Object now = DeployedStack.asRecorded(inputs.values());
            inputs.forEach((manifest, input) -> {
                String kind = manifest.kind().name();
                parts.add(new ProgramPolicies.Part(
                        input.prefix(),
                        new PolicyCheck(graph.policies(), providers, engine.isSandbox(), graph.known(manifest), input),
                        () -> !Objects.equals(before.get(kind), Data.at(now, kind))));
            });
            deployed.kindsByPrefix(kinds).forEach((prefix, kind) -> {
                if (inputs.values().stream().noneMatch(input -> input.prefix().equals(prefix))) {
                    parts.add(new ProgramPolicies.Part(prefix, checkOfRemoved(kind, before.get(kind)), () -> true));
                }
            });
        }
        return new ProgramPolicies(engine, parts, ProgramPolicies.renderer(engine, providers, this::ownerOf), state);
    }

    private PolicyCheck checkOfRemoved(String kind, @Nullable Object stored) {
        String env = Data.textAt(stored, "metadata", "env");
        return new PolicyCheck(
                platform.graph().policies(),
                providers,
                engine.isSandbox(),
                PolicyCheck.holderOf(
                        env.isEmpty() ? engine.stack() : env,
                        kind,
                        Data.textAt(stored, "metadata", "name"),
                        stored,
                        platform.start()));
    }

    private Manifest ownerOf(RegisteredResource resource) {
        return inputs.values().stream()
                .filter(input -> resource.name().startsWith(input.prefix()))
                .max(Comparator.comparingInt(input -> input.prefix().length()))
                .orElseThrow()
                .manifest();
    }
}
