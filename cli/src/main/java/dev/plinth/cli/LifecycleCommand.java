package dev.plinth.cli;

import com.google.common.collect.Sets;
import dev.plinth.core.diagnostic.Refusal;
import dev.plinth.core.project.Graph;
import dev.plinth.core.syntax.Json;
import dev.plinth.core.version.LockPolicy;
import dev.plinth.deploy.Deployer;
import dev.plinth.deploy.DeploymentPlan;
import dev.plinth.deploy.Lifecycle;
import dev.plinth.deploy.StackSelector;
import java.io.IOException;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Collectors;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code plinth lifecycle}. */
@Command(
        name = "lifecycle",
        description = {
            "Prove manifests against their providers: create them, preview, refresh, update and destroy them, and ask the service whether anything is left.",
            "It works in stacks of its own. Without --create-real-resources, it uses only the sandbox or services on this machine."
        })
final class LifecycleCommand extends StackCommand {
    private static final String REAL = "--create-real-resources";

    @Option(
            names = REAL,
            description = "Let it create, change and delete these manifests' resources in your own account or cluster,"
                    + " which may cost money. It lists them first.")
    private boolean real;

    @Option(
            names = "--update",
            paramLabel = "PATH",
            description =
                    "The same manifests after an edit. By default the update adds a label, a description or a tag.")
    private List<String> update = List.of();

    @Option(
            names = {"-y", "--yes"},
            description = "Do not ask.")
    private boolean yes;

    @Override
    boolean checksPolicies() {
        return true;
    }

    @Override
    LockPolicy lockPolicy() {
        return LockPolicy.RESOLVE;
    }

    @Override
    Result run(Deployer deployer, Graph graph) throws IOException {
        Lifecycle lifecycle = new Lifecycle(deployer, updated(graph));
        if (!real) {
            lifecycle.stayOnThisMachine(
                    "Pass " + REAL + " to use your own account or cluster, or --sandbox to rehearse.");
        }
        DeploymentPlan creation = lifecycle.planCreation();
        if (failed() || !creation.applicable()) {
            clearProgress();
            host().err().println("Nothing was created.");
            return new Result("", Json.object("checks", List.of()), false);
        }
        ask(StackReports.steps(creation.previews()), "Create all of this, change it, and delete it again?", yes);
        String cleanUp = "plinth destroy --project " + lifecycle.projectName() + ", with the same paths and options";
        host().err()
                .println("The stacks are those of the project " + lifecycle.projectName()
                        + ". After an interruption, run " + cleanUp + ".");
        List<Lifecycle.Check> checks = lifecycle.run(creation);
        clearProgress();
        if (lifecycle.hasLeftStacks()) {
            host().err().println("Some stacks are left. To remove them, run " + cleanUp + ".");
        }
        return new Result(
                Table.render(checks.stream()
                        .map(check -> List.of(check.verdict().toString(), check.step(), check.detail()))
                        .toList()),
                Json.object(
                        "checks",
                        checks.stream()
                                .map(check -> Json.object(
                                        "step", check.step(), "status", check.verdict(), "detail", check.detail()))
                                .toList()),
                checks.stream().noneMatch(check -> check.verdict() == Lifecycle.Verdict.FAILED));
    }

    private Graph updated(Graph graph) {
        if (update.isEmpty()) {
            return Lifecycle.harmlesslyEdited(graph, host().kinds());
        }
        Graph edited = read(update);
        Function<Graph, Set<String>> stacks = manifests ->
                manifests.order().stream().map(StackSelector::fullNameOf).collect(Collectors.toSet());
        Set<String> unmatched = new TreeSet<>(Sets.symmetricDifference(stacks.apply(edited), stacks.apply(graph)));
        if (!failed() && !unmatched.isEmpty()) {
            throw new Refusal(
                    "--update must give the same manifests, but only one side has " + String.join(", ", unmatched));
        }
        return edited;
    }
}
