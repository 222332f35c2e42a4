package dev.plinth.runtime.sdk;

import com.google.common.base.Suppliers;
import com.google.protobuf.Struct;
import com.pulumi.core.internal.ContextAwareCompletableFuture;
import com.pulumi.deployment.internal.Monitor;
import com.pulumi.resources.Resource;
import dev.plinth.core.syntax.Data;
import dev.plinth.runtime.engine.StackRecord;
import dev.plinth.runtime.plan.WireFormat;
import dev.plinth.runtime.provider.ProviderSettings;
import dev.plinth.runtime.provider.RegisteredResource;
import dev.plinth.runtime.provider.TargetCheck;
import dev.plinth.runtime.provider.TargetId;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import pulumirpc.Resource.RegisterResourceOutputsRequest;
import pulumirpc.Resource.RegisterResourceRequest;
import pulumirpc.Resource.RegisterResourceResponse;

/** Stands between the SDK and the engine or the recorder, and holds every module to the same terms. */
final class Gate implements ForwardingMonitor {
    private final Monitor behind;
    private final EngineSettings settings;
    private final Optional<StackRecord> record;
    private final TargetCheck targets;
    private final Owners owners;
    private final Unsimulated unsimulated;
    private final Registrations registrations;
    private final Map<String, Map<String, @Nullable Object>> providerInputs = new ConcurrentHashMap<>();
    private final Consumer<String> warnings;
    private volatile Supplier<CompletableFuture<Void>> attempted = () -> CompletableFuture.completedFuture(null);
    private volatile Runnable finish = () -> {};
    private volatile Struct outputs = Struct.getDefaultInstance();
    private final Set<String> secrets;
    private final UnknownInputs unknown;
    private final AtomicBoolean sawResource;

    Gate(
            Monitor behind,
            EngineSettings settings,
            Sdk.Terms terms,
            TargetCheck targets,
            Registrations registrations,
            Consumer<String> warnings) {
        this.registrations = registrations;
        this.targets = settings.isSandbox() ? TargetCheck.none() : targets;
        this.owners = new Owners(targets.providers());
        this.warnings = warnings;
        this.unsimulated = new Unsimulated(warnings);
        this.record = terms.record();
        this.secrets = terms.secrets();
        this.unknown = terms.unknown();
        this.sawResource = new AtomicBoolean(terms.mayBeEmpty());
        this.behind = behind;
        this.settings = settings;
    }

    /** Whether anything but the stack and its providers was registered, or nothing has to be. */
    boolean sawResource() {
        return sawResource.get();
    }

    @Override
    public CompletableFuture<RegisterResourceResponse> registerResourceAsync(
            Resource resource, RegisterResourceRequest request) {
        String type = request.getType();
        if (unknown.expected() && !settings.isPreview()) {
            throw new IllegalStateException("a value of its spec is still not known");
        }
        RegisterResourceRequest finished = Wire.resolve(request, secrets);
        RegisterResourceRequest resolved = finished.toBuilder()
                .setObject(unknown.inputsOf(type, request.getName(), finished.getObject()))
                .build();
        if (type.startsWith(WireFormat.PROVIDER_TYPE)) {
            if (!settings.allows(type.substring(WireFormat.PROVIDER_TYPE.length()))) {
                throw new IllegalStateException("the sandbox does not simulate " + type);
            }
            announce(resolved);
            return registerProvider(resource, resolved);
        } else if (request.getCustom() || request.getRemote()) {
            if (request.getProvider().isEmpty() && request.getProvidersCount() == 0) {
                throw new IllegalStateException(
                        request.getName() + " has no explicit provider; take its options from the context");
            }
            sawResource.set(true);
            announce(resolved);
            // Now the providers' targets are known, and the stack must hold them before it holds a resource.
            attempted.get().join();
        }
        CompletableFuture<RegisterResourceResponse> registered =
                behind.registerResourceAsync(resource, owners.addTo(resolved));
        if (settings.isSandbox() && request.getCustom()) {
            return registered.thenApply(reply -> unsimulated.complete(resource.getClass(), type, reply));
        }
        return type.equals(WireFormat.STACK_TYPE) && record.isPresent()
                ? registered.thenApply(stack -> {
                    attempted = Suppliers.memoize(() -> write(StackRecord.ATTEMPTED, resource, stack.getUrn()));
                    finish = () ->
                            write(StackRecord.APPLIED, resource, stack.getUrn()).join();
                    return stack;
                })
                : registered;
    }

    private void announce(RegisterResourceRequest request) {
        Map<String, @Nullable Object> inputs = WireFormat.decode(request.getObject());
        String provider = WireFormat.nameIn(WireFormat.urnOf(request.getProvider()));
        if (request.getType().startsWith(WireFormat.PROVIDER_TYPE)) {
            providerInputs.put(request.getType() + request.getName(), inputs);
        }
        registrations.admit(new RegisteredResource(
                request.getType(),
                request.getName(),
                inputs,
                providerInputs.getOrDefault(
                        WireFormat.PROVIDER_TYPE + WireFormat.packageOf(request.getType()) + provider, Map.of()),
                request.getIgnoreChangesList(),
                owners.addTo(request).getDeletedWith()));
    }

    /** The engine stores a provider's new settings at once, so it hears of them only after the check, where that can be. */
    private CompletableFuture<RegisterResourceResponse> registerProvider(
            Resource resource, RegisterResourceRequest request) {
        ProviderFunctions provider =
                new ProviderFunctions(behind, request, () -> behind.registerResourceAsync(resource, request));
        targets.admit(
                        request.getType().substring(WireFormat.PROVIDER_TYPE.length()),
                        request.getName(),
                        new ProviderSettings(WireFormat.decode(request.getObject()), settings.environment(), provider))
                .ifPresent(warnings);
        return provider.registered();
    }

    /** Call this once every resource has been deployed. A run that fails before then leaves the earlier record. */
    void recordSuccess() {
        registrations.end();
        finish.run();
    }

    /** The record is a component's outputs, whose changes Pulumi stores but does not count as an update. */
    private CompletableFuture<Void> write(String name, Resource stack, String stackUrn) {
        RegisterResourceRequest component = RegisterResourceRequest.newBuilder()
                .setType(StackRecord.TYPE)
                .setName(name)
                .setParent(stackUrn)
                .setAcceptSecrets(true)
                .build();
        return behind.registerResourceAsync(stack, component)
                .thenCompose(reply -> behind.registerResourceOutputsAsync(RegisterResourceOutputsRequest.newBuilder()
                        .setUrn(reply.getUrn())
                        .setOutputs(withTargets(record.orElseThrow().toWire()))
                        .build()));
    }

    private Struct withTargets(Struct values) {
        return targets.found().isEmpty()
                ? values
                : values.toBuilder()
                        .putFields(StackRecord.TARGETS, Data.toValue(TargetId.toData(targets.found())))
                        .build();
    }

    /** The stack's outputs, once the program has ended. */
    Map<String, @Nullable Object> outputs() {
        return WireFormat.decode(outputs);
    }

    @Override
    public CompletableFuture<Void> registerResourceOutputsAsync(RegisterResourceOutputsRequest request) {
        Struct values = unknown.outputs(Wire.finish(request.getOutputs(), secrets));
        if (request.getUrn().contains("::" + WireFormat.STACK_TYPE + "::")) {
            outputs = values;
            if (record.isEmpty()) {
                // With no record, the stack's own outputs hold the targets, which are all known only at the end.
                finish = () -> behind.registerResourceOutputsAsync(request.toBuilder()
                                .setOutputs(withTargets(values))
                                .build())
                        .join();
                return ContextAwareCompletableFuture.completedFuture(null);
            }
        }
        return behind.registerResourceOutputsAsync(
                request.toBuilder().setOutputs(values).build());
    }

    @Override
    public Monitor behind() {
        return behind;
    }
}
