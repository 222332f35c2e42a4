package dev.plinth.runtime;

import com.pulumi.Context;
import com.pulumi.core.Output;
import com.pulumi.resources.Resource;
import dev.plinth.core.api.Internal;
import dev.plinth.core.input.Snapshot;
import dev.plinth.core.syntax.Data;
import dev.plinth.runtime.plan.Plan;
import dev.plinth.runtime.sdk.EngineSettings;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** One Pulumi program. It may run several modules, which then share their providers. */
@Internal
public final class Program {
    /** What stands behind the program. */
    public enum Mode {
        /** The in-process recorder. */
        PLAN,
        /** The real engine with simulated providers. */
        SANDBOX,
        /** The real engine with real providers. */
        LIVE;

        static Mode of(EngineSettings engine) {
            return engine.isSandbox() ? SANDBOX : LIVE;
        }
    }

    private final Context pulumi;
    private final Mode mode;
    private final Map<String, String> environment;
    private final Map<Object, PinnedProvider> providers = new HashMap<>();
    private final Set<String> calls = ConcurrentHashMap.newKeySet();
    private boolean oneTarget;
    private Snapshot files = new Snapshot();
    private Optional<Path> providerFolder = Optional.empty();
    private Map<String, ?> guarded = Map.of();

    private StackHistory history = StackHistory.none();

    Program(Context pulumi, Mode mode, Map<String, String> environment) {
        this.pulumi = pulumi;
        this.mode = mode;
        this.environment = environment;
    }

    /** Says that all modules deploy to the same place, so that a provider's name need not tell whose it is. */
    Program withOneTarget() {
        oneTarget = true;
        return this;
    }

    /** The outputs, by logical name, of the deployed providers and resources that must not be replaced. */
    Program withGuarded(Map<String, ?> settings) {
        guarded = settings;
        return this;
    }

    Program withHistory(StackHistory known) {
        history = known;
        return this;
    }

    /** {@code folder} is where the providers start, if that is a folder of this run's own. */
    Program withFiles(Snapshot snapshot, Optional<Path> folder) {
        files = snapshot;
        providerFolder = folder;
        return this;
    }

    Snapshot files() {
        return files;
    }

    Optional<Path> providerFolder() {
        return providerFolder;
    }

    StackHistory history() {
        return history;
    }

    Optional<String> deployedSetting(String logicalName, String setting) {
        Object value = Data.at(guarded, logicalName, setting);
        return Optional.ofNullable(value instanceof Plan.Hidden hidden ? hidden.value() : value)
                .map(String::valueOf);
    }

    /** Runs a stack's only module, and exports its outputs. */
    public void runAlone(ModuleInput input) {
        run(input, null, List.of()).forEach(pulumi::export);
    }

    public Map<String, Output<?>> run(ModuleInput input, @Nullable Resource parent, List<Resource> waitFor) {
        ModuleContext context = new ModuleContext(this, input, parent, waitFor, oneTarget ? "" : input.prefix());
        KindModule kind = (KindModule) input.manifest().kind();
        return OutputAliases.added(kind, kind.deploy(context, input));
    }

    /** False if another call has this prefix. */
    boolean claim(String prefix) {
        return calls.add(prefix);
    }

    Context pulumi() {
        return pulumi;
    }

    Mode mode() {
        return mode;
    }

    Map<String, String> environment() {
        return environment;
    }

    Map<Object, PinnedProvider> providers() {
        return providers;
    }
}
