package dev.plinth.runtime.sdk;

import com.google.common.util.concurrent.FutureCallback;
import com.google.common.util.concurrent.Futures;
import com.google.common.util.concurrent.ListenableFuture;
import com.google.common.util.concurrent.MoreExecutors;
import com.pulumi.core.internal.ContextAwareCompletableFuture;
import com.pulumi.deployment.internal.Engine;
import com.pulumi.deployment.internal.Monitor;
import com.pulumi.resources.Resource;
import dev.plinth.core.diagnostic.Severity;
import io.grpc.ManagedChannel;
import io.grpc.netty.shaded.io.grpc.netty.NettyChannelBuilder;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;
import pulumirpc.EngineGrpc;
import pulumirpc.EngineOuterClass.GetRootResourceRequest;
import pulumirpc.EngineOuterClass.GetRootResourceResponse;
import pulumirpc.EngineOuterClass.LogRequest;
import pulumirpc.EngineOuterClass.LogSeverity;
import pulumirpc.EngineOuterClass.RequirePulumiVersionRequest;
import pulumirpc.EngineOuterClass.RequirePulumiVersionResponse;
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
import pulumirpc.ResourceMonitorGrpc;

/**
 * The two channels to a real engine. The SDK's own cannot be closed: in a process that runs many programs they would pile
 * up, and each engine would wait a second for them before it ends.
 */
final class EngineConnection implements Monitor, Engine, AutoCloseable {
    private final ManagedChannel toMonitor;
    private final ManagedChannel toEngine;
    private final ResourceMonitorGrpc.ResourceMonitorFutureStub monitor;
    private final EngineGrpc.EngineFutureStub engine;

    EngineConnection(EngineSettings settings) {
        this.toMonitor = channel(settings.get("PULUMI_MONITOR"));
        this.toEngine = channel(settings.get("PULUMI_ENGINE"));
        this.monitor = ResourceMonitorGrpc.newFutureStub(toMonitor);
        this.engine = EngineGrpc.newFutureStub(toEngine);
    }

    @Override
    public CompletableFuture<SupportsFeatureResponse> supportsFeatureAsync(SupportsFeatureRequest request) {
        return reply(monitor.supportsFeature(request));
    }

    @Override
    public CompletableFuture<ResourceInvokeResponse> invokeAsync(ResourceInvokeRequest request) {
        return reply(monitor.invoke(request));
    }

    @Override
    public CompletableFuture<CallResponse> callAsync(ResourceCallRequest request) {
        return reply(monitor.call(request));
    }

    @Override
    public CompletableFuture<ReadResourceResponse> readResourceAsync(Resource resource, ReadResourceRequest request) {
        return reply(monitor.readResource(request));
    }

    @Override
    public CompletableFuture<RegisterResourceResponse> registerResourceAsync(
            Resource resource, RegisterResourceRequest request) {
        return register(request);
    }

    CompletableFuture<RegisterResourceResponse> register(RegisterResourceRequest request) {
        return reply(monitor.registerResource(request));
    }

    void warn(String message) {
        log(Severity.WARNING, message);
    }

    void log(Severity severity, String message) {
        logAsync(LogRequest.newBuilder()
                        .setSeverity(severity == Severity.NOTE ? LogSeverity.INFO : LogSeverity.WARNING)
                        .setMessage(message)
                        .build())
                .join();
    }

    @Override
    public CompletableFuture<Void> registerResourceOutputsAsync(RegisterResourceOutputsRequest request) {
        return reply(monitor.registerResourceOutputs(request)).thenAccept(empty -> {});
    }

    @Override
    public CompletableFuture<RegisterPackageResponse> registerPackageAsync(RegisterPackageRequest request) {
        return reply(monitor.registerPackage(request));
    }

    @Override
    public CompletableFuture<Void> logAsync(LogRequest request) {
        return reply(engine.log(request)).thenAccept(empty -> {});
    }

    @Override
    public CompletableFuture<GetRootResourceResponse> getRootResourceAsync(GetRootResourceRequest request) {
        return reply(engine.getRootResource(request));
    }

    @Override
    public CompletableFuture<RequirePulumiVersionResponse> requirePulumiVersionAsync(
            RequirePulumiVersionRequest request) {
        return reply(engine.requirePulumiVersion(request));
    }

    /** Calls that are under way still get their answers. */
    @Override
    public void close() {
        toMonitor.shutdown();
        toEngine.shutdown();
    }

    private static ManagedChannel channel(String address) {
        return NettyChannelBuilder.forTarget(address)
                .usePlaintext()
                .intercept(new DeepMessages())
                .maxInboundMessageSize(Integer.MAX_VALUE)
                .build();
    }

    /** What follows the reply must still know which program it belongs to. */
    private static <T> CompletableFuture<T> reply(ListenableFuture<T> call) {
        CompletableFuture<T> reply = new CompletableFuture<>();
        Futures.addCallback(
                call,
                new FutureCallback<T>() {
                    @Override
                    public void onSuccess(@Nullable T answer) {
                        reply.complete(answer);
                    }

                    @Override
                    public void onFailure(Throwable failure) {
                        reply.completeExceptionally(failure);
                    }
                },
                MoreExecutors.directExecutor());
        return ContextAwareCompletableFuture.wrap(reply);
    }
}
