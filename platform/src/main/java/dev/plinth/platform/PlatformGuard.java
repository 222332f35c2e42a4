package dev.plinth.platform;

import dev.plinth.core.config.Platform;
import dev.plinth.core.config.PlatformReader;
import dev.plinth.core.diagnostic.Code;
import dev.plinth.core.diagnostic.Diagnostics;
import dev.plinth.core.diagnostic.Refusal;
import dev.plinth.core.kind.Kind;
import dev.plinth.core.kind.Kinds;
import dev.plinth.core.manifest.Manifest;
import dev.plinth.core.project.Change;
import dev.plinth.core.project.Changes;
import dev.plinth.core.syntax.Data;
import dev.plinth.core.syntax.Json;
import dev.plinth.runtime.ModuleInput;
import dev.plinth.runtime.plan.Plan;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Compares the config with that of the last successful run, and stops what would be destroyed by surprise. */
record PlatformGuard(Platform platform, Kinds kinds, Collection<ModuleInput> modules) {
    /** The secret stack output that holds each module's manifest by its kind. This is stored data. */
    static final String OUTPUT = "plinth_record";

    private static final String ALLOW = "PLINTH_ALLOW_REPLACE";
    private static final long FORMAT = 1;

    String record() {
        Map<String, Object> manifests = new TreeMap<>();
        modules.forEach(module -> manifests.put(
                module.manifest().kind().name(), module.references().applyTo(module.manifest())));
        return Json.compact(Json.object("format", FORMAT, "manifests", manifests));
    }

    void check(Map<String, @Nullable Object> storedOutputs, Map<String, String> variables, Diagnostics problems) {
        Object stored = storedOutputs.get(OUTPUT) instanceof Plan.Hidden hidden
                ? Data.parse("record.json", String.valueOf(hidden.value()))
                : null;
        if (Data.at(stored, "format") instanceof Long format && format > FORMAT) {
            throw new Refusal("this stack was deployed by a later release of Plinth. Upgrade to work with it.");
        }
        Set<String> allowed = Stream.of(variables.getOrDefault(ALLOW, "").split(",", -1))
                .map(name -> kinds.findModule(name.strip()).map(Kind::name).orElse(name.strip()))
                .collect(Collectors.toSet());
        Map<String, @Nullable Object> before = Data.mapAt(stored, "manifests");
        Object now = Data.at(Data.parse("record.json", record()), "manifests");
        before.keySet().removeAll(allowed);
        for (ModuleInput module : modules) {
            Manifest manifest = module.manifest();
            Kind kind = manifest.kind();
            Object old = before.remove(kind.name());
            String override = " To go ahead anyway, run once with " + ALLOW + "=" + Platform.moduleName(kind);
            List<Change> changes = old == null ? List.of() : Changes.between(kind, old, Data.at(now, kind.name()));
            changes.forEach(change -> change.explain(manifest, override)
                    .ifPresent(problem -> problems.add(PlatformReader.inModule(kind, problem))));
        }
        // A mistyped module name is only a warning, so silence must not mean removal.
        platform.turnedOff().forEach(kind -> before.remove(kind.name()));
        for (String gone : before.keySet()) {
            Optional<String> name = kinds.find(gone).map(Platform::moduleName);
            problems.error(
                    Code.DESTRUCTIVE_CHANGE,
                    platform.start(),
                    name.orElse(""),
                    "the module '" + name.orElse(gone)
                            + "' is deployed, but the config no longer enables it, so all of it would be deleted",
                    name.map(known -> "If that is meant, set " + known + ".enabled to false.")
                            .orElse("This installation lacks it: check PLINTH_MODULE_PATH, or run once with " + ALLOW
                                    + "=" + gone + "."));
        }
    }
}
