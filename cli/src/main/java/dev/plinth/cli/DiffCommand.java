package dev.plinth.cli;

import com.google.common.collect.Sets;
import dev.plinth.core.change.ProjectDiff;
import dev.plinth.core.diagnostic.Code;
import dev.plinth.core.diagnostic.Diagnostic;
import dev.plinth.core.diagnostic.Diagnostics;
import dev.plinth.core.diagnostic.Refusal;
import dev.plinth.core.environment.EnvironmentStore;
import dev.plinth.core.load.environments.Environment;
import dev.plinth.core.manifest.FormerName;
import dev.plinth.core.manifest.Manifest;
import dev.plinth.core.project.Change;
import dev.plinth.core.project.Graph;
import dev.plinth.core.project.Project;
import dev.plinth.core.project.Settings;
import dev.plinth.core.schema.FieldPath;
import dev.plinth.core.source.Source;
import dev.plinth.core.source.Span;
import dev.plinth.core.version.LockPolicy;
import dev.plinth.runtime.engine.TemporaryFolder;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code plinth diff}. */
@Command(
        name = "diff",
        description = "Compare two versions of manifests, offline. Fails if a change replaces or deletes something.",
        customSynopsis = {
            "plinth diff [OPTIONS] OLD NEW",
            "       plinth diff [OPTIONS] --git REV [PATH...]",
            "       plinth diff [OPTIONS] --env OLD --to-env NEW [PATH...]"
        })
final class DiffCommand extends ReportingCommand {
    @Parameters(paramLabel = "PATH", description = "Files or folders.")
    private List<String> paths = List.of();

    @Option(
            names = "--git",
            paramLabel = "REV",
            description = "Compare the paths (default: .) with what they were in this commit.")
    private @Nullable String revision;

    @Mixin
    private ProjectOptions options;

    @Option(
            names = "--to-env",
            paramLabel = "NAME",
            description = "Compare the paths (default: .) in --env with the same paths in this environment.")
    private @Nullable String toEnv;

    @Mixin
    private AllEnvironments allEnvironments = new AllEnvironments();

    private boolean everyEnvironment;

    private Project project = new Project("", Path.of(""), false, Settings.NONE);

    private final ChangeList changes = new ChangeList();

    /** What the manifests' own environments have shown, which no other need repeat. */
    private final Set<Object> reported = new HashSet<>();

    /** One version of the project. {@code rename} gives the name under which the user knows one of its files. */
    private record Side(List<String> paths, UnaryOperator<String> rename) {}

    @Override
    Optional<String> markdownTitle() {
        return Optional.of("Plinth diff");
    }

    @Override
    Result run() throws IOException {
        boolean onePath = revision != null || toEnv != null;
        if (onePath ? toEnv != null && options.env().isEmpty() : paths.size() != 2) {
            throw wrongUsage("Give OLD and NEW, or --git REV, or both --env and --to-env.");
        }
        if (allEnvironments.isGiven() && options.env().isPresent()) {
            throw wrongUsage(AllEnvironments.NOT_WITH_ENV);
        }
        List<String> current = onePath ? (paths.isEmpty() ? List.of(".") : paths) : paths.subList(1, 2);
        // Both sides are one project, whatever their folders are called.
        project = options.project(current, new Diagnostics());
        if (revision == null) {
            compare(new Side(onePath ? current : paths.subList(0, 1), UnaryOperator.identity()), current);
        } else {
            try (TemporaryFolder folder = new TemporaryFolder()) {
                GitSnapshot snapshot = new GitSnapshot(revision, current, folder.path());
                List<String> remaining =
                        current.stream().filter(path -> new File(path).exists()).toList();
                if (remaining.isEmpty() && snapshot.paths().isEmpty()) {
                    throw new Refusal(String.join(", ", current) + " exists neither here nor in " + revision);
                }
                compare(new Side(snapshot.paths(), snapshot::describe), remaining);
            }
        }
        return new Result(
                changes.data().isEmpty() && !failed() ? "No changes.\n" : changes.text(), "changes", changes.data());
    }

    /** Manifests that read their environments' variables are sound only there. */
    private boolean needsEnvironments(Side old, List<String> current) {
        if (options.env().isPresent()
                || current.contains("-")
                || old.paths().contains("-")
                || environmentsOf(project).isEmpty()) {
            return false;
        }
        int outside = errorsIn(old, current, false);
        return outside > 0 && errorsIn(old, current, true) < outside;
    }

    private int errorsIn(Side old, List<String> current, boolean inEvery) {
        Diagnostics found = new Diagnostics();
        var unusedOld = read(old.paths(), Optional.empty(), inEvery, true, found);
        var unusedNew = read(current, Optional.empty(), inEvery, false, found);
        return found.errorCount();
    }

    private void compare(Side old, List<String> current) {
        everyEnvironment = allEnvironments.isGiven() || needsEnvironments(old, current);

        Diagnostics oldProblems = new Diagnostics();
        List<Manifest> before =
                read(old.paths(), options.env(), true, oldProblems).asGiven();
        reportErrors(oldProblems, old.rename());
        Graph after = read(current, Optional.ofNullable(toEnv).or(options::env), false, problems);
        if (oldProblems.hasErrors()) {
            return;
        }
        // A manifest with an error would look new or gone, so then only the other files' hazards are reported.
        boolean isWhole = !problems.hasErrors();
        ProjectDiff diff = diff(before, after, problems);
        if (everyEnvironment) {
            diff.refusalsByEnvironment().forEach((env, refusal) -> problems.add(refusal.in(env)));
        } else {
            diff.refusals().forEach(problems::add);
            reported.addAll(diff.refusals());
        }
        if (!isWhole) {
            return;
        }
        diff.entries().forEach(entry -> {
            changes.add(entry, everyEnvironment ? " (" + entry.manifest().env() + ")" : "");
            reported.add(identity(entry));
        });
        diff.gone().forEach(gone -> refuseRemoval(diff, gone, current, everyEnvironment));
        if (!old.paths().isEmpty() && !current.isEmpty()) {
            Project earlier = options.project(old.paths(), new Diagnostics());
            checkName(earlier, after);
            if (options.env().isEmpty() && !everyEnvironment) {
                Sets.union(environmentsOf(earlier), environmentsOf(project))
                        .forEach(env -> compareIn(env, old, current));
            }
        }
    }

    private void refuseRemoval(ProjectDiff diff, Manifest gone, List<String> current, boolean namingEnvironment) {
        Diagnostic refusal = Diagnostic.error(
                Code.DESTRUCTIVE_CHANGE,
                revision == null
                        ? gone.spanOf(FieldPath.ROOT)
                        : Span.ofFile(current.isEmpty() ? paths.get(0) : current.get(0)),
                "",
                gone.id() + " is gone, so `plinth up --prune` would delete its stack",
                diff.renameHint(gone)
                        .orElse(
                                "A rename needs metadata.movedFrom, and another environment is another stack. To keep the resources, run `plinth forget` first."));
        problems.add(namingEnvironment ? refusal.in(gone.env()) : refusal);
    }

    /** Two folders may have any names, so there only a name in plinth.yaml counts. */
    private void checkName(Project earlier, Graph after) {
        boolean allMove = after.asGiven().stream()
                .allMatch(manifest ->
                        FormerName.of(manifest).flatMap(FormerName::project).equals(Optional.of(earlier.name())));
        boolean named =
                revision != null || !earlier.settings().values().getName().isEmpty();
        if (named
                && !allMove
                && !earlier.name().equals(project.name())
                && (revision != null
                        || project.whole()
                        || !project.settings().values().getName().isEmpty())) {
            problems.error(
                    Code.DESTRUCTIVE_CHANGE,
                    project.settings().values().getName().isEmpty()
                            ? Span.ofFile(Project.shown(project.root())
                                    .resolve("plinth.yaml")
                                    .toString())
                            : project.settings().spanOf("name"),
                    "name",
                    "the project was renamed from " + earlier.name() + " to " + project.name()
                            + ", so every stack would be created a second time",
                    "Keep the old name, or give each manifest metadata.movedFrom: " + earlier.name() + "/NAME.");
        }
    }

    /** Adds what differs only in this one of the project's environments. */
    private void compareIn(String env, Side old, List<String> current) {
        Diagnostics found = new Diagnostics();
        if (!host().loader(found).environments(project).exists(env)) {
            problems.warning(
                    Code.ORPHANED_STACK,
                    Span.ofFile(current.get(0)),
                    "",
                    "the environment " + env + " is gone, so it is not compared",
                    "Destroy its stacks before you remove it.");
            return;
        }
        if (host().loader(new Diagnostics())
                .environments(project)
                .named(env)
                .filter(Environment::isAbstract)
                .isPresent()) {
            return;
        }
        Diagnostics oldProblems = new Diagnostics();
        List<Manifest> before =
                read(old.paths(), Optional.of(env), true, oldProblems).asGiven();
        ProjectDiff diff = diff(before, read(current, Optional.of(env), false, found), found);
        found.sorted().stream()
                .filter(problem -> problem.isError() && !problem.code().equals(Code.WRONG_ENVIRONMENT.toString()))
                .findFirst()
                .ifPresent(error -> problems.warning(
                        Code.UNSEEN_CHANGE,
                        error.span(),
                        error.path(),
                        "not all of the environment " + env + " is compared: " + error.message(),
                        "`plinth validate --env " + env + "` shows its errors."));
        // A manifest with an error would look new or gone.
        boolean isWhole = Stream.of(found, oldProblems)
                .flatMap(side -> side.sorted().stream())
                .noneMatch(problem -> problem.isError() && !problem.code().equals(Code.WRONG_ENVIRONMENT.toString()));
        diff.entries().stream()
                .filter(entry -> (isWhole || !entry.change().path().isEmpty()) && !reported.contains(identity(entry)))
                .forEach(entry -> {
                    changes.add(entry, " (" + env + ")");
                    if (diff.gone().contains(entry.manifest())) {
                        refuseRemoval(diff, entry.manifest(), current, true);
                    }
                });
        diff.refusals().stream()
                .filter(refusal -> reported.stream()
                        .noneMatch(known -> known instanceof Diagnostic other
                                && other.message().equals(refusal.message())
                                && other.span().toString().equals(refusal.span().toString())))
                .forEach(refusal -> problems.add(refusal.in(env)));
    }

    private Set<String> environmentsOf(Project side) {
        return new TreeSet<>(new EnvironmentStore(side.root().resolve(EnvironmentStore.FOLDER)).names());
    }

    private ProjectDiff diff(List<Manifest> before, Graph after, Diagnostics found) {
        Set<Source> faulty = found.sorted().stream()
                .filter(Diagnostic::isError)
                .map(problem -> problem.span().shown().source())
                .collect(Collectors.toSet());
        return toEnv == null
                ? ProjectDiff.of(
                        before,
                        project.name(),
                        after,
                        manifest -> manifest.env() + "/" + manifest.id(),
                        faulty,
                        UnaryOperator.identity())
                : ProjectDiff.of(before, project.name(), after, Manifest::id, faulty, DiffCommand::betweenEnvironments);
    }

    /** Two environments are meant to deploy to different places. */
    private static List<Change> betweenEnvironments(List<Change> changes) {
        return changes.stream()
                .filter(change -> !change.path().equals("metadata.env"))
                .map(change -> change.path().startsWith("environment.")
                        ? new Change(change.path(), Change.Action.UPDATE, change.detail(), Optional.empty())
                        : change)
                .toList();
    }

    /** The old side's warnings no longer matter. */
    private void reportErrors(Diagnostics found, UnaryOperator<String> rename) {
        Map<Source, Source> renamed = new HashMap<>();
        for (Diagnostic problem : found.sorted()) {
            Span span = problem.span().shown();
            if (problem.isError()) {
                Source source = renamed.computeIfAbsent(
                        span.source(), original -> original.renamed(rename.apply(original.name())));
                problems.add(problem.at(new Span(source, span.start(), span.end())));
            }
        }
    }

    /** Either side may be empty. */
    private Graph read(List<String> side, Optional<String> env, boolean isOld, Diagnostics sink) {
        return read(side, env, everyEnvironment, isOld, sink);
    }

    private Graph read(List<String> side, Optional<String> env, boolean inEvery, boolean isOld, Diagnostics sink) {
        if (side.isEmpty()) {
            return new Graph(List.of(), host().kinds(), sink);
        }
        Diagnostics found = new Diagnostics();
        Project own = Project.of(side, Optional.of(project.name()), found);
        // The old side may be older than the environment, or lie outside the project.
        boolean borrows = inEvery
                ? environmentsOf(own).isEmpty() && !environmentsOf(project).isEmpty()
                : env.isPresent() && !host().loader(found).environments(own).exists(env.get());
        Graph manifests = host().loader(found)
                .inEnvironment(env)
                .inEveryEnvironment(inEvery)
                .toleratingClashes(isOld)
                .withLibraryOf(own)
                .withLockPolicy(options.lockPolicy(LockPolicy.TOLERATE), false)
                .load(borrows ? project : own, side, host().in())
                .graph();
        found.sorted().stream()
                .filter(problem -> !problem.code().equals(Code.NO_INPUT.toString()))
                .forEach(sink::add);
        return manifests;
    }

    private static Object identity(ProjectDiff.Entry entry) {
        return List.of(entry.manifest().id(), entry.change());
    }
}
