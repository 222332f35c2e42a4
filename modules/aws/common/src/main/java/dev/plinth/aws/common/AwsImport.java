package dev.plinth.aws.common;

import dev.plinth.core.syntax.Data;
import dev.plinth.core.syntax.Json;
import dev.plinth.runtime.ImportContext;
import java.io.IOException;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Reads AWS for the importer of a kind whose field is {@code region}. */
public final class AwsImport {
    private final ImportContext context;
    private final Map<String, String> settings;
    private final Map<String, @Nullable Object> tags = new TreeMap<>();

    private AwsImport(ImportContext context, Map<String, String> settings) {
        this.context = context;
        this.settings = settings;
    }

    /** In the region that {@code --set region} or the variables name. */
    public static AwsImport of(ImportContext context) throws IOException {
        return new AwsImport(context, AwsProvider.settingsFor(context, "region"));
    }

    public String region() {
        return settings.getOrDefault("region", "");
    }

    /** The outputs of the resource that the user named. The manifest is named after it. */
    public Map<String, @Nullable Object> read(String type) throws IOException {
        return Data.mapAt(read(type, new String[0]), type);
    }

    /** The same by type, with those of its parts that exist and have the same id. */
    public Map<String, Map<String, @Nullable Object>> read(String type, String... partTypes) throws IOException {
        Map<String, Map<String, @Nullable Object>> found = context.read(settings, type, partTypes);
        String name = Data.textAt(found, type, "name");
        context.name(name.isEmpty() ? Data.textAt(found, type, "tags", "Name") : name);
        tags.putAll(Data.mapAt(found, type, "tags"));
        tags.keySet().removeIf(key -> key.startsWith("aws:") || key.startsWith("plinth.dev/"));
        return found;
    }

    /** These fields, without those that are empty, zero or false, between the region and the tags of what was read. */
    public Map<String, @Nullable Object> spec(@Nullable Object... keysAndValues) {
        Map<String, @Nullable Object> spec = Json.object("region", region());
        spec.putAll(ImportContext.withoutDefaults(keysAndValues));
        spec.putAll(ImportContext.withoutDefaults("tags", tags));
        return spec;
    }

    /** Another resource, if it exists. */
    public Optional<Map<String, @Nullable Object>> find(String type, String id) throws IOException {
        return context.find(settings, type, id);
    }

    /** The result of one of the provider's look-ups. */
    public Map<String, @Nullable Object> call(String function, Map<String, ?> arguments) throws IOException {
        return context.call(settings, function, arguments);
    }
}
