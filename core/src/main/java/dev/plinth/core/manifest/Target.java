package dev.plinth.core.manifest;

import dev.plinth.core.api.Internal;
import dev.plinth.core.kind.Kind;
import dev.plinth.core.schema.FieldPath;
import dev.plinth.core.schema.Property;
import dev.plinth.core.schema.Shape;
import dev.plinth.core.schema.Values;
import dev.plinth.core.syntax.Data;
import dev.plinth.core.syntax.Json;
import dev.plinth.v1.OptionsProto;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * Where a manifest deploys, as far as its text says: its selectors, its {@code providerConfig} and its environment's blocks.
 *
 * @param settings by path; empty if it names no place
 * @param literalSecrets which only a manifest that was read from text has, since a stored one masks them
 */
@Internal
public record Target(Map<String, Object> settings, Map<String, Object> literalSecrets) {
    /** Two manifests that name a place in different ways, or of which one names none, may still share it. */
    public enum Relation {
        SAME,
        DIFFERENT,
        UNKNOWN
    }

    public static Target of(Manifest manifest) {
        Map<String, Object> settings =
                settingsOf(manifest.providerConfig().map(Values::toData).orElse(null), manifest.environmentData());
        manifest.links().stream()
                .filter(link -> link.type() == Link.Type.SELECTOR)
                .forEach(link -> settings.put(link.path(), link.target().getName()));
        Map<String, Object> secrets = new TreeMap<>();
        manifest.providerConfig().stream()
                .flatMap(config -> Values.in(config, Manifest.PROVIDER_CONFIG).stream())
                .filter(Values.Found::isLiteralSecret)
                .forEach(secret -> secrets.put(secret.path().toString(), secret.value()));
        return new Target(settings, secrets);
    }

    /** Where it deploys at one provider. It is equal for manifests that name that place in the same way. */
    public static Target at(String provider, Manifest manifest) {
        Target all = of(manifest);
        all.settings
                .keySet()
                .removeIf(path -> path.startsWith("environment.") && !path.startsWith("environment." + provider + "."));
        // One path may lead to two files.
        ReferencedFile.ofProviderConfig(manifest)
                .forEach(file -> all.settings.put(
                        file.field(), file.path().toAbsolutePath().normalize()));
        return all;
    }

    /** From a stored {@link Manifest#toDataWithTarget}. Its selectors are looked for where this kind has its own. */
    public static Target ofStored(@Nullable Object stored, Kind kind) {
        Object manifest = StoredManifests.respelled(kind, stored);
        Map<String, Object> settings =
                settingsOf(Data.at(manifest, "providerConfig"), Data.at(manifest, "environment"));
        for (Property field : Shape.of(kind.spec().getDescriptorForType()).properties()) {
            field.object()
                    .filter(shape -> shape.type().getOptions().hasExtension(OptionsProto.selector))
                    .ifPresent(shape -> {
                        String nameField = shape.type()
                                .getOptions()
                                .getExtension(OptionsProto.selector)
                                .getNameField();
                        FieldPath path = Manifest.SPEC
                                .field(field)
                                .field(shape.find(nameField).orElseThrow());
                        Optional.ofNullable(path.valueIn(manifest))
                                .ifPresent(name -> settings.put(path.toString(), name));
                    });
        }
        return new Target(settings, Map.of());
    }

    public Relation compare(Target other) {
        if (conflict(settings, other.settings) || conflict(literalSecrets, other.literalSecrets)) {
            return Relation.DIFFERENT;
        }
        return settings.equals(other.settings) ? Relation.SAME : Relation.UNKNOWN;
    }

    private static boolean conflict(Map<String, Object> one, Map<String, Object> other) {
        return one.entrySet().stream()
                .anyMatch(setting -> !other.getOrDefault(setting.getKey(), setting.getValue())
                        .equals(setting.getValue()));
    }

    private static Map<String, Object> settingsOf(@Nullable Object providerConfig, @Nullable Object environment) {
        Map<String, Object> settings = new TreeMap<>();
        // A stored reference has its value beside it, which is a credential and may change.
        Data.mapAt(providerConfig)
                .forEach((key, value) -> settings.put(
                        "providerConfig." + key,
                        Json.compact(
                                Optional.ofNullable(Data.at(value, "valueFrom")).orElse(value))));
        Data.mapAt(environment)
                .forEach((provider, block) -> Data.mapAt(block)
                        .forEach((key, value) ->
                                settings.put("environment." + provider + "." + key, Json.compact(value))));
        return settings;
    }

    /** Leaves out the secrets. */
    @Override
    public String toString() {
        return settings.toString();
    }
}
