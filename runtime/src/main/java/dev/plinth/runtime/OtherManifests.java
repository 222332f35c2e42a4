package dev.plinth.runtime;

import dev.plinth.core.diagnostic.Diagnostics;
import dev.plinth.core.diagnostic.Refusal;
import dev.plinth.core.kind.Kind;
import dev.plinth.core.kind.Kinds;
import dev.plinth.core.load.ProjectLoader;
import dev.plinth.core.policy.KnownManifest;
import dev.plinth.core.policy.Policies;
import dev.plinth.core.policy.PolicyRule;
import dev.plinth.core.policy.Subject;
import dev.plinth.core.project.Project;
import dev.plinth.runtime.sdk.EngineSettings;
import java.io.File;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** Finds the rest of a project for a module's own program, which knows only its kind. */
record OtherManifests(EngineSettings engine, Project project) {
    /** The same rules. Where the others cannot be read, one that needs them stays undecided. */
    Policies addTo(Policies policies, KnownManifest own) {
        Subject.Holder holder = Subject.Holder.of(own.manifest());
        if (Stream.of(Subject.Sort.values())
                .flatMap(sort -> policies.rulesFor(sort, holder).stream())
                .noneMatch(PolicyRule::readsOtherManifests)) {
            return policies;
        }
        try {
            ProjectLoader loader = new ProjectLoader(
                            modulesAround(own.manifest().kind()).kinds(), engine.environment(), new Diagnostics())
                    .toleratingClashes(true);
            Kinds kinds = loader.open(project, List.of(), List.of(), new Diagnostics())
                    .kinds();
            loader.inEnvironment(Optional.of(engine.stack()).filter(loader.environments(project)::exists));
            Optional<List<KnownManifest>> all = loader.withAllOf(project, List.of(own));
            return policies.among(kinds, () -> all);
        } catch (IOException | URISyntaxException | Refusal unreadable) {
            return policies;
        }
    }

    /** A company's kind lies in a folder of its own. */
    private ModulePath modulesAround(Kind kind) throws IOException, URISyntaxException {
        Path root = folderOfModules(OtherManifests.class);
        Path own = folderOfModules(kind.getClass());
        String added = engine.environment().getOrDefault(ModulePath.VARIABLE, "");
        return new ModulePath(root, own.equals(root) ? added : added + File.pathSeparator + own);
    }

    private static Path folderOfModules(Class<?> type) throws IOException, URISyntaxException {
        Path jar = Path.of(
                        type.getProtectionDomain().getCodeSource().getLocation().toURI())
                .toRealPath();
        return Stream.iterate(jar, Objects::nonNull, Path::getParent)
                .filter(folder -> Files.isDirectory(folder.resolve("modules")))
                .findFirst()
                .orElseThrow(() -> new IOException("no modules lie around " + jar));
    }
}
