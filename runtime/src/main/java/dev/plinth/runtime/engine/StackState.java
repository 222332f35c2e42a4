package dev.plinth.runtime.engine;

import dev.plinth.core.api.Internal;
import dev.plinth.core.syntax.Data;
import dev.plinth.core.syntax.Json;
import dev.plinth.runtime.plan.MachineJson;
import dev.plinth.runtime.plan.Plan;
import dev.plinth.runtime.plan.WireFormat;
import dev.plinth.runtime.provider.DeployedTargets;
import dev.plinth.runtime.provider.StoredResource;
import dev.plinth.runtime.provider.TargetId;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A stack's state as Pulumi exports it, with each secret as a {@link Plan.Hidden}. */
public record StackState(StackId id, Map<String, @Nullable Object> deployment) {
    public static StackState parse(StackId id, String exported) {
        return new StackState(id, Data.mapAt(MachineJson.parse(exported), "deployment"));
    }

    /** From the {@code type} and {@code outputs} by URN, which are all that a running program is shown of its stack. */
    public static StackState ofOutputs(StackId id, Map<String, @Nullable Object> byUrn) {
        List<Object> resources = new ArrayList<>();
        byUrn.forEach((urn, resource) -> resources.add(
                Json.object("urn", urn, "type", Data.at(resource, "type"), "outputs", Data.at(resource, "outputs"))));
        return new StackState(id, Json.object("resources", resources));
    }

    /** What exists at a provider. */
    public List<StoredResource> deployed() {
        return stored().stream().filter(StoredResource::isReal).toList();
    }

    /** @deprecated Use {@link #deployed}. */
    @Deprecated
    public List<?> resources() {
        return deployed().stream().map(StoredResource::data).toList();
    }

    /** Everything in the state, in its order. */
    public List<StoredResource> stored() {
        return Data.listAt(deployment, "resources").stream()
                .map(resource -> new StoredResource(Data.mapAt(resource)))
                .toList();
    }

    /** The last run's entries count, also if it failed, since it has set up the providers that the stack has now. */
    public DeployedTargets targets() {
        Map<String, TargetId> recorded = TargetId.fromData(outputs().get(StackRecord.TARGETS));
        Stream.of(StackRecord.APPLIED, StackRecord.ATTEMPTED)
                .flatMap(name -> outputsOf(StackRecord.TYPE, name).stream())
                .forEach(record -> recorded.putAll(TargetId.fromData(Data.at(record, StackRecord.TARGETS))));
        return new DeployedTargets(recorded, stored());
    }

    /** Such as {@code passphrase}, {@code service} or a key's address; empty if the state names none yet. */
    public String secretsProvider() {
        String type = Data.textAt(deployment, "secrets_providers", "type");
        return type.equals("cloud") ? Data.textAt(deployment, "secrets_providers", "state", "url") : type;
    }

    /** @deprecated Use {@link #stored}. */
    @Deprecated
    public List<?> providers() {
        return stored().stream()
                .filter(StoredResource::isProvider)
                .map(StoredResource::data)
                .toList();
    }

    public Map<String, @Nullable Object> outputs() {
        return stored().stream()
                .filter(resource -> resource.type().equals(WireFormat.STACK_TYPE))
                .findFirst()
                .map(StoredResource::outputs)
                .orElseGet(LinkedHashMap::new);
    }

    /** That of the last run that succeeded, or else of the first ones that failed. */
    public Optional<StackRecord> record() {
        return Stream.of(StackRecord.APPLIED, StackRecord.ATTEMPTED)
                .flatMap(name -> outputsOf(StackRecord.TYPE, name).stream())
                .map(stored -> StackRecord.from(id, stored))
                .reduce(StackRecord::withNeedsOf);
    }

    public boolean isProtected() {
        return deployed().stream().anyMatch(StoredResource::isProtected);
    }

    /** Whether deploying would store nothing new beside the resources. A renewed output is read from its resource. */
    public boolean holds(StackRecord other, Map<String, @Nullable Object> otherOutputs) {
        Map<String, @Nullable Object> expected = new HashMap<>(otherOutputs);
        expected.keySet().removeAll(other.renewals().keySet());
        return record().filter(own -> own.says(other)).isPresent()
                && outputs().entrySet().containsAll(expected.entrySet());
    }

    /**
     * What a plan depends on, as plain data with its secrets. It leaves out what a run that changes nothing may rewrite:
     * times, outputs, order, the stack's name, and the providers' settings, whose credentials are renewed.
     */
    public List<?> content() {
        return stored().stream()
                .filter(StoredResource::isReal)
                .sorted(Comparator.comparing(StoredResource::reference))
                .map(resource -> Json.object(
                        "type",
                        resource.type(),
                        "name",
                        resource.name(),
                        "id",
                        resource.id(),
                        "inputs",
                        resource.inputs(),
                        "protect",
                        resource.isProtected(),
                        "delete",
                        resource.awaitsDeletion() || resource.awaitsReplacement()))
                .toList();
    }

    /** The same with more resources. */
    @Internal
    public StackState with(List<StoredResource> added) {
        Map<String, @Nullable Object> larger = Data.mapAt(deployment);
        larger.put(
                "resources",
                Stream.concat(stored().stream(), added.stream())
                        .map(StoredResource::data)
                        .toList());
        return new StackState(id, larger);
    }

    public boolean hasProviderInput(String secret) {
        return stored().stream()
                .filter(StoredResource::isProvider)
                .anyMatch(provider -> provider.inputs().containsValue(new Plan.Hidden(secret)));
    }

    /** The logical names of what a run was creating when it was cut off. */
    public List<String> pendingCreates() {
        return Data.listAt(deployment, "pending_operations").stream()
                .filter(operation -> Data.textAt(operation, "type").equals("creating"))
                .map(operation -> nameOf(Data.at(operation, "resource")))
                .toList();
    }

    public static String nameOf(@Nullable Object resource) {
        return new StoredResource(Data.mapAt(resource)).name();
    }

    /** What Pulumi wants in a stack's config file to go on using the same encryption. A new stack may name none. */
    Map<String, @Nullable Object> encryptionSettings(String ifNone) {
        Object state = Data.at(deployment, "secrets_providers", "state");
        return switch (Data.textAt(deployment, "secrets_providers", "type")) {
            case "passphrase" -> Json.object("encryptionsalt", Data.at(state, "salt"));
            case "cloud" ->
                Json.object("secretsprovider", Data.at(state, "url"), "encryptedkey", Data.at(state, "encryptedkey"));
            case "" -> ifNone.isEmpty() ? Map.of() : Json.object("secretsprovider", ifNone);
            default -> Map.of();
        };
    }

    private Optional<Object> outputsOf(String type, String name) {
        return stored().stream()
                .filter(resource ->
                        resource.type().equals(type) && resource.name().equals(name))
                .findFirst()
                .map(resource -> resource.data().get("outputs"));
    }
}
