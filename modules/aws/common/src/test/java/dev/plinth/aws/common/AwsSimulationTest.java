package dev.plinth.aws.common;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.protobuf.Struct;
import dev.plinth.core.syntax.Data;
import dev.plinth.runtime.outputs.Exported;
import dev.plinth.runtime.sandbox.Sandbox;
import dev.plinth.runtime.sdk.EngineSettings;
import io.grpc.ManagedChannel;
import io.grpc.ManagedChannelBuilder;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import pulumirpc.Provider;
import pulumirpc.ResourceProviderGrpc;

/** Calls the sandbox's provider as the engine does. */
class AwsSimulationTest {
    private static final String BUCKET = urn("aws:s3/bucketV2:BucketV2");
    private static final String POLICY = urn("aws:s3/bucketPolicy:BucketPolicy");

    private Sandbox sandbox;
    private ManagedChannel channel;
    private ResourceProviderGrpc.ResourceProviderBlockingStub provider;

    @BeforeEach
    void start(@TempDir Path folder) throws IOException {
        sandbox = new Sandbox(List.of(new AwsSimulation()), folder, Map.of());
        Map<String, String> environment = new HashMap<>();
        sandbox.enter(environment);
        channel = ManagedChannelBuilder.forTarget(
                        environment.get(EngineSettings.ATTACHED_PROVIDERS).replace("aws", "127.0.0.1"))
                .usePlaintext()
                .build();
        provider = ResourceProviderGrpc.newBlockingStub(channel);
    }

    @AfterEach
    void stop() {
        channel.shutdownNow();
        sandbox.close();
    }

    @Test
    void aBucketHoldsItsNameUntilItIsDeleted() {
        Provider.CreateResponse bucket = create(BUCKET, "assets");
        assertThatThrownBy(() -> create(BUCKET, "assets")).hasMessageContaining("already has the name assets");

        deleteBucket(bucket);
        assertThat(create(BUCKET, "assets").getId()).isNotEqualTo(bucket.getId());
    }

    @Test
    void soDoesABucketOfAnEarlierRun() {
        Struct inputs = inputs("bucket", "assets");
        var unused = provider.check(Provider.CheckRequest.newBuilder()
                .setUrn(BUCKET)
                .setOlds(inputs)
                .setNews(inputs)
                .build());

        assertThatThrownBy(() -> create(BUCKET, "assets")).hasMessageContaining("already has the name assets");
    }

    @Test
    void aDeletedBucketIsGoneWithItsParts() {
        Provider.CreateResponse bucket = create(BUCKET, "assets");
        Provider.CreateResponse policy = create(POLICY, bucket.getId());
        Provider.CreateResponse otherPolicy =
                create(POLICY, create(BUCKET, "other").getId());
        assertThat(exists(BUCKET, bucket)).isTrue();

        deleteBucket(bucket);
        assertThat(exists(BUCKET, bucket)).isFalse();
        assertThat(exists(POLICY, policy)).isFalse();
        assertThat(exists(POLICY, otherPolicy)).isTrue();
    }

    @ParameterizedTest
    @CsvSource({
        "aws:s3/bucketV2:BucketV2, bucket, true",
        "aws:s3/bucketV2:BucketV2, bucketPrefix, false",
        "aws:s3/bucketPolicy:BucketPolicy, bucket, false",
        "aws:iam/role:Role, name, true",
        "aws:iam/rolePolicyAttachment:RolePolicyAttachment, role, true",
        "aws:rds/instance:Instance, engine, false"
    })
    void asksToDeleteFirstWhereTheRealProviderDoes(String type, String input, boolean deletesFirst) {
        Provider.DiffResponse diff = provider.diff(Provider.DiffRequest.newBuilder()
                .setUrn(urn(type))
                .setId("sandbox-1")
                .setOldInputs(inputs(input, "old"))
                .setNews(inputs(input, "new"))
                .build());

        assertThat(diff.getReplacesList()).containsExactly(input);
        assertThat(diff.getDeleteBeforeReplace()).isEqualTo(deletesFirst);
    }

    @Test
    void theCallerManagesTheOrganization() {
        assertThat(invoke("aws:index/getCallerIdentity:getCallerIdentity"))
                .containsOnlyKeys("id", "accountId", "arn", "userId")
                .containsEntry(
                        "accountId",
                        invoke("aws:organizations/getOrganization:getOrganization")
                                .get("masterAccountId"));
    }

    @Test
    void aTypeWithNoSimulationGetsTheOutputsOfItsSdkClass() {
        Map<String, Object> topic = stateOf("aws:sns/topic:Topic", Map.of("name", "jobs"));

        assertThat(topic)
                .containsEntry("name", "jobs")
                .containsEntry("signatureVersion", 1L)
                .containsKey(Exported.UNSIMULATED)
                .doesNotContainKey("kmsMasterKeyId");
        assertThat(Data.textAt(topic, "arn")).startsWith("simulated-arn-");
    }

    @Test
    void anObjectGetsThePropertiesOfItsClass() {
        Map<String, Object> broker = stateOf("aws:mq/broker:Broker", Map.of());

        assertThat(Data.textAt(broker, "instances", 0, "consoleUrl")).startsWith("simulated-");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "aws:s3/bucketV2:BucketV2",
                "aws:s3/bucketPolicy:BucketPolicy",
                "aws:s3/bucketLifecycleConfigurationV2:BucketLifecycleConfigurationV2",
                "aws:ec2/securityGroup:SecurityGroup",
                "aws:iam/rolePolicyAttachment:RolePolicyAttachment"
            })
    void theTypesOfOurKindsCountAsSimulated(String type) {
        assertThat(stateOf(type, Map.of())).doesNotContainKey(Exported.UNSIMULATED);
    }

    private Map<String, Object> stateOf(String type, Map<String, Object> inputs) {
        return Data.of(provider.create(Provider.CreateRequest.newBuilder()
                        .setUrn(urn(type))
                        .setProperties(Data.toValue(inputs).getStructValue())
                        .build())
                .getProperties());
    }

    private static String urn(String type) {
        return "urn:pulumi:dev::shop::" + type + "::name";
    }

    private static Struct inputs(String name, String value) {
        return Data.toValue(Map.of(name, value)).getStructValue();
    }

    private Provider.CreateResponse create(String urn, String bucket) {
        return provider.create(Provider.CreateRequest.newBuilder()
                .setUrn(urn)
                .setProperties(inputs("bucket", bucket))
                .build());
    }

    private void deleteBucket(Provider.CreateResponse bucket) {
        var unused = provider.delete(Provider.DeleteRequest.newBuilder()
                .setUrn(BUCKET)
                .setId(bucket.getId())
                .setProperties(bucket.getProperties())
                .build());
    }

    private boolean exists(String urn, Provider.CreateResponse created) {
        return !provider.read(Provider.ReadRequest.newBuilder()
                        .setUrn(urn)
                        .setId(created.getId())
                        .setProperties(created.getProperties())
                        .build())
                .getId()
                .isEmpty();
    }

    private Map<String, Object> invoke(String function) {
        return Data.of(provider.invoke(
                        Provider.InvokeRequest.newBuilder().setTok(function).build())
                .getReturn());
    }
}
