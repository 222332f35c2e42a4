package dev.plinth.runtime.plan;

import dev.plinth.core.diagnostic.Excerpt;
import dev.plinth.core.diagnostic.UnknownText;
import dev.plinth.core.syntax.Data;
import dev.plinth.core.syntax.Json;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What a module would register. Values are plain data, {@link Hidden} or {@link #UNKNOWN}. */
public record Plan(String kind, String name, List<Resource> resources, Map<String, @Nullable Object> outputs) {
    public static final String UNKNOWN = UnknownText.SHOWN;

    /** A secret. It prints masked, yet two plans with different secrets are not equal. */
    public record Hidden(@Nullable Object value) {
        @Override
        public String toString() {
            return Excerpt.MASK;
        }
    }

    /** One resource; other resources are named by their logical names. */
    public record Resource(
            String type,
            String name,
            Map<String, @Nullable Object> inputs,
            @Nullable String provider,
            List<String> dependsOn,
            boolean protect,
            List<String> ignoreChanges) {
        public boolean isProvider() {
            return type.startsWith(WireFormat.PROVIDER_TYPE);
        }

        /** The input under a chain of keys and indexes, or null. */
        public @Nullable Object input(Object... steps) {
            return Data.at(inputs, steps);
        }

        Map<String, @Nullable Object> toData() {
            Object options = Json.object(
                    "provider", provider, "dependsOn", dependsOn, "protect", protect, "ignoreChanges", ignoreChanges);
            return Json.object("type", type, "name", name, "inputs", inputs, "options", options);
        }
    }

    public Resource resource(String logicalName) {
        return resources.stream()
                .filter(resource -> resource.name().equals(logicalName))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException("no resource is named " + logicalName + " among "
                        + resources.stream().map(Resource::name).toList()));
    }

    public Map<String, @Nullable Object> toData() {
        return Json.object(
                "kind",
                kind,
                "name",
                name,
                "resources",
                resources.stream().map(Resource::toData).toList(),
                "outputs",
                outputs);
    }
}
