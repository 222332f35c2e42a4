package dev.plinth.runtime;

import com.google.protobuf.Message;
import dev.plinth.core.diagnostic.Diagnostics;
import dev.plinth.core.kind.Kind;
import dev.plinth.core.load.manifests.CalledManifest;
import dev.plinth.core.manifest.Manifest;
import dev.plinth.core.manifest.Secrets;
import dev.plinth.core.schema.FieldPath;
import dev.plinth.core.schema.Shape;
import dev.plinth.core.schema.Values;
import dev.plinth.core.syntax.Data;
import dev.plinth.v1.Metadata;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Gathers what one call gives, over what it inherits from its caller, and makes the called module's checked input. */
final class CallInput {
    private final Kind kind;
    private final Optional<ModuleInput> caller;
    private final Optional<Manifest> above;
    private final CallData data;
    private final Map<String, String> origins = new HashMap<>();
    private Map<String, @Nullable Object> sections = new LinkedHashMap<>();
    private Optional<Message> providerConfig = Optional.empty();

    CallInput(Kind kind, String role, Optional<ModuleInput> caller) {
        this.kind = kind;
        this.caller = caller;
        this.above = caller.map(ModuleInput::manifest);
        this.data = new CallData(above);
        Metadata inherited = above.map(Manifest::metadata).orElse(Metadata.getDefaultInstance());
        sections.put(
                "metadata",
                Values.toData(Metadata.newBuilder()
                        .setName(above.map(manifest -> manifest.name() + "-").orElse("") + role)
                        .setEnv(inherited.getEnv())
                        .setOrg(inherited.getOrg())
                        .putAllLabels(inherited.getLabelsMap())
                        .putAllAnnotations(inherited.getAnnotationsMap())
                        .setProtect(inherited.getProtect())
                        .build()));
        above.filter(manifest -> CalledManifest.sharesSettings(manifest.kind(), kind))
                .flatMap(Manifest::providerConfig)
                .ifPresent(this::configure);
    }

    void configure(Message config) {
        providerConfig = Optional.of(kind.providerConfig().orElse(config.getDefaultInstanceForType()));
        sections.put("providerConfig", data.fieldsOf(config));
    }

    /** Sets each field of the spec that this message, a spec or an inline part of one, has. */
    void spread(Message part) {
        Optional<FieldPath> origin = above.flatMap(manifest -> manifest.values().stream()
                .filter(found -> isSame(found.value(), part))
                .map(Values.Found::path)
                .findFirst());
        data.fieldsOf(part).forEach((name, value) -> {
            FieldPath path = Manifest.SPEC.key(name);
            put(path, value);
            origin.ifPresent(
                    holder -> origins.put(path.toString(), holder.key(name).toString()));
        });
    }

    void put(FieldPath path, @Nullable Object value) {
        origins.remove(path.toString());

        sections = Data.mapAt(path.replaceIn(sections, data.of(value)));
    }

    void append(FieldPath list, Object value) {
        List<@Nullable Object> items = new ArrayList<>(Data.listAt(list.valueIn(sections)));
        items.add(value);
        put(list, items);
    }

    /** The field of the calling manifest that a field of the called one came from, or else its spec. */
    String originOf(String path) {
        return origins.entrySet().stream()
                .filter(origin -> FieldPath.isWithin(path, origin.getKey()))
                .map(origin ->
                        origin.getValue() + path.substring(origin.getKey().length()))
                .findFirst()
                .orElse("spec");
    }

    /** It is of use only if there is no error. */
    ModuleInput check(Program program, String prefix, Diagnostics problems) {
        HandedValues handed = new HandedValues(caller, problems);
        Map<String, @Nullable Object> plain = new LinkedHashMap<>();
        Map<String, Message> types =
                new HashMap<>(Map.of("metadata", Metadata.getDefaultInstance(), "spec", kind.spec()));
        providerConfig.ifPresent(empty -> types.put("providerConfig", empty));
        types.forEach((name, empty) -> plain.put(
                name,
                handed.takeFrom(
                        Data.mapAt(sections, name), Shape.of(empty.getDescriptorForType()), FieldPath.ROOT.key(name))));
        Manifest manifest = new CalledManifest(kind, above, providerConfig).bind(plain, handed.unknown(), problems);
        References references = handed.referencesOf(manifest);
        Secrets secrets = program.mode() != Program.Mode.LIVE || problems.hasErrors()
                ? Secrets.unread(manifest)
                : caller.map(input -> input.secrets().readFor(manifest, program.environment(), problems))
                        .orElseGet(() -> Secrets.read(manifest, program.environment(), problems));
        return new ModuleInput(manifest, secrets.with(handed.behindStandIns()), references, prefix);
    }

    @SuppressWarnings("ReferenceEquality") // Two fields may hold equal messages.
    private static boolean isSame(Object one, Object other) {
        return one == other;
    }
}
