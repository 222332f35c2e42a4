package dev.plinth.deploy.platform;

import dev.plinth.core.config.Platform;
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
import dev.plinth.runtime.plan.WireFormat;
import dev.plinth.runtime.provider.StoredResource;
import java.util.Collection;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What earlier runs of the platform program have left in its stack, whether or not they succeeded. */
record DeployedStack(StackState state) {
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

    /** By kind, as they would come back from the record. */
    static @Nullable Object asRecorded(Collection<ModuleInput> modules) {
        return Data.at(Data.parse("record.json", record(modules)), "manifests");
    }

    /** Of each module that has resources, by kind: that of the last run that succeeded, or else of the last that tried. */
    Map<String, @Nullable Object> manifests(Kinds kinds) {
        Object applied = opened(state.outputs().get(OUTPUT));
        if (Data.at(applied, "format") instanceof Long format && format > FORMAT) {
            throw new Refusal("this stack was deployed by a later release of Plinth. Upgrade to work with it.");
        }
        Map<String, @Nullable Object> manifests = new TreeMap<>();
        ofType(ModuleComponent.TYPE::equals).filter(this::hasResources).forEach(module -> {
            String kind = storedKind(module, kinds);
            Object manifest = Data.at(applied, "manifests", kind);
            manifests.put(
                    presentName(kind, module, kinds),
                    manifest == null ? opened(module.outputs().get(ModuleComponent.MANIFEST)) : manifest);
        });
        return manifests;
    }

    /** The kind of each module, as {@link #manifests} names it, by what its logical names start with. */
    Map<String, String> kindsByPrefix(Kinds kinds) {
        Map<String, String> found = new TreeMap<>();
        ofType(ModuleComponent.TYPE::equals)
                .forEach(module -> found.put(
                        PlatformProgram.prefixOf(module.name()),
                        presentName(storedKind(module, kinds), module, kinds)));
        return found;
    }

    /** The owner that the module of this kind's names was deployed with; empty if that is not known. */
    String ownerOf(Kind kind) {
        return ofType(ModuleComponent.TYPE::equals)
                .filter(module -> module.name().equals(Platform.moduleName(kind))
                        || kind.name().equals(module.outputs().get(ModuleComponent.KIND)))
                .map(module -> Data.textAt(module.outputs(), ModuleComponent.OWNER))
                .findFirst()
                .orElse("");
    }

    /** A run that was cut off may have stored the component without its outputs. */
    private static String storedKind(StoredResource module, Kinds kinds) {
        return module.outputs().get(ModuleComponent.KIND) instanceof String stored
                ? stored
                : kinds.findModule(module.name()).map(Kind::name).orElse(module.name());
    }

    /**
     * A renamed kind is the same module only while it keeps its module name, which its resources' names start with.
     */
    private static String presentName(String stored, StoredResource module, Kinds kinds) {
        return kinds.named(stored).stream()
                .filter(kind -> Platform.moduleName(kind).equals(module.name()))
                .map(Kind::name)
                .findFirst()
                .orElse(stored);
    }

    /** The settings, by logical name, of the providers of those packages that have resources. */
    Map<String, Map<String, @Nullable Object>> providers(Predicate<String> packages) {
        Map<String, Map<String, @Nullable Object>> providers = new TreeMap<>();
        state.stored().stream()
                .filter(provider -> provider.isProvider() && packages.test(provider.pulumiPackage()))
                .filter(provider -> ofType(type -> type.startsWith(provider.pulumiPackage() + ":"))
                        .findAny()
                        .isPresent())
                .forEach(provider -> providers.put(provider.name(), provider.outputs()));
        return providers;
    }

    /** The outputs of one module's resources, by logical name. */
    Map<String, Map<String, @Nullable Object>> outputsOf(Manifest module) {
        Map<String, Map<String, @Nullable Object>> outputs = new TreeMap<>();
        state.stored().stream()
                .filter(resource -> resource.name().startsWith(PlatformProgram.prefixOf(module)))
                .forEach(resource -> outputs.put(resource.name(), resource.outputs()));
        return outputs;
    }

    private boolean hasResources(StoredResource module) {
        return ofType(type -> !type.startsWith(WireFormat.PROVIDER_TYPE) && !type.equals(WireFormat.STACK_TYPE))
                .anyMatch(resource -> resource.name().startsWith(PlatformProgram.prefixOf(module.name())));
    }

    private Stream<StoredResource> ofType(Predicate<String> type) {
        return state.stored().stream().filter(resource -> type.test(resource.type()));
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
