package dev.plinth.cli;

import static java.util.stream.Collectors.joining;

import dev.plinth.core.blueprint.Blueprint;
import dev.plinth.core.diagnostic.TextReport;
import dev.plinth.core.load.LoadedProject;
import dev.plinth.core.manifest.Manifest;
import dev.plinth.core.project.Graph;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** {@code plinth validate}. */
@Command(name = "validate", description = "Check manifests and report every problem at once.")
final class ValidateCommand extends ManifestCommand {
    @Mixin
    private AllEnvironments allEnvironments = new AllEnvironments();

    @Override
    Result run() {
        LoadedProject loaded = load();
        Map<String, Long> byEnvironment = loaded.graph().order().stream()
                .collect(Collectors.groupingBy(Manifest::env, TreeMap::new, Collectors.counting()));
        String text = inEveryEnvironment()
                ? byEnvironment.entrySet().stream()
                        .map(env -> env.getKey() + ": " + valid(env.getValue().intValue()))
                        .collect(joining())
                : valid(loaded.graph().order().size())
                        + (loaded.absences() == 0
                                ? ""
                                : "Not checked: " + TextReport.count(loaded.absences(), "manifest")
                                        + " for other environments. --all-envs checks all.\n");
        return new Result(failed() ? "" : text + definitionsIn(loaded.graph()), Map.of(), true);
    }

    /** So that a policy which was not found does not pass for one that holds. */
    private static String definitionsIn(Graph graph) {
        long blueprints =
                graph.kinds().all().stream().filter(Blueprint.class::isInstance).count();
        int rules = graph.policies().rules().size();
        return blueprints + rules == 0
                ? ""
                : "The project has " + TextReport.count(blueprints, "blueprint") + " and "
                        + TextReport.count(rules, "policy rule") + ".\n";
    }

    private static String valid(int manifests) {
        return TextReport.count(manifests, "manifest") + (manifests == 1 ? " is" : " are") + " valid.\n";
    }

    @Override
    boolean inEveryEnvironment() {
        return allEnvironments.isGiven();
    }

    @Override
    boolean needsOnlyOutlines() {
        return true;
    }

    @Override
    boolean problemsAreResults() {
        return true;
    }
}
