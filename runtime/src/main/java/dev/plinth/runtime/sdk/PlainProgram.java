package dev.plinth.runtime.sdk;

import com.pulumi.deployment.Deployment;
import com.pulumi.deployment.internal.DeploymentInstanceInternal;
import com.pulumi.deployment.internal.GrpcMonitor;
import com.pulumi.deployment.internal.Monitor;
import com.pulumi.exceptions.RunException;
import com.pulumi.resources.ProviderResource;
import com.pulumi.resources.Resource;
import dev.plinth.core.api.Internal;
import dev.plinth.runtime.provider.Providers;
import dev.plinth.runtime.provider.TargetCheck;
import java.lang.reflect.Field;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import pulumirpc.Resource.RegisterResourceOutputsRequest;
import pulumirpc.Resource.RegisterResourceRequest;
import pulumirpc.Resource.RegisterResourceResponse;

/**
 * A program that the SDK itself runs, and that calls modules. Their registrations must pass a {@link Gate}, which resolves
 * {@link Wire}'s marks; the program's own go by untouched.
 */
@Internal
public final class PlainProgram {
    private final Monitor behind;
    private final Gate gate;
    private final Owners owners = new Owners(Providers.onClassPath());
    private final EngineSettings settings;
    private final Set<String> prefixes = ConcurrentHashMap.newKeySet();

    private PlainProgram(Monitor behind, boolean preview) {
        this.behind = behind;
        Map<String, String> environment = new HashMap<>(hasEngine() ? System.getenv() : Map.of());
        environment.put("PULUMI_DRY_RUN", Boolean.toString(preview));
        this.settings = new EngineSettings(environment);
        this.gate = new Gate(
                behind,
                settings,
                Sdk.Terms.ofModule(Optional.empty()),
                TargetCheck.none(),
                Registrations.IGNORED,
                warning -> {});
    }

    /** The program of this thread. The SDK has no hook for a registration, so the first call puts one in by reflection. */
    public static synchronized PlainProgram current() {
        Object deployment =
                DeploymentInstanceInternal.cast(Deployment.getInstance()).getInternal();
        try {
            Object registrar = field(deployment, "registerResource").get(deployment);
            Field monitor = field(registrar, "monitor");
            if (monitor.get(registrar) instanceof Fork known) {
                return known.program;
            }
            PlainProgram program = new PlainProgram(
                    (Monitor) monitor.get(registrar), Deployment.getInstance().isDryRun());
            monitor.set(registrar, new Fork(program));
            return program;
        } catch (ReflectiveOperationException e) {
            throw new RunException(
                    "Plinth's modules cannot run on this version of Pulumi's SDK. Use the one that plinth-runtime brings.",
                    e);
        }
    }

    /** False under the SDK's mocks. */
    public boolean hasEngine() {
        return behind instanceof GrpcMonitor;
    }

    public EngineSettings settings() {
        return settings;
    }

    /** Says that logical names with this start are a module's. False if another call has it. */
    public boolean claim(String prefix) {
        return prefixes.add(prefix);
    }

    private static Field field(Object holder, String name) throws NoSuchFieldException {
        Field field = holder.getClass().getDeclaredField(name);
        field.setAccessible(true);
        return field;
    }

    private record Fork(PlainProgram program) implements ForwardingMonitor {
        @Override
        public CompletableFuture<RegisterResourceResponse> registerResourceAsync(
                Resource resource, RegisterResourceRequest request) {
            boolean ofModule = program.prefixes.stream().anyMatch(request.getName()::startsWith)
                    && (resource instanceof ProviderResource
                            || !request.getProvider().isEmpty());
            // This gate checks no target, since the stack keeps no record, and so it knows no owner either.
            return ofModule
                    ? program.gate.registerResourceAsync(
                            resource, program.owners.addTo(Wire.resolve(request, Set.of())))
                    : program.behind.registerResourceAsync(resource, request);
        }

        @Override
        public CompletableFuture<Void> registerResourceOutputsAsync(RegisterResourceOutputsRequest request) {
            return program.behind.registerResourceOutputsAsync(request);
        }

        @Override
        public Monitor behind() {
            return program.behind;
        }
    }
}
