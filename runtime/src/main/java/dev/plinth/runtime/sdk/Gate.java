package dev.plinth.runtime.sdk;

import com.pulumi.deployment.internal.Monitor;
import com.pulumi.resources.Resource;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import pulumirpc.Provider.CallResponse;
import pulumirpc.Resource.ReadResourceRequest;
import pulumirpc.Resource.ReadResourceResponse;
import pulumirpc.Resource.RegisterPackageRequest;
import pulumirpc.Resource.RegisterPackageResponse;
import pulumirpc.Resource.RegisterResourceOutputsRequest;
import pulumirpc.Resource.RegisterResourceRequest;
import pulumirpc.Resource.RegisterResourceResponse;
import pulumirpc.Resource.ResourceCallRequest;
import pulumirpc.Resource.ResourceInvokeRequest;
import pulumirpc.Resource.ResourceInvokeResponse;
import pulumirpc.Resource.SupportsFeatureRequest;
import pulumirpc.Resource.SupportsFeatureResponse;

/** Stands between the SDK and the engine or the recorder, and holds every module to the same terms. */
final class Gate implements Monitor {
    private final Monitor behind;
    private final EngineSettings settings;
    private final AtomicBoolean sawResource = new AtomicBoolean();

    Gate(Monitor behind, EngineSettings settings) {
        this.behind = behind;
        this.settings = settings;
    }

    /** Whether anything but the stack and its providers was registered. */
    boolean sawResource() {
        return sawResource.get();
    }

    @Override
    public CompletableFuture<RegisterResourceResponse> registerResourceAsync(
            Resource resource, RegisterResourceRequest request) {
        String type = request.getType();
        if (type.startsWith(Wire.PROVIDER_TYPE)) {
            if (!settings.allows(type.substring(Wire.PROVIDER_TYPE.length()))) {
                throw new IllegalStateException("the sandbox does not simulate " + type);
            }
        } else if (request.getCustom() || request.getRemote()) {
            if (request.getProvider().isEmpty() && request.getProvidersCount() == 0) {
                throw new IllegalStateException(
                        request.getName() + " has no explicit provider; take its options from the context");
            }
            sawResource.set(true);
        }
        return behind.registerResourceAsync(resource, Wire.resolve(request));
    }

    @Override
    public CompletableFuture<Void> registerResourceOutputsAsync(RegisterResourceOutputsRequest request) {
        return behind.registerResourceOutputsAsync(request.toBuilder()
                .setOutputs(Wire.withNulls(request.getOutputs()))
                .build());
    }

    @Override
    public CompletableFuture<SupportsFeatureResponse> supportsFeatureAsync(SupportsFeatureRequest request) {
        return behind.supportsFeatureAsync(request);
    }

    @Override
    public CompletableFuture<ResourceInvokeResponse> invokeAsync(ResourceInvokeRequest request) {
        return behind.invokeAsync(request);
    }

    @Override
    public CompletableFuture<CallResponse> callAsync(ResourceCallRequest request) {
        return behind.callAsync(request);
    }

    @Override
    public CompletableFuture<ReadResourceResponse> readResourceAsync(Resource resource, ReadResourceRequest request) {
        return behind.readResourceAsync(resource, request);
    }

    @Override
    public CompletableFuture<RegisterPackageResponse> registerPackageAsync(RegisterPackageRequest request) {
        return behind.registerPackageAsync(request);
    }
}
