package dev.plinth.runtime.sdk;

import com.pulumi.deployment.internal.Monitor;
import com.pulumi.resources.Resource;
import java.util.concurrent.CompletableFuture;
import pulumirpc.Provider.CallResponse;
import pulumirpc.Resource.ReadResourceRequest;
import pulumirpc.Resource.ReadResourceResponse;
import pulumirpc.Resource.RegisterPackageRequest;
import pulumirpc.Resource.RegisterPackageResponse;
import pulumirpc.Resource.ResourceCallRequest;
import pulumirpc.Resource.ResourceInvokeRequest;
import pulumirpc.Resource.ResourceInvokeResponse;
import pulumirpc.Resource.SupportsFeatureRequest;
import pulumirpc.Resource.SupportsFeatureResponse;

/** Passes on all but the registrations of resources and of their outputs. */
interface ForwardingMonitor extends Monitor {
    Monitor behind();

    @Override
    default CompletableFuture<SupportsFeatureResponse> supportsFeatureAsync(SupportsFeatureRequest request) {
        return behind().supportsFeatureAsync(request);
    }

    @Override
    default CompletableFuture<ResourceInvokeResponse> invokeAsync(ResourceInvokeRequest request) {
        return behind().invokeAsync(request);
    }

    @Override
    default CompletableFuture<CallResponse> callAsync(ResourceCallRequest request) {
        return behind().callAsync(request);
    }

    @Override
    default CompletableFuture<ReadResourceResponse> readResourceAsync(Resource resource, ReadResourceRequest request) {
        return behind().readResourceAsync(resource, request);
    }

    @Override
    default CompletableFuture<RegisterPackageResponse> registerPackageAsync(RegisterPackageRequest request) {
        return behind().registerPackageAsync(request);
    }
}
