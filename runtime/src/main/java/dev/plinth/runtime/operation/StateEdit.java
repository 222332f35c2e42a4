package dev.plinth.runtime.operation;

import com.google.gson.Gson;
import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import dev.plinth.core.diagnostic.Refusal;
import dev.plinth.core.syntax.Json;
import dev.plinth.runtime.engine.PulumiCli;
import dev.plinth.runtime.engine.PulumiStackStore;
import dev.plinth.runtime.engine.StackId;
import dev.plinth.runtime.engine.StackRecord;
import dev.plinth.runtime.plan.WireFormat;
import dev.plinth.runtime.provider.StoredResource;
import dev.plinth.runtime.provider.TargetId;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Changes a stack's state directly, for what the engine has no command for. Its secrets stay encrypted throughout. */
final class StateEdit {
    private final PulumiStackStore store;
    private final StackId stack;
    private final JsonObject exported;
    private final List<JsonObject> resources = new ArrayList<>();

    /** Starts from the state as it is now. */
    StateEdit(PulumiStackStore store, StackId stack) {
        this.store = store;
        this.stack = stack;
        this.exported = JsonParser.parseString(store.export(stack, false)).getAsJsonObject();
        if (deployment().get("resources") instanceof JsonArray stored) {
            stored.forEach(resource -> resources.add(resource.getAsJsonObject()));
        }
    }

    void removeInputs(StoredResource provider, Set<String> inputs) {
        find(provider)
                .flatMap(found -> Stream.of(found.get("inputs"), found.get("outputs")))
                .filter(Objects::nonNull)
                .forEach(values -> inputs.forEach(values.getAsJsonObject()::remove));
    }

    /** Pulumi wants an owner to come before its parts, which it does, since they depend on its id. */
    void setOwner(StoredResource part, StoredResource owner) {
        find(part).forEach(found -> found.addProperty("deletedWith", owner.urn()));
    }

    void setTargets(Map<String, TargetId> targets) {
        records().forEach(record -> record.add(StackRecord.TARGETS, new Gson().toJsonTree(TargetId.toData(targets))));
    }

    /** Takes them out of the state, and deletes nothing. */
    void forget(Collection<StoredResource> forgotten) {
        Set<String> references =
                forgotten.stream().map(StoredResource::reference).collect(Collectors.toSet());
        resources.removeIf(resource -> references.contains(referenceOf(resource)));
    }

    /** Pulumi encrypts their secrets as it stores them. */
    void add(List<StoredResource> added) {
        added.forEach(
                resource -> resources.add(JsonParser.parseString(Json.compact(WireFormat.toStored(resource.data())))
                        .getAsJsonObject()));
    }

    /** Leaves the stack's own entry, since a state with none looks damaged. */
    void forgetAll() {
        resources.removeIf(resource -> !text(resource, "type").equals(WireFormat.STACK_TYPE));
        resources.forEach(stackItself -> stackItself.remove("outputs"));
        deployment().remove("pending_operations");
    }

    void addNeed(StackId needed) {
        records().forEach(record -> record.getAsJsonArray("needs").add(needed.toString()));
    }

    /** Takes these from an earlier state again, in place of any that only waits for its replacement. */
    void putBack(StateEdit earlier, List<StoredResource> parts) {
        forget(parts);
        parts.forEach(part -> earlier.find(part).forEach(resources::add));
    }

    /** An import would drop these, and with them the warning that a resource may exist outside the state. */
    boolean hasPendingOperations() {
        return deployment().get("pending_operations") instanceof JsonArray pending && !pending.isEmpty();
    }

    void save() {
        JsonArray kept = new JsonArray();
        Set<String> earlier = new HashSet<>();
        for (JsonObject resource : resources) {
            keepLinksTo(earlier, resource);
            earlier.add(text(resource, "urn"));
            kept.add(resource);
        }
        deployment().add("resources", kept);
        PulumiCli.Reply reply = store.inFolderOf(
                stack,
                folder -> store.pulumi()
                        .changeAtOnce(
                                folder,
                                List.of("stack", "import", "--stack", store.fullName(stack)),
                                exported.toString()));
        store.changed(stack);
        if (reply.status() != 0) {
            throw new Refusal("Pulumi could not store the state of " + stack + ": " + reply.reason());
        }
    }

    /** Pulumi refuses a state in which a resource names one that does not come before it. */
    private static void keepLinksTo(Set<String> urns, JsonObject resource) {
        List<JsonElement> lists = new ArrayList<>();
        if (resource.get("dependencies") instanceof JsonArray dependencies) {
            lists.add(dependencies);
        }
        if (resource.get("propertyDependencies") instanceof JsonObject byProperty) {
            lists.addAll(byProperty.asMap().values());
        }
        lists.stream()
                .filter(JsonElement::isJsonArray)
                .forEach(list -> list.getAsJsonArray().asList().removeIf(urn -> !urns.contains(urn.getAsString())));
        if (!urns.contains(text(resource, "deletedWith"))) {
            resource.remove("deletedWith");
        }
    }

    private JsonObject deployment() {
        return exported.getAsJsonObject("deployment");
    }

    private Stream<JsonObject> records() {
        return resources.stream()
                .filter(resource -> text(resource, "type").equals(StackRecord.TYPE) && resource.has("outputs"))
                .map(resource -> resource.getAsJsonObject("outputs"));
    }

    private Stream<JsonObject> find(StoredResource wanted) {
        return resources.stream().filter(resource -> referenceOf(resource).equals(wanted.reference()));
    }

    private static String referenceOf(JsonObject resource) {
        return text(resource, "urn") + "::" + text(resource, "id");
    }

    private static String text(JsonObject resource, String key) {
        return resource.has(key) ? resource.get(key).getAsString() : "";
    }
}
