package dev.plinth.core.manifest;

import com.google.protobuf.Descriptors.Descriptor;
import com.google.protobuf.Descriptors.EnumDescriptor;
import com.google.protobuf.Descriptors.FieldDescriptor;
import dev.plinth.core.api.Internal;
import dev.plinth.core.kind.Kind;
import dev.plinth.core.kind.ProviderInputs;
import dev.plinth.core.schema.Property;
import dev.plinth.core.schema.Shape;
import dev.plinth.core.syntax.Data;
import dev.plinth.v1.Metadata;
import dev.plinth.v1.ProviderDefaults;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads the plain data of a manifest that was stored when its kind's fields may have had other names. */
@Internal
public final class StoredManifests {
    private static final String ENVIRONMENT = "environment";

    private StoredManifests() {}

    /** With today's name for each field and enum value, at any depth. What the kind no longer knows stays as it is. */
    public static @Nullable Object respelled(Kind kind, @Nullable Object stored) {
        if (!(stored instanceof Map)) {
            return stored;
        }
        Map<String, @Nullable Object> manifest = Data.mapAt(stored);
        respell(manifest, "metadata", Metadata.getDescriptor());
        respell(manifest, "spec", kind.spec().getDescriptorForType());
        kind.providerConfig().ifPresent(config -> respell(manifest, "providerConfig", config.getDescriptorForType()));
        respell(manifest, ENVIRONMENT, ProviderDefaults.getDescriptor());
        Map<String, @Nullable Object> blocks = Data.mapAt(manifest, ENVIRONMENT);
        if (!Shape.of(ProviderDefaults.getDescriptor()).names().containsAll(blocks.keySet())) {
            ProviderInputs.environmentBlocks(List.of(kind))
                    .forEach((provider, block) -> respell(blocks, provider, block.getDescriptorForType()));
            manifest.put(ENVIRONMENT, blocks);
        }
        return manifest;
    }

    /** The paths of the stored spec that no field of the kind is named by, as after a rename with no alias. */
    public static List<String> unknownFields(Kind kind, @Nullable Object stored) {
        return unknownIn(Shape.of(kind.spec().getDescriptorForType()), Data.at(stored, "spec"), "spec")
                .distinct()
                .toList();
    }

    private static Stream<String> unknownIn(Shape shape, @Nullable Object data, String path) {
        return DeferredValue.isShownBy(data)
                ? Stream.empty()
                : Data.mapAt(data).entrySet().stream().flatMap(entry -> {
                    String inner = path + "." + entry.getKey();
                    return shape.find(entry.getKey())
                            .map(property -> property.object().stream()
                                    .flatMap(type -> objectsOf(property, entry.getValue())
                                            .flatMap(object -> unknownIn(type, object, inner))))
                            .orElseGet(() -> Stream.of(inner));
                });
    }

    private static Stream<?> objectsOf(Property property, @Nullable Object data) {
        if (property.isMap() && !DeferredValue.isShownBy(data)) {
            return Data.mapAt(data).values().stream();
        }
        return property.isList() ? Data.listAt(data).stream() : Stream.ofNullable(data);
    }

    private static void respell(Map<String, @Nullable Object> holder, String section, Descriptor type) {
        holder.computeIfPresent(section, (name, data) -> object(Shape.of(type), data));
    }

    private static @Nullable Object object(Shape shape, @Nullable Object data) {
        if (!(data instanceof Map) || DeferredValue.isShownBy(data)) {
            return data;
        }
        Map<String, @Nullable Object> fields = new LinkedHashMap<>();
        Data.mapAt(data).forEach((key, value) -> {
            Optional<Property> property = shape.find(key);
            fields.put(
                    property.map(Property::name).orElse(key),
                    property.isEmpty() ? value : field(property.get(), value));
        });
        return fields;
    }

    private static @Nullable Object field(Property property, @Nullable Object data) {
        if (property.isList() && data instanceof List<?> items) {
            return items.stream().map(item -> single(property, item)).toList();
        }
        if (property.isMap() && data instanceof Map && !DeferredValue.isShownBy(data)) {
            Map<String, @Nullable Object> entries = Data.mapAt(data);
            entries.replaceAll((key, value) -> single(property, value));
            return entries;
        }
        return single(property, data);
    }

    private static @Nullable Object single(Property property, @Nullable Object data) {
        if (property.element().getJavaType() == FieldDescriptor.JavaType.ENUM && data instanceof String name) {
            // With allow_alias, the first name of a number is the one that is stored.
            EnumDescriptor type = property.element().getEnumType();
            return Optional.ofNullable(type.findValueByName(name))
                    .map(value -> type.findValueByNumber(value.getNumber()).getName())
                    .orElse(name);
        }
        Shape shape = property.object().orElse(null);
        return shape == null ? data : object(shape, data);
    }
}
