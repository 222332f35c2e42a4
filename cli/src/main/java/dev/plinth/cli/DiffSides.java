package dev.plinth.cli;

import dev.plinth.core.diagnostic.Code;
import dev.plinth.core.diagnostic.Diagnostic;
import dev.plinth.core.diagnostic.Diagnostics;
import dev.plinth.core.environment.EnvironmentStore;
import dev.plinth.core.input.SourceFiles;
import dev.plinth.core.load.ProjectLoader;
import dev.plinth.core.project.Graph;
import dev.plinth.core.project.Project;
import dev.plinth.core.project.Settings;
import dev.plinth.core.version.LockPolicy;
import dev.plinth.v1.ProjectSettings;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;

/**
 * The two versions of a project that {@code plinth diff} compares. Either may have no paths.
 *
 * @param snapshot present where the old paths lie in one
 */
record DiffSides(
        Host host,
        ProjectOptions options,
        Project project,
        List<String> oldPaths,
        Optional<GitSnapshot> snapshot,
        List<String> newPaths) {
    /** One side as it was loaded. */
    record Side(Graph graph, List<Diagnostic> problems) {
        /** Its errors but for broken policies, which leave a manifest as it is. */
        List<Diagnostic> faults() {
            return problems.stream()
                    .filter(problem -> problem.isError() && !isVerdict(problem))
                    .toList();
        }
    }

    record Pair(Side before, Side after, boolean everyEnvironment) {
        private int faults() {
            return before.faults().size() + after.faults().size();
        }

        private long errors() {
            return faults()
                    + after.problems().stream()
                            .filter(problem -> problem.isError() && isVerdict(problem))
                            .count();
        }
    }

    /** Whether it is what a policy's rule says of a manifest. */
    static boolean isVerdict(Diagnostic problem) {
        return problem.code().startsWith(Code.POLICY + ".");
    }

    /** As the options ask; or in every environment, where the manifests read their variables and are sound only there. */
    Pair load(Optional<String> toEnv, boolean allEnvironments) {
        Pair asked = load(options.env(), toEnv.or(options::env), allEnvironments);
        if (allEnvironments
                || asked.errors() == 0
                || options.env().isPresent()
                || newPaths.contains("-")
                || oldPaths.contains("-")
                || environmentsOf(project).isEmpty()) {
            return asked;
        }
        Pair inEvery = load(Optional.empty(), Optional.empty(), true);
        boolean isBetter = inEvery.faults() == asked.faults()
                ? inEvery.errors() < asked.errors()
                : inEvery.faults() < asked.faults();
        return isBetter ? inEvery : asked;
    }

    Pair loadIn(String env) {
        return load(Optional.of(env), Optional.of(env), false);
    }

    static Set<String> environmentsOf(Project side) {
        return new TreeSet<>(new EnvironmentStore(side.root().resolve(EnvironmentStore.FOLDER)).names());
    }

    private Pair load(Optional<String> oldEnv, Optional<String> newEnv, boolean inEvery) {
        return new Pair(read(oldPaths, oldEnv, inEvery, true), read(newPaths, newEnv, inEvery, false), inEvery);
    }

    private Side read(List<String> paths, Optional<String> env, boolean inEvery, boolean isOld) {
        Diagnostics found = new Diagnostics();
        if (paths.isEmpty()) {
            return new Side(new Graph(List.of(), host.kinds(), found), List.of());
        }
        Project own = Project.of(paths, Optional.of(project.name()), found);
        ProjectLoader loader = host.loader(found)
                .inEnvironment(env)
                .inEveryEnvironment(inEvery)
                .toleratingClashes(isOld)
                .inCopy(snapshot.filter(any -> isOld).map(GitSnapshot::copy))
                .withLockPolicy(options.lockPolicy(LockPolicy.TOLERATE), false);
        if (isOld && snapshot.isEmpty() && !own.hasSettingsFile(SourceFiles.DISK)) {
            loader.borrowingBlueprintsOf(project);
            own = withVariablesOfProject(own);
        }
        // The old side may be older than the environment, or lie outside the project.
        boolean borrows = inEvery
                ? environmentsOf(own).isEmpty() && !environmentsOf(project).isEmpty()
                : env.isPresent() && !loader.environments(own).exists(env.get());
        Graph graph = loader.withLibraryOf(own)
                .load(borrows ? project : own, paths, host.in())
                .graph();
        return new Side(
                graph,
                found.sorted().stream()
                        .filter(problem -> !problem.code().equals(Code.NO_INPUT.toString()))
                        .toList());
    }

    /** The project's blueprints read them. Its other settings have paths, which mean nothing in another folder. */
    private Project withVariablesOfProject(Project outside) {
        return new Project(
                outside.name(),
                outside.root(),
                outside.whole(),
                new Settings(
                        ProjectSettings.getDefaultInstance(), project.settings().document()));
    }
}
