package dev.plinth.runtime.sandbox;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.protobuf.Struct;
import io.grpc.stub.StreamObserver;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.BiConsumer;
import org.junit.jupiter.api.Test;
import pulumirpc.Provider;

class SimulatedProviderTest {
    private static final String SERVER = "urn:pulumi:dev::shop::acme:index:Server::web";

    private final SimulatedProvider provider = new SimulatedProvider(
            PackageSimulation.of(
                    new Simulation() {
                        @Override
                        public String pulumiPackage() {
                            return "acme";
                        }

                        @Override
                        public boolean hasNumericId(String type) {
                            return type.endsWith(":Server");
                        }
                    },
                    getClass().getClassLoader()),
            urn -> false);

    @Test
    void givesANumberOnlyToATypeWhoseIdsAreNumbers() {
        assertThat(Integer.parseInt(create(SERVER).getId())).isPositive();
        assertThat(create(SERVER.replace("Server", "Disk")).getId()).startsWith(SimulatedProvider.ID_PREFIX);
    }

    @Test
    void knowsItsOwnNumberAgainAfterAnUpdate() {
        Provider.CreateResponse server = create(SERVER);
        Struct updated = update(server.getId(), server.getProperties());

        assertThat(read(server.getId(), updated)).isEqualTo(server.getId());
        delete(server.getId(), updated);
        assertThat(read(server.getId(), updated)).isEmpty();
    }

    @Test
    void refusesToTouchANumberThatItDidNotGive() {
        for (Struct state : List.of(Struct.getDefaultInstance(), create(SERVER).getProperties())) {
            assertThatThrownBy(() -> read("412870093", state)).hasMessageContaining("is real");
            assertThatThrownBy(() -> update("412870093", state)).hasMessageContaining("is real");
            assertThatThrownBy(() -> delete("412870093", state)).hasMessageContaining("is real");
        }
    }

    private Provider.CreateResponse create(String urn) {
        return call(
                provider::create,
                Provider.CreateRequest.newBuilder().setUrn(urn).build());
    }

    private String read(String id, Struct state) {
        Provider.ReadResponse reply = call(
                provider::read,
                Provider.ReadRequest.newBuilder()
                        .setUrn(SERVER)
                        .setId(id)
                        .setProperties(state)
                        .build());
        return reply.getId();
    }

    private Struct update(String id, Struct state) {
        Provider.UpdateResponse reply = call(
                provider::update,
                Provider.UpdateRequest.newBuilder()
                        .setUrn(SERVER)
                        .setId(id)
                        .setOlds(state)
                        .build());
        return reply.getProperties();
    }

    private void delete(String id, Struct state) {
        call(
                provider::delete,
                Provider.DeleteRequest.newBuilder()
                        .setUrn(SERVER)
                        .setId(id)
                        .setProperties(state)
                        .build());
    }

    private static <Q, R> R call(BiConsumer<Q, StreamObserver<R>> method, Q request) {
        CompletableFuture<R> reply = new CompletableFuture<>();
        method.accept(request, new StreamObserver<>() {
            @Override
            public void onNext(R value) {
                reply.complete(value);
            }

            @Override
            public void onError(Throwable error) {
                reply.completeExceptionally(error);
            }

            @Override
            public void onCompleted() {}
        });
        return reply.join();
    }
}
