package dev.plinth.cli;

import dev.plinth.core.project.Graph;
import dev.plinth.deploy.Author;
import dev.plinth.deploy.Deployer;
import dev.plinth.deploy.DeploymentPlan;
import java.io.IOException;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code plinth destroy}. */
@Command(
        name = "destroy",
        description = "Delete the manifests' stacks, dependents first. It refuses to pull a stack from under another.")
final class DestroyCommand extends StackCommand {
    @Option(
            names = {"-y", "--yes"},
            description = "Do not ask.")
    private boolean yes;

    @Override
    Result run(Deployer deployer, Graph graph) throws IOException {
        checkResourceTypes(graph);
        DeploymentPlan plan = deployer.planDestroy();
        if (failed() || (plan.removals().isEmpty() && !deployer.setAside().isEmpty())) {
            return results(List.of());
        }
        if (plan.removals().isEmpty()) {
            return new Result("Nothing is deployed.\n", "results", List.of());
        }
        return results(confirm(plan, "Delete all of this?", yes) ? deployer.apply(plan, Author.UNKNOWN) : List.of());
    }
}
