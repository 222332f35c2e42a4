package dev.plinth.platform;

import dev.plinth.core.diagnostic.Refusal;
import dev.plinth.core.kind.Kind;
import dev.plinth.core.kind.Kinds;
import dev.plinth.core.manifest.Manifest;
import dev.plinth.core.syntax.Data;
import dev.plinth.core.syntax.Json;
import dev.plinth.runtime.ModuleComponent;
import dev.plinth.runtime.ModuleInput;
import dev.plinth.runtime.PlatformProgram;
import dev.plinth.runtime.engine.StackState;
import dev.plinth.runtime.plan.Plan;
import dev.plinth.runtime.sdk.Wire;
import java.util.Collection;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What earlier runs have left in the stack, whether or not they succeeded.
 *
 * @param resources each one's {@code type} and {@code outputs}, by URN
 */
record DeployedStack(Map<String, @Nullable Object> resources) {
    /** The secret stack output that holds each module's manifest by its kind. This is stored data. */
    static final String OUTPUT = "plinth_record";

    private static final long FORMAT = 1;

    /** The value of {@link #OUTPUT}. */
    static String record(Collection<ModuleInput> modules) {
        Map<String, Object> manifests = new TreeMap<>();
        modules.forEach(module -> manifests.put(
                module.manifest().kind().name(), module.references().applyTo(module.manifest())));
        return Json.compact(Json.object("format", FORMAT, "manifests", manifests));
    }

    /** Of each module that has resources, by kind: that of the last run that succeeded, or else of the last that tried. */
    Map<String, @Nullable Object> manifests(Kinds kinds) {
        Object applied = ofType(Wire.STACK_TYPE::equals)
                .findFirst()
                .map(stack -> opened(Data.at(resources, stack, "outputs", OUTPUT)))
                .orElse(null);
        if (Data.at(applied, "format") instanceof Long format && format > FORMAT) {
            throw new Refusal("this stack was deployed by a later release of Plinth. Upgrade to work with it.");
        }
        Map<String, @Nullable Object> manifests = new TreeMap<>();
        ofType(ModuleComponent.TYPE::equals).filter(this::hasResources).forEach(module -> {
            Object outputs = Data.at(resources, module, "outputs");
            // A run that was cut off may have stored the component without its outputs.
            String kind = Data.at(outputs, ModuleComponent.KIND) instanceof String stored
                    ? stored
                    : kinds.findModule(nameOf(module)).map(Kind::name).orElse(nameOf(module));
            Object manifest = Data.at(applied, "manifests", kind);
            manifests.put(kind, manifest == null ? opened(Data.at(outputs, ModuleComponent.MANIFEST)) : manifest);
        });
        return manifests;
    }

    /** The settings, by logical name, of the providers of those packages that have resources. */
    Map<String, Map<String, @Nullable Object>> providers(Predicate<String> packages) {
        Map<String, Map<String, @Nullable Object>> providers = new TreeMap<>();
        ofType(type -> type.startsWith(Wire.PROVIDER_TYPE)).forEach(provider -> {
            String name = Data.textAt(resources, provider, "type").substring(Wire.PROVIDER_TYPE.length());
            if (packages.test(name)
                    && ofType(type -> type.startsWith(name + ":")).findAny().isPresent()) {
                providers.put(nameOf(provider), Data.mapAt(resources, provider, "outputs"));
            }
        });
        return providers;
    }

    /** The outputs of one module's resources, by logical name. */
    Map<String, Map<String, @Nullable Object>> outputsOf(Manifest module) {
        Map<String, Map<String, @Nullable Object>> outputs = new TreeMap<>();
        resources.keySet().stream()
                .filter(urn -> nameOf(urn).startsWith(PlatformProgram.prefixOf(module)))
                .forEach(urn -> outputs.put(nameOf(urn), Data.mapAt(resources, urn, "outputs")));
        return outputs;
    }

    private boolean hasResources(String module) {
        String prefix = PlatformProgram.prefixOf(nameOf(module));
        return ofType(type -> !type.startsWith(Wire.PROVIDER_TYPE) && !type.equals(Wire.STACK_TYPE))
                .anyMatch(urn -> nameOf(urn).startsWith(prefix));
    }

    private Stream<String> ofType(Predicate<String> type) {
        return resources.keySet().stream().filter(urn -> type.test(Data.textAt(resources, urn, "type")));
    }

    private static String nameOf(String urn) {
        return StackState.nameOf(Map.of("urn", urn));
    }

    private static @Nullable Object opened(@Nullable Object secret) {
        return secret instanceof Plan.Hidden hidden ? Data.parse("record.json", String.valueOf(hidden.value())) : null;
    }

    /** The state holds secrets. */
    @Override
    public String toString() {
        return "DeployedStack";
    }
}
