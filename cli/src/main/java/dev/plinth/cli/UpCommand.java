package dev.plinth.cli;

import dev.plinth.core.input.Sources;
import dev.plinth.core.project.Graph;
import dev.plinth.core.version.LockPolicy;
import dev.plinth.deploy.Author;
import dev.plinth.deploy.Deployer;
import dev.plinth.deploy.DeploymentPlan;
import dev.plinth.deploy.SavedPlan;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code plinth up}. */
@Command(
        name = "up",
        description = {
            "Deploy manifests in order, one stack each.",
            "It validates all of them, previews each, refuses destructive changes, shows the rest and asks. A failed stack skips its dependents; the others finish."
        })
final class UpCommand extends StackCommand {
    @Option(
            names = {"-y", "--yes"},
            description = "Do not ask. This does not allow a destructive change.")
    private boolean yes;

    @Option(
            names = "--allow-replace",
            paramLabel = "KIND/NAME[@ENV][:RESOURCE]",
            split = ",",
            description =
                    "Let this stack's resources be replaced or deleted; with :RESOURCE, only that resource, object or field.")
    private List<String> allowReplace = List.of();

    @Option(names = "--prune", description = "Destroy the project's stacks whose manifests were removed or renamed.")
    private boolean prune;

    @Option(
            names = "--refresh",
            description = "Compare with what the providers report now, and put back what was changed by hand.")
    private boolean refresh;

    @Option(
            names = "--plan",
            paramLabel = "FILE",
            description =
                    "Apply what `preview --out` saved, without asking. If anything differs from it, change nothing.")
    private @Nullable String planFile;

    @Mixin
    private ChangedSince changedSince = new ChangedSince();

    private Optional<SavedPlan> saved = Optional.empty();

    @Override
    boolean checksPolicies() {
        return true;
    }

    @Override
    LockPolicy lockPolicy() {
        return LockPolicy.RESOLVE;
    }

    @Override
    void prepare() {
        saved = Optional.ofNullable(planFile)
                .flatMap(file -> Sources.read(file, problems))
                .flatMap(source -> SavedPlan.read(source, problems));
    }

    @Override
    Optional<List<String>> selection(Graph graph) throws IOException {
        changedSince.choose(this, graph);
        saved.ifPresent(plan -> plan.checkInput(project().name(), graph, problems));
        return changedSince
                .narrow(super.selection(graph), graph)
                .or(() -> saved.flatMap(plan -> plan.scope().only()));
    }

    @Override
    Result run(Deployer deployer, Graph graph) throws IOException {
        boolean refreshes =
                refresh || saved.filter(plan -> plan.scope().refresh()).isPresent();
        boolean prunes = prune || saved.filter(plan -> plan.scope().prune()).isPresent();
        if (prunes) {
            checkMayPrune(deployer);
        }
        DeploymentPlan plan = saved.map(approved -> deployer.planUp(allowReplace, refreshes, prunes, approved))
                .orElseGet(() -> deployer.planUp(allowReplace, refreshes, prunes));
        if (failed() || !plan.applicable()) {
            return unchanged(plan, StackReports.steps(plan.previews()));
        }
        boolean changes = !plan.removals().isEmpty()
                || plan.previews().stream().anyMatch(preview -> !preview.steps().isEmpty());
        if (changes && !confirm(plan, "Apply these changes?", yes || saved.isPresent())) {
            return unchanged(plan, "");
        }
        return changedSince.addTo(
                results(deployer.apply(plan, Author.of(project().root(), host().environment()))));
    }

    private Result unchanged(DeploymentPlan plan, String text) {
        clearProgress();
        host().err().println("Nothing was changed.");
        return changedSince.addTo(new Result(text, results(plan.previews()).members(), false));
    }
}
