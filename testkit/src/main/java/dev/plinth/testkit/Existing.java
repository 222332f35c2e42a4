package dev.plinth.testkit;

import dev.plinth.core.api.Internal;
import dev.plinth.core.syntax.Data;
import dev.plinth.core.syntax.Json;
import dev.plinth.runtime.ImportContext;
import dev.plinth.runtime.provider.StoredResource;
import java.util.Map;

/** Simulates what a provider finds for an importer, whatever the id. Outputs are plain data, or YAML. */
@Internal
public final class Existing {
    private Existing() {}

    public static ImportContext.Reader resource(String type, Object outputs) {
        return resources(Map.of(type, outputs));
    }

    public static ImportContext.Reader resources(Map<String, ?> outputsByType) {
        return (pulumiPackage, settings, ids) -> outputsByType.entrySet().stream()
                .filter(found -> ids.stream().map(Map.Entry::getKey).anyMatch(found.getKey()::equals))
                .map(found -> stored(found.getKey(), found.getValue()))
                .toList();
    }

    private static StoredResource stored(String type, Object outputs) {
        return new StoredResource(Json.object(
                "type", type, "outputs", outputs instanceof String yaml ? Data.parse("outputs.yaml", yaml) : outputs));
    }
}
