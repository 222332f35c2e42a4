package dev.plinth.cli;

import dev.plinth.core.change.ProjectDiff;
import dev.plinth.core.diagnostic.Code;
import dev.plinth.core.diagnostic.Diagnostic;
import dev.plinth.core.diagnostic.Diagnostics;
import dev.plinth.core.diagnostic.Severity;
import dev.plinth.core.diagnostic.TextReport;
import dev.plinth.core.load.environments.Environment;
import dev.plinth.core.load.environments.Environments;
import dev.plinth.core.manifest.FormerName;
import dev.plinth.core.manifest.Manifest;
import dev.plinth.core.policy.Subject;
import dev.plinth.core.project.Change;
import dev.plinth.core.project.Graph;
import dev.plinth.core.project.Project;
import dev.plinth.core.schema.FieldPath;
import dev.plinth.core.source.Source;
import dev.plinth.core.source.Span;
import dev.plinth.deploy.StackSelector;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** One run of {@code plinth diff}: what differs between its sides, and which of that is refused. */
final class Comparison {
    private static final Pattern FIELD = Pattern.compile("(spec|metadata|environment)[.]|$");

    private final DiffSides sides;
    private final List<String> allowed;
    private final Project project;
    private final Optional<String> toEnv;
    private final Span place;
    private final Diagnostics problems;
    private final ChangeList changes = new ChangeList();

    /** What the manifests' own environments have shown, which no other need repeat. */
    private final Set<Object> reported = new HashSet<>();

    /** {@code place} is for a problem with something that the new side lacks. */
    Comparison(DiffSides sides, Optional<String> toEnv, List<String> allowed, Span place, Diagnostics problems) {
        this.allowed = allowed;
        this.sides = sides;
        this.project = sides.project();
        this.toEnv = toEnv;
        this.place = place;
        this.problems = problems;
    }

    ChangeList run(boolean allEnvironments) {
        DiffSides.Pair pair = sides.load(toEnv, allEnvironments);
        pair.after().problems().forEach(this::report);
        // The old side's warnings no longer matter. Both sides may have read one file.
        List<Diagnostic> oldErrors = pair.before().faults();
        sides.snapshot().map(snapshot -> snapshot.describe(oldErrors)).orElse(oldErrors).stream()
                .filter(error -> !reported.contains(identity(error)))
                .forEach(problems::add);
        if (oldErrors.isEmpty()) {
            compare(pair);
        }
        if (!changes.data().isEmpty()) {
            noteUnaskedRules(pair.after().graph());
        }
        return changes;
    }

    /** A reviewer must not take a diff with no violation for one that every rule has passed. */
    private void noteUnaskedRules(Graph after) {
        long unasked = after.policies().rules().stream()
                .filter(rule -> rule.sort() != Subject.Sort.MANIFEST
                        && toEnv.or(sides.options()::env).map(rule::holdsIn).orElse(true))
                .count();
        if (unasked > 0) {
            problems.add(new Diagnostic(
                    Severity.NOTE,
                    Code.POLICY.toString(),
                    place,
                    "",
                    "a diff does not ask the " + TextReport.count(unasked, "rule")
                            + " about resources and their changes",
                    "`plinth plan` asks those about resources, and `plinth preview` all."));
        }
    }

    private void compare(DiffSides.Pair pair) {
        boolean inEvery = pair.everyEnvironment();
        // A manifest with an error would look new or gone, so then only the other files' hazards are reported.
        boolean isWhole = pair.after().faults().isEmpty();
        ProjectDiff diff = diff(pair, isWhole);
        diff.refusalsByManifest()
                .forEach((manifest, refusal) ->
                        report(judged(manifest, inEvery ? refusal.in(manifest.env()) : refusal)));
        if (!isWhole) {
            return;
        }
        diff.entries().forEach(entry -> {
            changes.add(entry, inEvery ? " (" + entry.manifest().env() + ")" : "");
            reported.add(identity(entry));
        });
        diff.gone().forEach(gone -> refuseRemoval(diff, gone, inEvery));
        if (sides.newPaths().isEmpty()) {
            return;
        }
        Set<String> names = new LinkedHashSet<>();
        if (!sides.oldPaths().isEmpty()) {
            Project earlier = sides.options().project(sides.oldPaths(), new Diagnostics());
            checkName(earlier, pair.after().graph());
            names.addAll(DiffSides.environmentsOf(earlier));
        }
        names.addAll(DiffSides.environmentsOf(project));
        if (sides.options().env().isEmpty() && !inEvery && !names.isEmpty()) {
            Environments environments = sides.host().loader(new Diagnostics()).environments(project);
            names.forEach(env -> compareIn(env, environments));
        }
    }

    private void refuseRemoval(ProjectDiff diff, Manifest gone, boolean namingEnvironment) {
        Diagnostic refusal = Diagnostic.error(
                Code.DESTRUCTIVE_CHANGE,
                sides.snapshot().isEmpty() ? gone.spanOf(FieldPath.ROOT) : place,
                "",
                gone.id() + " is gone, so `plinth up --prune` would delete its stack",
                diff.renameHint(gone)
                        .orElse(
                                "A rename needs metadata.movedFrom, and another environment is another stack. To keep the resources, run `plinth forget` first."));
        problems.add(judged(gone, namingEnvironment ? refusal.in(gone.env()) : refusal));
    }

    /** A warning if it is allowed. A diff knows no resources, so of a permission's parts only a field narrows it. */
    private Diagnostic judged(Manifest manifest, Diagnostic refusal) {
        boolean isAllowed = allowed.stream()
                .map(entry -> entry.split(":", 2))
                .anyMatch(halves -> StackSelector.matches(halves[0], manifest)
                        && (halves.length == 1
                                || halves[1].equals(refusal.path())
                                || !FIELD.matcher(halves[1]).lookingAt()));
        return isAllowed ? refusal.asWarning() : refusal;
    }

    /** Two folders may have any names, so there only a name in plinth.yaml counts. */
    private void checkName(Project earlier, Graph after) {
        boolean allMove = after.asGiven().stream()
                .allMatch(manifest ->
                        FormerName.of(manifest).flatMap(FormerName::project).equals(Optional.of(earlier.name())));
        boolean named = sides.snapshot().isPresent()
                || !earlier.settings().values().getName().isEmpty();
        if (named
                && !allMove
                && !earlier.name().equals(project.name())
                && (sides.snapshot().isPresent()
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

    /** Adds what differs only in this one of the project's environments, and what its policies say only there. */
    private void compareIn(String env, Environments environments) {
        if (!environments.exists(env)) {
            problems.warning(
                    Code.ORPHANED_STACK,
                    place,
                    "",
                    "the environment " + env + " is gone, so it is not compared",
                    "Destroy its stacks before you remove it.");
            return;
        }
        if (environments.named(env).filter(Environment::isAbstract).isPresent()) {
            return;
        }
        DiffSides.Pair pair = sides.loadIn(env);
        Optional<Diagnostic> fault = firstFault(pair.after());
        fault.ifPresent(error -> problems.warning(
                Code.UNSEEN_CHANGE,
                error.span(),
                error.path(),
                "not all of the environment " + env + " is compared: " + error.message(),
                "`plinth validate --env " + env + "` shows its errors."));
        // A manifest with an error would look new or gone.
        boolean isWhole = fault.isEmpty() && firstFault(pair.before()).isEmpty();
        ProjectDiff diff = diff(pair, isWhole);
        diff.entries().stream()
                .filter(entry -> (isWhole || !entry.change().path().isEmpty()) && !reported.contains(identity(entry)))
                .forEach(entry -> {
                    changes.add(entry, " (" + env + ")");
                    if (diff.gone().contains(entry.manifest())) {
                        refuseRemoval(diff, entry.manifest(), true);
                    }
                });
        Stream.concat(
                        diff.refusalsByManifest().entries().stream()
                                .map(refusal -> judged(refusal.getKey(), refusal.getValue())),
                        pair.after().problems().stream().filter(DiffSides::isVerdict))
                .filter(problem -> !reported.contains(identity(problem)))
                .forEach(problem -> problems.add(problem.in(env)));
    }

    /** A manifest that names another environment is just not in this one. */
    private static Optional<Diagnostic> firstFault(DiffSides.Side side) {
        return side.faults().stream()
                .filter(error -> !error.code().equals(Code.WRONG_ENVIRONMENT.toString()))
                .findFirst();
    }

    private ProjectDiff diff(DiffSides.Pair pair, boolean isWhole) {
        Set<Source> faulty = pair.after().faults().stream()
                .map(problem -> problem.span().shown().source())
                .collect(Collectors.toSet());
        return ProjectDiff.of(
                pair.before().graph(),
                project.name(),
                pair.after().graph(),
                manifest -> toEnv.isEmpty() ? manifest.env() + "/" + manifest.id() : manifest.id(),
                faulty,
                isWhole,
                toEnv.isEmpty() ? UnaryOperator.identity() : Comparison::betweenEnvironments);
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

    private void report(Diagnostic problem) {
        problems.add(problem);
        reported.add(identity(problem));
    }

    /** Each load has sources of its own, so their spans are never equal. */
    private static Object identity(Diagnostic problem) {
        return List.of(problem.span().toString(), problem.severity(), problem.code(), problem.message());
    }

    private static Object identity(ProjectDiff.Entry entry) {
        return List.of(entry.manifest().id(), entry.change());
    }
}
