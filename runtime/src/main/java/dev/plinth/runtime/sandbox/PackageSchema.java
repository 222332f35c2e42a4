package dev.plinth.runtime.sandbox;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Throwables;
import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonParseException;
import com.google.gson.Strictness;
import com.google.gson.ToNumberPolicy;
import dev.plinth.core.input.Sources;
import dev.plinth.core.syntax.Data;
import dev.plinth.runtime.outputs.OutputTypes;
import dev.plinth.runtime.plan.WireFormat;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A provider's schema, as {@code pulumi package get-schema} prints it, or the part of one that a project keeps. */
public final class PackageSchema {
    private static final String TYPES = "#/types/";

    private final Map<String, @Nullable Object> schema;
    private final boolean whole;

    private PackageSchema(Map<String, @Nullable Object> schema, boolean whole) {
        if (Data.textAt(schema, "name").isEmpty()) {
            throw new IllegalArgumentException("it is no package schema, since it has no name");
        }
        this.schema = schema;
        this.whole = whole;
    }

    public static PackageSchema read(Path file) throws IOException {
        return new PackageSchema(
                file.toString().endsWith(".json")
                        ? parse(Files.newInputStream(file))
                        : Data.mapAt(Data.parse(file.toString(), Sources.text(file))),
                true);
    }

    /** One that may lack some of the package's resources. */
    static PackageSchema readPart(InputStream json) throws IOException {
        return new PackageSchema(parse(json), false);
    }

    /** The large clouds' schemas are over the limits that {@link Data#parse} sets for users' input. */
    private static Map<String, @Nullable Object> parse(InputStream json) throws IOException {
        Gson gson = new GsonBuilder()
                .setStrictness(Strictness.STRICT)
                .setObjectToNumberStrategy(ToNumberPolicy.LONG_OR_DOUBLE)
                .create();
        try (InputStreamReader text = new InputStreamReader(json, UTF_8)) {
            return Data.mapAt(gson.fromJson(text, Object.class));
        } catch (JsonParseException e) {
            String message = String.valueOf(Throwables.getRootCause(e).getMessage());
            throw new IOException(
                    "it is not JSON" + message.replaceFirst("(?s).*?( at line \\d+ column \\d+|$).*", "$1"), e);
        }
    }

    /** Both in one. Where both describe a resource, a type or the provider, the later holds. */
    PackageSchema with(PackageSchema later) {
        Map<String, @Nullable Object> merged = Data.mapAt(schema);
        merged.putAll(later.schema);
        for (String section : List.of("resources", "types")) {
            Map<String, @Nullable Object> both = Data.mapAt(schema, section);
            both.putAll(Data.mapAt(later.schema, section));
            merged.put(section, both);
        }
        return new PackageSchema(merged, whole || later.whole);
    }

    public String pulumiPackage() {
        return Data.textAt(schema, "name");
    }

    Set<String> resourceTypes() {
        return Data.mapAt(schema, "resources").keySet();
    }

    /** The inputs of the object at this path. Nothing where any key will do, and where there is no such object. */
    Optional<Set<String>> keysAt(String type, List<String> path) {
        Map<String, @Nullable Object> properties = Data.mapAt(resource(type), "inputProperties");
        for (String key : path) {
            properties = Data.mapAt(follow(properties.get(key)), "properties");
        }
        return Optional.of(properties.keySet()).filter(keys -> !keys.isEmpty());
    }

    String version() {
        return Data.textAt(schema, "version");
    }

    /** Each unknown, missing or wrongly typed input, by its dotted name. */
    public Map<String, String> check(String type, Map<String, @Nullable Object> inputs) {
        Object resource = resource(type);
        if (resource == null) {
            return whole && !isProvider(type) ? Map.of(type, "is not a resource of " + pulumiPackage()) : Map.of();
        }
        InputCheck check = new InputCheck(this);
        return isProvider(type) ? check.ofProvider(resource, inputs) : check.ofResource(resource, inputs);
    }

    /** The dotted inputs that are marked as replacing the resource. */
    public List<String> replacing(String type) {
        return new ReplaceMarks(this).declared(resource(type));
    }

    /** Those of them that differ. */
    List<String> replacing(String type, Map<String, @Nullable Object> before, Map<String, @Nullable Object> after) {
        return new ReplaceMarks(this).changed(resource(type), before, after);
    }

    Optional<OutputTypes> outputs(String type) {
        return Optional.ofNullable(resource(type)).map(resource -> new OutputTypes(resource, this::follow));
    }

    /** The type that a property refers to, or else the property itself. */
    @Nullable
    Object follow(@Nullable Object property) {
        String reference = Data.textAt(property, "$ref");
        if (!reference.startsWith(TYPES)) {
            return property;
        }
        Object type =
                Data.at(schema, "types", reference.substring(TYPES.length()).replace("%2F", "/"));
        return type == null ? property : type;
    }

    private @Nullable Object resource(String type) {
        return isProvider(type) ? Data.at(schema, "provider") : Data.at(schema, "resources", type);
    }

    private static boolean isProvider(String type) {
        return type.startsWith(WireFormat.PROVIDER_TYPE);
    }
}
