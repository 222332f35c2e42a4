package dev.plinth.runtime.provider;

import dev.plinth.runtime.plan.WireFormat;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A resource as a program has asked for it.
 *
 * @param provider the inputs of its provider; empty for a provider itself
 * @param ignored the inputs whose changes the engine passes over
 * @param owner the URN of the resource that it is a part of; empty if there is none
 */
public record RegisteredResource(
        String type,
        String name,
        Map<String, @Nullable Object> inputs,
        Map<String, @Nullable Object> provider,
        List<String> ignored,
        String owner) {
    public boolean isProvider() {
        return type.startsWith(WireFormat.PROVIDER_TYPE);
    }

    public String pulumiPackage() {
        return WireFormat.packageOf(type);
    }

    public boolean is(String otherType, String otherName) {
        return type.equals(otherType) && name.equals(otherName);
    }

    /** The inputs hold secrets. */
    @Override
    public String toString() {
        return name + " (" + type + ")";
    }
}
