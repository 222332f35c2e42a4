package dev.plinth.runtime.sdk;

import com.google.protobuf.Struct;
import com.pulumi.core.internal.ContextAwareCompletableFuture;
import com.pulumi.resources.Resource;
import com.pulumi.test.EmptyMocks;
import com.pulumi.test.internal.MockMonitor;
import com.pulumi.test.internal.PulumiTestInternal;
import dev.plinth.core.syntax.Data;
import dev.plinth.runtime.plan.PropertyChanges;
import dev.plinth.runtime.plan.Recording;
import dev.plinth.runtime.plan.WireFormat;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;
import pulumirpc.Resource.ReadResourceRequest;
import pulumirpc.Resource.ReadResourceResponse;
import pulumirpc.Resource.RegisterResourceRequest;
import pulumirpc.Resource.RegisterResourceResponse;
import pulumirpc.Resource.ResourceInvokeRequest;
import pulumirpc.Resource.ResourceInvokeResponse;

/** Takes the engine's place in a plan. Unless the recording has answers, it gives no id and no state. */
final class Recorder extends MockMonitor {
    private final Recording recording;

    Recorder(Recording recording) {
        super(new EmptyMocks(), PulumiTestInternal.mockLog());
        this.recording = recording;
    }

    @Override
    public CompletableFuture<RegisterResourceResponse> registerResourceAsync(
            Resource resource, RegisterResourceRequest request) {
        RegisterResourceResponse.Builder reply =
                RegisterResourceResponse.newBuilder().setUrn(recording.register(request));
        recording.answers().filter(any -> request.getCustom()).ifPresent(answers -> {
            String id = answers.id(reply.getUrn());
            reply.setId(id)
                    .setObject(toStruct(
                            answers.state(request.getType(), resource.getClass(), id, plain(request.getObject()))));
        });
        return ContextAwareCompletableFuture.completedFuture(reply.build());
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
        ReadResourceResponse.Builder reply = ReadResourceResponse.newBuilder().setUrn(urn);
        recording
                .answers()
                .ifPresent(answers -> reply.setProperties(toStruct(answers.state(
                        request.getType(),
                        resource.getClass(),
                        answers.id(urn + request.getId()),
                        plain(request.getProperties())))));
        return ContextAwareCompletableFuture.completedFuture(reply.build());
    }

    @Override
    public CompletableFuture<ResourceInvokeResponse> invokeAsync(ResourceInvokeRequest request) {
        return recording
                .answers()
                .flatMap(answers -> answers.invoke(request.getTok(), plain(request.getArgs())))
                .map(result -> ContextAwareCompletableFuture.completedFuture(ResourceInvokeResponse.newBuilder()
                        .setReturn(toStruct(result))
                        .build()))
                .orElseGet(() -> super.invokeAsync(request));
    }

    private static Map<String, @Nullable Object> plain(Struct values) {
        return Data.mapAt(PropertyChanges.revealed(WireFormat.decode(values)));
    }

    private static Struct toStruct(Object values) {
        return Data.toValue(values).getStructValue();
    }
}
