package dev.plinth.runtime.policytest;

import dev.plinth.core.diagnostic.Code;
import dev.plinth.core.diagnostic.Diagnostics;
import dev.plinth.core.input.InputFiles;
import dev.plinth.core.input.SourceFiles;
import dev.plinth.core.load.OpenProject;
import dev.plinth.core.load.ProjectLoader;
import dev.plinth.core.load.environments.Environments;
import dev.plinth.core.policy.PolicyRule;
import dev.plinth.core.policy.Verdict;
import dev.plinth.core.project.Project;
import dev.plinth.core.schema.FieldPath;
import dev.plinth.core.source.Source;
import dev.plinth.core.source.Span;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Runs the examples of the rules in some files and folders. Use an instance for one run. */
public final class PolicyTests {
    /** {@code verdict} is absent where the example itself has an error. */
    public record Outcome(Example example, Optional<Verdict> verdict, boolean passed) {}

    /** A rule, with what became of each of its examples. */
    public record Tested(PolicyRule rule, List<Outcome> outcomes) {}

    private final ProjectLoader loader;
    private final Diagnostics problems;

    /** The loader reports to {@code problems} too. */
    public PolicyTests(ProjectLoader loader, Diagnostics problems) {
        this.loader = loader;
        this.problems = problems;
    }

    public List<Tested> run(List<String> paths) throws IOException {
        var unused = InputFiles.expand(paths, SourceFiles.DISK, problems);
        if (problems.hasErrors()) {
            return List.of();
        }
        List<Tested> tested = new ArrayList<>();
        for (List<String> group : byProject(paths)) {
            tested.addAll(runInOneProject(group));
        }
        return tested;
    }

    /** Those with no plinth.yaml stay together, so that one may hold the blueprints for another. */
    private Collection<List<String>> byProject(List<String> paths) {
        Map<Optional<Path>, List<String>> groups = new LinkedHashMap<>();
        for (String path : paths) {
            Optional<Path> root = Optional.of(Project.of(List.of(path), Optional.empty(), new Diagnostics()))
                    .filter(project -> project.hasSettingsFile(SourceFiles.DISK))
                    .map(Project::root);
            groups.computeIfAbsent(root, any -> new ArrayList<>()).add(path);
        }
        return groups.values();
    }

    private List<Tested> runInOneProject(List<String> paths) throws IOException {
        int errors = problems.errorCount();
        OpenProject open = loader.open(loader.project(paths, Optional.empty()), paths, List.of(), problems);
        List<PolicyRule> rules = open.readable()
                ? open.policies(Environments.none(), Optional::empty, problems).rules()
                : List.of();
        List<Tested> tested = new ArrayList<>();
        for (PolicyRule rule : rules) {
            if (isGiven(rule.written().span().source(), paths, open)) {
                warnOfGaps(rule);
                tested.add(new Tested(
                        rule,
                        Example.of(rule).stream()
                                .map(example -> new ExampleRun(example, open.kinds(), problems).run())
                                .toList()));
            }
        }
        if (tested.isEmpty() && problems.errorCount() == errors) {
            problems.error(
                    Code.NO_INPUT,
                    Span.ofFile(paths.get(0)),
                    "",
                    "no policy was found, so nothing was tested",
                    rules.isEmpty()
                            ? "A policy is a document with kind: Policy."
                            : "The project's policies are elsewhere, such as in "
                                    + rules.get(0).written().span().file() + ". Give that file or its folder.");
        }
        return tested;
    }

    /** A library may lie inside the project, and is still not given with it. */
    private static boolean isGiven(Source file, List<String> paths, OpenProject open) throws IOException {
        boolean shared = open.library().policies().stream()
                .anyMatch(policy ->
                        policy.shared() && policy.document().span().source().equals(file));
        for (String path : paths) {
            Path given = Path.of(path).toRealPath();
            boolean holds =
                    Path.of(file.name()).normalize().startsWith(Path.of(path).normalize())
                            || Path.of(file.name()).toRealPath().startsWith(given);
            boolean isWholeProject = open.project().root().startsWith(given);
            if (isWholeProject ? !shared : holds) {
                return true;
            }
        }
        return false;
    }

    /** With examples of one sort only, a rule that always gives that verdict would look tested. */
    private void warnOfGaps(PolicyRule rule) {
        List<String> lacking = Stream.of(Verdict.PASS, Verdict.FAIL)
                .filter(verdict -> Example.of(rule).stream().noneMatch(example -> example.expected() == verdict))
                .map(Verdict::toString)
                .toList();
        if (!lacking.isEmpty()) {
            problems.warning(
                    Code.POLICY_TEST,
                    FieldPath.ROOT.key("id").locate(rule.written()).span(),
                    "",
                    "the rule " + rule.name() + " has no example that expects " + String.join(" or ", lacking),
                    "Add one under tests, starting with expect: " + lacking.get(0) + ".");
        }
    }
}
