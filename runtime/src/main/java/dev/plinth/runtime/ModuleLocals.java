package dev.plinth.runtime;

import com.google.protobuf.Message;
import com.google.protobuf.Struct;
import com.pulumi.core.Output;
import dev.plinth.core.diagnostic.UnknownText;
import dev.plinth.core.manifest.Manifest;
import dev.plinth.core.schema.Property;
import dev.plinth.core.schema.Shape;
import dev.plinth.core.schema.Values;
import dev.plinth.core.syntax.Data;
import dev.plinth.core.version.ChosenRelease;
import dev.plinth.runtime.plan.Leaves;
import dev.plinth.runtime.sdk.Sdk;
import dev.plinth.v1.Secret;
import dev.plinth.v1.StringOrRef;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** What the generated {@code Locals} of every kind have in common. */
public abstract class ModuleLocals {
    private final ModuleInput input;

    protected ModuleLocals(ModuleInput input) {
        this.input = input;
    }

    public final Manifest manifest() {
        return input.manifest();
    }

    /** The manifest's {@code metadata.name}. */
    public final String name() {
        return manifest().name();
    }

    /**
     * The logical name of the resource with this role. It is stored in state, so it leaves out the manifest's name:
     * renaming a manifest then replaces nothing by itself.
     */
    public final String resourceName(String role) {
        return input.prefix() + role;
    }

    /** The manifest's own labels and the standard ones. */
    public final Map<String, String> labels() {
        return manifest().labels();
    }

    public final Map<String, String> annotations() {
        return new TreeMap<>(manifest().metadata().getAnnotationsMap());
    }

    /** The stack input's {@code providerConfig}, or the given empty one. */
    public final <M extends Message> M providerConfig(M empty) {
        @SuppressWarnings("unchecked") // The cast is checked by the filter.
        M config = (M)
                manifest().providerConfig().filter(empty.getClass()::isInstance).orElse(empty);
        return config;
    }

    /** What to install, for a kind whose spec has a field with the {@code version} option. */
    public final ChosenRelease release() {
        return manifest().release().orElseThrow(() -> new IllegalStateException("no field has the version option"));
    }

    public final Output<String> resolve(StringOrRef text) {
        if (text.hasValueFrom()) {
            return input.references().of(text.getValueFrom()).toOutput();
        }
        return UnknownText.isIn(text.getValue()) ? Sdk.unknown() : Output.of(text.getValue());
    }

    /** Free-form values as plain data, with an {@code Output} wherever an expression gives a secret or is not known yet. */
    public final Map<String, @Nullable Object> resolve(Struct values) {
        return Data.mapAt(Leaves.map(Data.of(values), this::outputIfStandIn));
    }

    /**
     * A spec, or a message in one, as the inputs of a resource: the fields that are set, under the names that manifests
     * give them, with an {@code Output} for each secret and reference.
     */
    public final Map<String, @Nullable Object> inputsOf(Message message) {
        Map<String, @Nullable Object> inputs = new LinkedHashMap<>();
        for (Property property : Shape.of(message.getDescriptorForType()).properties()) {
            if (property.isSetIn(message) || property.options().hasDefault()) {
                inputs.put(property.name(), Values.toData(property, message, this::inputOf));
            }
        }
        return inputs;
    }

    /**
     * The inputs of a provider whose {@code providerConfig} has its settings' own names: those of the environment's block
     * for the kind's provider, and over them those of the stack input.
     */
    public final Map<String, @Nullable Object> providerSettings(Message emptyConfig) {
        String provider = manifest().kind().provider();
        Map<String, @Nullable Object> settings = Data.mapAt(manifest().toDataWithTarget(), "environment", provider);
        for (String name : settings.keySet()) {
            if (!Shape.of(emptyConfig.getDescriptorForType()).names().contains(name)) {
                throw new ModuleException(
                        "kind",
                        "the environment sets " + provider + "." + name
                                + ", which the provider of this kind does not take",
                        "Use an environment without it, or have the provider's shared module act on it.");
            }
        }
        settings.putAll(inputsOf(providerConfig(emptyConfig)));
        return settings;
    }

    /** One of {@link #inputsOf}, or a list of them, with each text of digits as a number. An id is text, but some inputs take it so. */
    public static @Nullable Object asNumber(@Nullable Object input) {
        if (input instanceof Output<?> output) {
            return output.applyValue(ModuleLocals::asNumber);
        }
        if (input instanceof List<?> list) {
            return list.stream().map(ModuleLocals::asNumber).toList();
        }
        return input instanceof String text && text.matches("[0-9]{1,15}") ? Long.valueOf(text) : input;
    }

    private @Nullable Object inputOf(Message value) {
        if (value instanceof Secret secret) {
            return resolve(secret);
        }
        if (value instanceof StringOrRef text) {
            return resolve(text);
        }
        return value.getDescriptorForType().getFullName().startsWith("google.protobuf.")
                ? Leaves.map(Values.anyToData(value), this::outputIfStandIn)
                : inputsOf(value);
    }

    /** The output of the manifest that the spec's selector names, where there is such a manifest. */
    public final Optional<Resolved> selected() {
        return input.references().selected();
    }

    public final Output<String> resolve(Secret secret) {
        return reveal(secret).toOutput();
    }

    /** A secret's bare text, once it is known, for the rare module that must look inside it. Whatever is made from it must be marked again. */
    public final Resolved reveal(Secret secret) {
        if (!secret.hasValueFrom()) {
            return new Resolved(
                    Optional.of(input.secrets().text(secret)).filter(text -> !UnknownText.isIn(text)), true);
        }
        Resolved linked = input.references().of(secret.getValueFrom());
        return new Resolved(linked.text(), true, linked.pending());
    }

    private @Nullable Object outputIfStandIn(@Nullable Object data) {
        if (data instanceof String text && UnknownText.isIn(text)) {
            // A module that calls this one may have put an output there.
            return input.secrets()
                    .behind(text)
                    .<Object>map(value -> value instanceof Output<?> ? value : Output.ofSecret(value))
                    .orElseGet(Sdk::unknown);
        }
        return data;
    }
}
