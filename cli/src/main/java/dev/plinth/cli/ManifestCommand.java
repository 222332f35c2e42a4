package dev.plinth.cli;

import dev.plinth.core.config.StackFile;
import dev.plinth.core.diagnostic.Diagnostics;
import dev.plinth.core.load.LoadedProject;
import dev.plinth.core.load.ProjectLoader;
import dev.plinth.core.manifest.Manifest;
import dev.plinth.core.project.Graph;
import dev.plinth.core.project.Project;
import dev.plinth.core.version.LockPolicy;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** A command that reads manifests. */
abstract class ManifestCommand extends ReportingCommand {
    @Parameters(paramLabel = "PATH", description = "A file, a folder (read recursively), or - for standard input.")
    private List<String> paths = List.of();

    @Mixin
    private ProjectOptions options = new ProjectOptions();

    private @Nullable Project project;

    /** What to do about a version that is not locked yet, unless --frozen says otherwise. */
    LockPolicy lockPolicy() {
        return LockPolicy.TOLERATE;
    }

    /** Whether no path means the working directory. */
    boolean defaultsToHere() {
        return false;
    }

    final List<String> paths() {
        if (paths.isEmpty() && !defaultsToHere()) {
            throw wrongUsage("Missing required parameter: 'PATH'");
        }
        return paths.isEmpty() ? List.of(".") : paths;
    }

    /** Whether it asks no more of the manifests than their names and links. */
    boolean needsOnlyOutlines() {
        return false;
    }

    /** Stands in for the parsing of a command line that has nothing but paths. */
    final ManifestCommand with(Host host, List<String> given) {
        useHost(host);
        paths = given;
        return this;
    }

    boolean inEveryEnvironment() {
        return false;
    }

    /** Whether a manifest that breaks a policy stops it. One that only looks at what is deployed must still work. */
    boolean checksPolicies() {
        return true;
    }

    /** Whether exact versions get their digests locked too. */
    boolean locksExactVersions() {
        return false;
    }

    /** Whether a Pulumi stack's file may stand for the manifests. */
    boolean takesStackConfig() {
        return true;
    }

    /** The manifests that are valid, with the links between them checked. */
    final Graph read() {
        return load().graph();
    }

    /** Other manifests, read as the project's own. */
    final Graph read(List<String> others) {
        return locked(loader().load(project(), others, host().in())).graph();
    }

    /** The valid manifests of an earlier copy of the project; none if it had another name, and so other stacks. */
    final List<Manifest> readEarlier(GitSnapshot snapshot) {
        List<String> copy = snapshot.paths();
        Diagnostics ignored = new Diagnostics();
        if (copy.isEmpty()) {
            return List.of();
        }
        Project earlier = options.project(copy, ignored);
        return !earlier.name().equals(project().name())
                ? List.of()
                : host().loader(ignored)
                        .inEnvironment(options.env())
                        .inEveryEnvironment(inEveryEnvironment())
                        .toleratingClashes(true)
                        .inCopy(Optional.of(snapshot.copy()))
                        .load(earlier, copy, InputStream.nullInputStream())
                        .graph()
                        .asGiven();
    }

    final LoadedProject load() {
        boolean isConfig = takesStackConfig() && paths.size() == 1 && StackFile.isNamedSo(paths.get(0));
        if (inEveryEnvironment() && (isConfig || options.env().isPresent())) {
            throw wrongUsage(
                    isConfig
                            ? "--all-envs is for manifests, not for a Pulumi stack's file."
                            : AllEnvironments.NOT_WITH_ENV);
        }
        return locked(
                isConfig
                        ? loader().load(StackFile.read(Path.of(paths.get(0)), problems))
                        : loader().keepingOutlines(needsOnlyOutlines()).load(project(), paths(), host().in()));
    }

    private ProjectLoader loader() {
        return host().loader(problems)
                .inEnvironment(options.env())
                .inEveryEnvironment(inEveryEnvironment())
                .checkingPolicies(checksPolicies())
                .withLockPolicy(options.lockPolicy(lockPolicy()), locksExactVersions());
    }

    private LoadedProject locked(LoadedProject loaded) {
        loaded.saveLock().forEach(host().err()::println);
        if (checksPolicies()) {
            checkResourceTypes(loaded.graph());
        }
        return loaded;
    }

    final void checkResourceTypes(Graph graph) {
        host().checkResourceTypes(graph, problems);
    }

    final Project project() {
        if (project == null) {
            project = options.project(paths(), problems);
        }
        return project;
    }
}
