package dev.plinth.runtime;

import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;
import dev.plinth.core.api.Internal;
import dev.plinth.core.kind.Kind;
import dev.plinth.core.manifest.Manifest;
import dev.plinth.core.schema.Names;
import dev.plinth.core.syntax.Data;
import dev.plinth.core.syntax.Json;
import dev.plinth.runtime.plan.PropertyChanges;
import dev.plinth.runtime.plan.WireFormat;
import dev.plinth.runtime.provider.StoredResource;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What a kind's {@code Importer} works with: it reads what exists, and says what the manifest needs beside its spec. */
public final class ImportContext {
    /** Reads resources through a provider's plugin. */
    public interface Reader {
        /** {@code ids} are by type. Gives those that exist. */
        List<StoredResource> read(
                String pulumiPackage, Map<String, ?> settings, Collection<Map.Entry<String, String>> ids)
                throws IOException;
    }

    /** Calls a function of a provider's plugin that changes nothing. */
    public interface Caller {
        Map<String, @Nullable Object> call(Map<String, ?> settings, String function, Map<String, ?> arguments)
                throws IOException;
    }

    private final String id;
    private final Map<String, String> given;
    private final Map<String, String> environment;
    private final Reader reader;
    private final Caller caller;

    private final Map<String, String> adopted = new TreeMap<>();
    private final List<String> notes = new ArrayList<>();

    private final Set<String> variables = new HashSet<>();
    private String name = "";

    /** {@code given} are the spec's fields that the user has set. */
    public ImportContext(String id, Map<String, String> given, Map<String, String> environment, Reader reader) {
        this(id, given, environment, reader, (settings, function, arguments) -> {
            throw new IOException(function + " cannot be called here");
        });
    }

    public ImportContext(
            String id, Map<String, String> given, Map<String, String> environment, Reader reader, Caller caller) {
        this.caller = caller;
        this.id = id;
        this.given = given;
        this.environment = environment;
        this.reader = reader;
    }

    /** As the user typed it. It becomes {@code metadata.adopt}. */
    public String id() {
        return id;
    }

    /** A field of the spec from {@code --set}, for what says where to look or cannot be read. It is in the result in any case. */
    public Optional<String> given(String field) {
        return Optional.ofNullable(given.get(field));
    }

    public Map<String, String> environment() {
        return environment;
    }

    public Optional<String> variable(String variable) {
        return Optional.ofNullable(environment.get(variable)).filter(value -> !value.isEmpty());
    }

    /**
     * The outputs, by type, of the resource with this id and of those of its parts that exist. {@code settings} are the provider's, with its
     * {@code version}.
     *
     * @throws IOException also if there is no such resource
     */
    public Map<String, Map<String, @Nullable Object>> read(Map<String, ?> settings, String type, String... partTypes)
            throws IOException {
        Map<String, Map<String, @Nullable Object>> found = new HashMap<>();
        reader.read(
                        WireFormat.packageOf(type),
                        settings,
                        Stream.concat(Stream.of(type), Stream.of(partTypes))
                                .map(one -> Map.entry(one, id))
                                .toList())
                .forEach(resource ->
                        found.put(resource.type(), Data.mapAt(PropertyChanges.revealed(resource.outputs()))));
        if (!found.containsKey(type)) {
            throw new IOException("there is no " + type + " with this id");
        }
        return found;
    }

    /** The outputs of another resource, if it exists. */
    public Optional<Map<String, @Nullable Object>> find(Map<String, ?> settings, String type, String otherId)
            throws IOException {
        return reader.read(WireFormat.packageOf(type), settings, List.of(Map.entry(type, otherId))).stream()
                .findFirst()
                .map(resource -> Data.mapAt(PropertyChanges.revealed(resource.outputs())));
    }

    /** The result of one of the provider's look-ups, such as the one that lists a zone's records. */
    public Map<String, @Nullable Object> call(Map<String, ?> settings, String function, Map<String, ?> arguments)
            throws IOException {
        return caller.call(settings, function, arguments);
    }

    /** Names a resource in {@code metadata.adopt}, by its logical name. Once one is named, the main one must be too. */
    public void adopt(String logicalName, String resourceId) {
        adopted.put(logicalName, resourceId);
    }

    /** The resource's own name, from which the manifest's is made. */
    public void name(String own) {
        name = own;
    }

    /** Tells the user what the kind cannot express, and what adoption does about it. It must hold no secret. */
    public void note(String sentence) {
        notes.add(sentence);
    }

    /** What to write in a secret field: a variable that is named after these words. */
    public Map<String, String> secret(String words) {
        String stem = Names.kebab(words)
                .replaceAll("[^A-Za-z0-9]+", "_")
                .replaceFirst("^(?=[0-9])", "_")
                .toUpperCase(Locale.ROOT);
        String variable = stem;
        for (int i = 2; !variables.add(variable); i++) {
            variable = stem + "_" + i;
        }
        return Map.of("fromEnv", variable);
    }

    /** An object of these keys and values, without those that are null, empty, zero or false. */
    public static Map<String, @Nullable Object> withoutDefaults(@Nullable Object... keysAndValues) {
        Map<String, @Nullable Object> object = Json.object(keysAndValues);
        object.values()
                .removeIf(value -> value == null
                        || List.of("", 0L, false, List.of(), Map.of()).contains(value));
        return object;
    }

    @Internal
    public List<String> notes() {
        return notes;
    }

    /** The whole manifest around an importer's spec. */
    @Internal
    public Map<String, @Nullable Object> toManifest(
            Kind kind, Optional<String> chosenName, Map<String, @Nullable Object> spec) {
        Map<String, @Nullable Object> complete = Data.mapAt(spec);
        complete.putAll(given);
        String label = (name.isEmpty() ? id : name).toLowerCase(Locale.ROOT).replaceAll("[^a-z0-9]+", "-");
        return Json.object(
                "apiVersion",
                Manifest.API_VERSION,
                "kind",
                kind.name(),
                "metadata",
                withoutDefaults(
                        "name",
                        chosenName.orElse(CharMatcher.is('-').trimFrom(Ascii.truncate(label, 63, ""))),
                        "adopt",
                        adopted.isEmpty() ? id : adopted),
                "spec",
                complete);
    }
}
