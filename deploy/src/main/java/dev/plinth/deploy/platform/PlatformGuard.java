package dev.plinth.deploy.platform;

import dev.plinth.core.change.ChangeAnalysis;
import dev.plinth.core.change.Takeover;
import dev.plinth.core.config.Platform;
import dev.plinth.core.config.PlatformReader;
import dev.plinth.core.diagnostic.Code;
import dev.plinth.core.diagnostic.Diagnostics;
import dev.plinth.core.kind.Kind;
import dev.plinth.core.kind.Kinds;
import dev.plinth.core.manifest.Manifest;
import dev.plinth.core.project.Change;
import dev.plinth.core.syntax.Data;
import dev.plinth.runtime.ModuleInput;
import dev.plinth.runtime.provider.TargetPolicy;
import java.util.Collection;
import java.util.List;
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
    static final String ALLOW = TargetPolicy.ALLOW_REPLACE;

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
        Object now = DeployedStack.asRecorded(modules);
        ChangeAnalysis analysis = new ChangeAnalysis(platform.graph(), secrets);
        for (Manifest manifest : platform.graph().order()) {
            Kind kind = manifest.kind();
            List<Change> refused = analysis
                    .compareStored(
                            deployed.ownerOf(kind), before.remove(kind.name()), manifest, Data.at(now, kind.name()))
                    .stream()
                    // The target check tells whether another context is another cluster.
                    .filter(change -> change.path().startsWith("spec.")
                            || change.hazard()
                                    .filter(Change.Hazard::unlessPreviewed)
                                    .isEmpty())
                    .filter(change -> !allows(kind.name()) && !(isOfProvider(change.path()) && allows(kind.provider())))
                    .toList();
            ChangeAnalysis.refusals(
                            manifest,
                            refused,
                            path -> " To go ahead anyway, run once with " + ALLOW + "="
                                    + (isOfProvider(path) ? kind.provider() : Platform.moduleName(kind)))
                    .forEach(problem -> problems.add(PlatformReader.inModule(kind, problem)));
        }
        before.keySet().removeIf(this::allows);
        // A mistyped module name is only a warning, so silence must not mean removal.
        platform.turnedOff().stream()
                .filter(kind -> Takeover.of(deployed.ownerOf(kind), before.get(kind.name()), kind, kinds)
                        .isEmpty())
                .forEach(kind -> before.remove(kind.name()));
        before.keySet().forEach(gone -> refuseRemoval(gone, deployed, problems));
    }

    /** What modules may compare with: the providers and resources that this run is not allowed to replace. */
    Map<String, Map<String, @Nullable Object>> guarded(DeployedStack deployed) {
        Map<String, Map<String, @Nullable Object>> outputs = deployed.providers(name -> !allows(name));
        platform.graph().order().stream()
                .filter(manifest -> !allows(manifest.kind().name()))
                .forEach(manifest -> outputs.putAll(deployed.outputsOf(manifest)));
        return outputs;
    }

    private static boolean isOfProvider(String path) {
        return path.startsWith("providerConfig");
    }

    private void refuseRemoval(String kind, DeployedStack deployed, Diagnostics problems) {
        Optional<String> name = kinds.named(kind).stream()
                .filter(known ->
                        known.name().equals(kind) && deployed.ownerOf(known).equals(known.owner()))
                .findFirst()
                .or(() -> kinds.find(kind)
                        .filter(known -> known.name().equals(kind)
                                && deployed.ownerOf(known).isEmpty()))
                .map(kinds::moduleNameOf);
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
