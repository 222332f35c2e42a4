package dev.plinth.runtime.provider;

import dev.plinth.core.syntax.Data;
import dev.plinth.runtime.plan.PropertyChanges;
import dev.plinth.runtime.plan.WireFormat;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** One resource of a stack's state. */
public record StoredResource(Map<String, @Nullable Object> data) {
    private static final String PROVIDER = WireFormat.PROVIDER_TYPE;

    public String urn() {
        return Data.textAt(data, "urn");
    }

    /** The logical name. */
    public String name() {
        return WireFormat.nameIn(urn());
    }

    public String type() {
        return Data.textAt(data, "type");
    }

    public String id() {
        return Data.textAt(data, "id");
    }

    /** Unlike the URN, this tells a replacement from what it replaces. */
    public String reference() {
        return urn() + "::" + id();
    }

    public boolean isProvider() {
        return type().startsWith(PROVIDER);
    }

    /** Whether it exists at a provider, unlike the stack itself, its providers and its components. */
    public boolean isReal() {
        return Boolean.TRUE.equals(data.get("custom")) && !isProvider();
    }

    public boolean isProtected() {
        return Boolean.TRUE.equals(data.get("protect"));
    }

    /** Whether the stack only reads it. */
    public boolean isExternal() {
        return Boolean.TRUE.equals(data.get("external"));
    }

    public String pulumiPackage() {
        return isProvider() ? type().substring(PROVIDER.length()) : WireFormat.packageOf(type());
    }

    public boolean isManagedBy(StoredResource provider) {
        return Data.textAt(data, "provider").equals(provider.reference());
    }

    /** Whether it has been replaced, and only its deletion is left. */
    public boolean awaitsDeletion() {
        return Boolean.TRUE.equals(data.get("delete"));
    }

    /** Whether it was deleted to make room for a replacement that has not come. */
    public boolean awaitsReplacement() {
        return Boolean.TRUE.equals(data.get("pendingReplacement"));
    }

    /** Whether a destroy leaves it where it is. */
    public boolean outlivesStack() {
        return isExternal() || Boolean.TRUE.equals(data.get("retainOnDelete"));
    }

    /** The URN of the resource whose deletion removes this one too; empty if there is none. */
    public String owner() {
        return Data.textAt(data, "deletedWith");
    }

    public boolean dependsOn(StoredResource other) {
        return Data.listAt(data, "dependencies").contains(other.urn());
    }

    /** A program is shown only the outputs of its own stack, and a provider's are the same as its inputs. */
    public Map<String, @Nullable Object> inputs() {
        return Data.mapAt(data, data.containsKey("inputs") ? "inputs" : "outputs");
    }

    public Map<String, @Nullable Object> outputs() {
        return Data.mapAt(data, "outputs");
    }

    /** The same with another value under a key of its entry, such as {@code inputs}. */
    public StoredResource with(String key, @Nullable Object value) {
        Map<String, @Nullable Object> changed = Data.mapAt(data);
        changed.put(key, value);
        return new StoredResource(changed);
    }

    /** The same as if it had the wanted values of these inputs, which cannot be read from its service. */
    public StoredResource assuming(Map<String, @Nullable Object> wanted, Set<String> unreadable) {
        Map<String, @Nullable Object> assumed = Data.mapAt(wanted);
        assumed.entrySet()
                .removeIf(input ->
                        !unreadable.contains(input.getKey()) || PropertyChanges.holdsUnknown(input.getValue()));
        Map<String, @Nullable Object> inputs = inputs();
        Map<String, @Nullable Object> outputs = outputs();
        inputs.putAll(assumed);
        outputs.putAll(assumed);
        if (!assumed.isEmpty()) {
            // A bridged provider's description of the outputs as they were read.
            outputs.remove("__pulumi_raw_state_delta");
        }
        return with("inputs", inputs).with("outputs", outputs);
    }

    /** The data may hold secrets. */
    @Override
    public String toString() {
        return name() + " (" + type() + ")";
    }
}
