package dev.plinth.runtime.sandbox;

import com.google.protobuf.Empty;
import com.google.protobuf.Struct;
import dev.plinth.core.syntax.Data;
import dev.plinth.runtime.plan.WireFormat;
import io.grpc.Status;
import io.grpc.StatusRuntimeException;
import io.grpc.stub.StreamObserver;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import pulumirpc.Plugin;
import pulumirpc.Provider;
import pulumirpc.ResourceProviderGrpc;

/**
 * A provider that creates nothing. A resource is whatever Pulumi's state says, except that while it runs, it remembers
 * what it has deleted and the unique names that it has seen in use.
 */
final class SimulatedProvider extends ResourceProviderGrpc.ResourceProviderImplBase {
    static final String ID_PREFIX = "sandbox-";

    /** An output that holds a numeric id again. No number shows that it is simulated, as the prefix does. */
    private static final String SIMULATED_ID = "__simulatedId";

    private final PackageSimulation simulation;
    private final Predicate<String> failing;
    private final Set<String> deletedIds = ConcurrentHashMap.newKeySet();
    private final Set<UniqueName> takenNames = ConcurrentHashMap.newKeySet();

    private record UniqueName(String type, String name) {}

    SimulatedProvider(PackageSimulation simulation, Predicate<String> failing) {
        this.simulation = simulation;
        this.failing = failing;
    }

    @Override
    public void attach(Plugin.PluginAttach request, StreamObserver<Empty> reply) {
        answer(reply, Empty::getDefaultInstance);
    }

    @Override
    public void cancel(Empty request, StreamObserver<Empty> reply) {
        answer(reply, Empty::getDefaultInstance);
    }

    @Override
    public void getPluginInfo(Empty request, StreamObserver<Plugin.PluginInfo> reply) {
        answer(reply, Plugin.PluginInfo.newBuilder().setVersion(simulation.pluginVersion())::build);
    }

    /** It declines secrets, so the engine keeps their marks by itself, and a module that forgot one is found out. */
    @Override
    public void configure(Provider.ConfigureRequest request, StreamObserver<Provider.ConfigureResponse> reply) {
        answer(reply, Provider.ConfigureResponse::getDefaultInstance);
    }

    /** Where nothing is wrong it does not answer, so that the engine keeps the settings as they are, secrets included. */
    @Override
    public void checkConfig(Provider.CheckRequest request, StreamObserver<Provider.CheckResponse> reply) {
        Provider.CheckResponse checked = checked(request);
        if (checked.getFailuresCount() == 0) {
            super.checkConfig(request, reply);
        } else {
            answer(reply, () -> checked);
        }
    }

    /** Where nothing is replaced, the engine compares the settings by itself. */
    @Override
    public void diffConfig(Provider.DiffRequest request, StreamObserver<Provider.DiffResponse> reply) {
        List<String> replacing = simulation.replacing(
                typeOf(request.getUrn()), Data.of(request.getOldInputs()), Data.of(request.getNews()));
        Provider.DiffResponse.Builder diff = Provider.DiffResponse.newBuilder();
        if (!replacing.isEmpty()) {
            diff.setChanges(Provider.DiffResponse.DiffChanges.DIFF_SOME).addAllReplaces(topLevel(replacing));
        }
        answer(reply, diff::build);
    }

    @Override
    public void invoke(Provider.InvokeRequest request, StreamObserver<Provider.InvokeResponse> reply) {
        answer(reply, () -> {
            failIfAsked(request.getTok());
            Map<String, Object> result = simulation
                    .invoke(request.getTok(), Data.of(request.getArgs()))
                    .orElseThrow(() -> Status.UNIMPLEMENTED
                            .withDescription("the sandbox does not simulate " + request.getTok())
                            .asRuntimeException());
            return Provider.InvokeResponse.newBuilder()
                    .setReturn(Data.toValue(result).getStructValue())
                    .build();
        });
    }

    @Override
    public void check(Provider.CheckRequest request, StreamObserver<Provider.CheckResponse> reply) {
        // When its provider changes, the engine replaces a resource without a diff, so only this call shows the old
        // one.
        uniqueName(request.getUrn(), request.getOlds()).ifPresent(takenNames::add);
        answer(reply, () -> checked(request));
    }

    @Override
    public void diff(Provider.DiffRequest request, StreamObserver<Provider.DiffResponse> reply) {
        answer(reply, () -> {
            requireSimulated(request.getId(), request.getOlds());
            String type = typeOf(request.getUrn());
            Map<String, @Nullable Object> before = Data.of(request.getOldInputs());
            Map<String, @Nullable Object> after = Data.of(request.getNews());
            Set<String> changed = new TreeSet<>(before.keySet());
            changed.addAll(after.keySet());
            changed.removeIf(name -> Objects.equals(before.get(name), after.get(name)));
            Set<String> replacing = new TreeSet<>(simulation.replacing(type, before, after));
            return Provider.DiffResponse.newBuilder()
                    .setChanges(
                            changed.isEmpty()
                                    ? Provider.DiffResponse.DiffChanges.DIFF_NONE
                                    : Provider.DiffResponse.DiffChanges.DIFF_SOME)
                    .addAllDiffs(changed)
                    .addAllReplaces(topLevel(replacing))
                    .setDeleteBeforeReplace(!replacing.isEmpty() && simulation.deletesBeforeReplacing(type, after))
                    .build();
        });
    }

    @Override
    public void create(Provider.CreateRequest request, StreamObserver<Provider.CreateResponse> reply) {
        String id = simulation.hasNumericId(typeOf(request.getUrn()))
                ? Integer.toString(ThreadLocalRandom.current().nextInt(1_000_000_000, Integer.MAX_VALUE))
                : ID_PREFIX + UUID.randomUUID();
        answer(reply, () -> {
            Struct state = state(request.getUrn(), id, request.getProperties());
            uniqueName(request.getUrn(), request.getProperties()).ifPresent(this::take);
            return Provider.CreateResponse.newBuilder()
                    .setId(id)
                    .setProperties(state)
                    .build();
        });
    }

    @Override
    public void update(Provider.UpdateRequest request, StreamObserver<Provider.UpdateResponse> reply) {
        answer(reply, () -> {
            requireSimulated(request.getId(), request.getOlds());
            return Provider.UpdateResponse.newBuilder()
                    .setProperties(state(request.getUrn(), request.getId(), request.getNews()))
                    .build();
        });
    }

    @Override
    public void read(Provider.ReadRequest request, StreamObserver<Provider.ReadResponse> reply) {
        answer(reply, () -> {
            requireSimulated(request.getId(), request.getProperties());
            Map<String, @Nullable Object> state = Data.of(request.getProperties());
            String type = typeOf(request.getUrn());
            if (deletedIds.contains(request.getId())
                    || simulation
                            .owner(type, state)
                            .filter(deletedIds::contains)
                            .isPresent()) {
                // A reply without an id says that the resource is gone.
                return Provider.ReadResponse.getDefaultInstance();
            }
            state.putAll(simulation.refreshed(type, request.getId(), state));
            return Provider.ReadResponse.newBuilder()
                    .setId(request.getId())
                    .setProperties(Data.toValue(state).getStructValue())
                    .setInputs(request.getInputs())
                    .build();
        });
    }

    @Override
    public void delete(Provider.DeleteRequest request, StreamObserver<Empty> reply) {
        answer(reply, () -> {
            requireSimulated(request.getId(), request.getProperties());
            failIfAsked(request.getUrn());
            deletedIds.add(request.getId());
            uniqueName(request.getUrn(), request.getProperties()).ifPresent(takenNames::remove);
            return Empty.getDefaultInstance();
        });
    }

    private Provider.CheckResponse checked(Provider.CheckRequest request) {
        Provider.CheckResponse.Builder checked =
                Provider.CheckResponse.newBuilder().setInputs(request.getNews());
        simulation
                .check(typeOf(request.getUrn()), WireFormat.decode(request.getNews()))
                // Given a property's name apart, the engine would print its value, even a secret.
                .forEach((property, reason) -> checked.addFailuresBuilder().setReason(property + " " + reason));
        return checked.build();
    }

    private Optional<UniqueName> uniqueName(String urn, Struct inputs) {
        String type = typeOf(urn);
        return simulation.uniqueName(type, Data.of(inputs)).map(name -> new UniqueName(type, name));
    }

    private void take(UniqueName wanted) {
        if (!takenNames.add(wanted)) {
            throw Status.ALREADY_EXISTS
                    .withDescription("another simulated " + wanted.type() + " already has the name " + wanted.name())
                    .asRuntimeException();
        }
    }

    private Struct state(String urn, String id, Struct inputs) {
        failIfAsked(urn);
        Map<String, @Nullable Object> state = Data.of(inputs);
        state.putAll(simulation.outputs(typeOf(urn), id, state));
        if (!id.startsWith(ID_PREFIX)) {
            state.put(SIMULATED_ID, id);
        }
        return Data.toValue(state).getStructValue();
    }

    private void failIfAsked(String subject) {
        if (failing.test(subject)) {
            throw Status.UNKNOWN
                    .withDescription("simulated failure, as " + Sandbox.FAIL + " asks")
                    .asRuntimeException();
        }
    }

    /** Pretending to delete a real resource would drop it from state while it runs on. */
    private static void requireSimulated(String id, Struct state) {
        if (!id.startsWith(ID_PREFIX) && !id.equals(Data.of(state).get(SIMULATED_ID))) {
            throw Status.FAILED_PRECONDITION
                    .withDescription("this resource is real; the sandbox will not touch its state")
                    .asRuntimeException();
        }
    }

    private static List<String> topLevel(Collection<String> inputs) {
        return inputs.stream()
                .map(input -> input.replaceFirst("\\..*", ""))
                .distinct()
                .toList();
    }

    /** A URN is {@code urn:pulumi:stack::project::parents$type::name}. */
    private static String typeOf(String urn) {
        String types = urn.split("::", 4)[2];
        return types.substring(types.lastIndexOf('$') + 1);
    }

    private static <T> void answer(StreamObserver<T> reply, Supplier<T> result) {
        try {
            reply.onNext(result.get());
            reply.onCompleted();
        } catch (StatusRuntimeException e) {
            reply.onError(e);
        }
    }
}
