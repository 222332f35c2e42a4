package dev.plinth.runtime.sdk;

import com.pulumi.core.internal.ContextAwareCompletableFuture;
import com.pulumi.resources.Resource;
import com.pulumi.test.EmptyMocks;
import com.pulumi.test.internal.MockMonitor;
import com.pulumi.test.internal.PulumiTestInternal;
import dev.plinth.runtime.plan.Recording;
import java.util.concurrent.CompletableFuture;
import pulumirpc.Resource.ReadResourceRequest;
import pulumirpc.Resource.ReadResourceResponse;
import pulumirpc.Resource.RegisterResourceRequest;
import pulumirpc.Resource.RegisterResourceResponse;

/** Takes the engine's place in a plan. It answers with no id and no state, so all that a provider would tell is unknown. */
final class Recorder extends MockMonitor {
    private final Recording recording;

    Recorder(Recording recording) {
        super(new EmptyMocks(), PulumiTestInternal.mockLog());
        this.recording = recording;
    }

    @Override
    public CompletableFuture<RegisterResourceResponse> registerResourceAsync(
            Resource resource, RegisterResourceRequest request) {
        return ContextAwareCompletableFuture.completedFuture(RegisterResourceResponse.newBuilder()
                .setUrn(recording.register(request))
                .build());
    }

    @Override
    public CompletableFuture<ReadResourceResponse> readResourceAsync(Resource resource, ReadResourceRequest request) {
        String urn = recording.register(RegisterResourceRequest.newBuilder()
                .setType(request.getType())
                .setName(request.getName())
                .setObject(request.getProperties())
                .setProvider(request.getProvider())
                .addAllDependencies(request.getDependenciesList())
                .build());
        return ContextAwareCompletableFuture.completedFuture(
                ReadResourceResponse.newBuilder().setUrn(urn).build());
    }
}
