package dev.plinth.runtime.plan;

import static java.util.Objects.requireNonNull;

import dev.plinth.core.api.Internal;
import dev.plinth.core.manifest.Manifest;
import dev.plinth.core.schema.Property;
import dev.plinth.core.schema.Shape;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import pulumirpc.Resource.RegisterResourceRequest;

/** Keeps what a program registers, as it would reach the engine. */
@Internal
public final class Recording {
    private final Map<String, RegisterResourceRequest> byUrn = new HashMap<>();
    private final Set<String> takenProviders = new HashSet<>();
    private final Optional<Answers> answers;

    /** What is said in the providers' place. Inputs and arguments are plain data, secrets included. */
    public interface Answers {
        String id(String urn);

        /** {@code binding} is the class of the program's own object for the resource. */
        Map<String, @Nullable Object> state(
                String type, Class<?> binding, String id, Map<String, @Nullable Object> inputs);

        Optional<Map<String, Object>> invoke(String function, Map<String, @Nullable Object> arguments);
    }

    /** All that a provider would tell is then unknown. */
    public Recording() {
        this.answers = Optional.empty();
    }

    public Recording(Answers answers) {
        this.answers = Optional.of(answers);
    }

    public Optional<Answers> answers() {
        return answers;
    }

    /** Gives the resource's URN. Like the engine, it refuses a second resource of the same type and name. */
    public synchronized String register(RegisterResourceRequest request) {
        String urn = "urn:pulumi:plan::plinth::" + request.getType() + "::" + request.getName();
        if (byUrn.putIfAbsent(urn, request) != null) {
            throw new IllegalStateException(
                    "two resources of type " + request.getType() + " are named " + request.getName());
        }
        return urn;
    }

    public synchronized Plan toPlan(Manifest manifest, Map<String, @Nullable Object> outputs) {
        return toPlan(manifest, urn -> true, outputs);
    }

    /** The resources under one component, with those of their providers that no earlier call has taken. */
    public synchronized Plan takePlan(Manifest manifest, String component, Map<String, @Nullable Object> outputs) {
        Set<String> own = new HashSet<>();
        byUrn.forEach((urn, request) -> {
            if (request.getParent().endsWith("::" + WireFormat.MODULE_TYPE + "::" + component)) {
                own.add(urn);
                providerUrn(request).filter(takenProviders::add).ifPresent(own::add);
            }
        });
        return toPlan(manifest, own::contains, outputs);
    }

    /** Resources register concurrently, so they are sorted: by what they wait for, then by name. */
    private Plan toPlan(Manifest manifest, Predicate<String> wanted, Map<String, @Nullable Object> outputs) {
        Map<String, Integer> depths = new HashMap<>();
        List<Plan.Resource> resources = byUrn.entrySet().stream()
                .filter(entry ->
                        !entry.getValue().getType().equals(WireFormat.STACK_TYPE) && wanted.test(entry.getKey()))
                .sorted(Comparator.<Map.Entry<String, RegisterResourceRequest>>comparingInt(
                                entry -> depth(entry.getKey(), depths))
                        .thenComparing(entry -> entry.getValue().getName())
                        .thenComparing(Map.Entry::getKey))
                .map(entry -> resource(entry.getValue()))
                .toList();
        Map<String, @Nullable Object> exported = new TreeMap<>(outputs);
        for (Property output : Shape.of(manifest.kind().outputs()).properties()) {
            // The SDK sends a secret that is not known yet as just unknown.
            if (output.options().getSecret()) {
                exported.computeIfPresent(
                        output.field().getName(),
                        (name, value) -> Plan.UNKNOWN.equals(value) ? new Plan.Hidden(value) : value);
            }
        }
        return new Plan(manifest.kind().name(), manifest.name(), resources, exported);
    }

    private Plan.Resource resource(RegisterResourceRequest request) {
        return new Plan.Resource(
                request.getType(),
                request.getName(),
                WireFormat.decode(request.getObject()),
                providerUrn(request).map(this::nameOf).orElse(null),
                request.getDependenciesList().stream()
                        .map(this::nameOf)
                        .distinct()
                        .sorted()
                        .toList(),
                request.getProtect(),
                List.copyOf(request.getIgnoreChangesList()));
    }

    private int depth(String urn, Map<String, Integer> known) {
        RegisterResourceRequest request = byUrn.get(urn);
        if (request != null && !known.containsKey(urn)) {
            int deepest = Stream.concat(request.getDependenciesList().stream(), providerUrn(request).stream())
                    .mapToInt(other -> depth(other, known))
                    .max()
                    .orElse(0);
            known.put(urn, deepest + 1);
        }
        return known.getOrDefault(urn, 0);
    }

    private static Optional<String> providerUrn(RegisterResourceRequest request) {
        return Stream.concat(Stream.of(request.getProvider()), request.getProvidersMap().values().stream())
                .filter(reference -> !reference.isEmpty())
                .findFirst()
                .map(WireFormat::urnOf);
    }

    private String nameOf(String urn) {
        return requireNonNull(byUrn.get(urn)).getName();
    }
}
