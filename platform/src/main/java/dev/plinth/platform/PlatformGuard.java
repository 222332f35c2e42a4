package dev.plinth.platform;

import dev.plinth.core.config.Platform;
import dev.plinth.core.config.PlatformReader;
import dev.plinth.core.diagnostic.Code;
import dev.plinth.core.diagnostic.Diagnostics;
import dev.plinth.core.kind.Kind;
import dev.plinth.core.kind.Kinds;
import dev.plinth.core.manifest.Manifest;
import dev.plinth.core.project.Change;
import dev.plinth.core.project.Changes;
import dev.plinth.core.syntax.Data;
import dev.plinth.runtime.ModuleInput;
import java.util.Collection;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Compares the config with what is deployed, and stops what would be destroyed by surprise.
 *
 * @param allowed the value of {@link #ALLOW}: modules, kinds and providers, separated by commas
 */
record PlatformGuard(Platform platform, Kinds kinds, Collection<ModuleInput> modules, String allowed) {
    static final String ALLOW = "PLINTH_ALLOW_REPLACE";

    boolean allows(String name) {
        return Stream.of(allowed.split(",", -1))
                .map(String::strip)
                .anyMatch(given -> given.equals(name)
                        || kinds.findModule(given)
                                .filter(kind -> kind.name().equals(name))
                                .isPresent());
    }

    /** {@code secrets} are the texts that the config has encrypted. */
    void check(DeployedStack deployed, Set<String> secrets, Diagnostics problems) {
        Map<String, @Nullable Object> before = deployed.manifests(kinds);
        Object now = Data.at(Data.parse("record.json", DeployedStack.record(modules)), "manifests");
        before.keySet().removeIf(this::allows);
        for (ModuleInput module : modules) {
            Kind kind = module.manifest().kind();
            Object old = before.remove(kind.name());
            if (old != null) {
                Changes.between(kind, old, Data.at(now, kind.name()))
                        .forEach(change -> checkChange(module.manifest(), discreet(change, secrets), problems));
            }
        }
        // A mistyped module name is only a warning, so silence must not mean removal.
        platform.turnedOff().forEach(kind -> before.remove(kind.name()));
        before.keySet().forEach(gone -> refuseRemoval(gone, problems));
    }

    private void checkChange(Manifest manifest, Change change, Diagnostics problems) {
        Kind kind = manifest.kind();
        boolean ofProvider = change.path().startsWith("providerConfig");
        if (!ofProvider || !allows(kind.provider())) {
            String name = ofProvider ? kind.provider() : Platform.moduleName(kind);
            change.explain(manifest, " To go ahead anyway, run once with " + ALLOW + "=" + name)
                    .ifPresent(problem -> problems.add(PlatformReader.inModule(kind, problem)));
        }
    }

    /** Where the new value is encrypted the old one probably was too, and nothing else would mask that. */
    private static Change discreet(Change change, Set<String> secrets) {
        return secrets.stream().anyMatch(change.detail()::contains)
                ? new Change(change.path(), change.action(), "", change.hazard())
                : change;
    }

    private void refuseRemoval(String kind, Diagnostics problems) {
        Optional<String> name = kinds.find(kind).map(Platform::moduleName);
        problems.error(
                Code.DESTRUCTIVE_CHANGE,
                platform.start(),
                name.orElse(""),
                "the module '" + name.orElse(kind)
                        + "' is deployed, but the config no longer enables it, so all of it would be deleted",
                name.map(known -> "If that is meant, run `pulumi config set --path " + known + ".enabled false`.")
                        .orElse("This installation lacks it: check PLINTH_MODULE_PATH, or run once with " + ALLOW + "="
                                + kind + "."));
    }
}
