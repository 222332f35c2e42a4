package dev.plinth.cli;

import dev.plinth.core.diagnostic.Refusal;
import dev.plinth.core.input.Sources;
import dev.plinth.core.project.Graph;
import dev.plinth.core.version.LockPolicy;
import dev.plinth.deploy.Deployer;
import dev.plinth.deploy.DeploymentPlan;
import dev.plinth.deploy.SavedPlan;
import dev.plinth.deploy.StackResult;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code plinth preview}. */
@Command(name = "preview", description = "Ask the Pulumi engine what `up` would change.")
final class PreviewCommand extends StackCommand {
    @Option(names = "--refresh", description = "Compare with what the providers report now, not with the stored state.")
    private boolean refresh;

    @Option(
            names = "--expect-no-changes",
            description = "Exit with 1 if anything would change. With --refresh, this is a drift check.")
    private boolean expectNoChanges;

    @Option(
            names = "--prune",
            description = "Show the removal of the stacks whose manifests are gone, as `up --prune` would do it.")
    private boolean prune;

    @Option(names = "--out", paramLabel = "FILE", description = "Save the plan for `up --plan`. It holds no secret.")
    private @Nullable Path out;

    @Mixin
    private ChangedSince changedSince = new ChangedSince();

    @Mixin
    private AllEnvironments allEnvironments = new AllEnvironments();

    private Optional<List<String>> selected = Optional.empty();

    @Override
    boolean checksPolicies() {
        return true;
    }

    @Override
    boolean inEveryEnvironment() {
        return allEnvironments.isGiven();
    }

    @Override
    LockPolicy lockPolicy() {
        return LockPolicy.RESOLVE;
    }

    @Override
    Optional<String> markdownTitle() {
        return Optional.of("Plinth preview");
    }

    @Override
    void prepare() throws IOException {
        if (out != null && inEveryEnvironment()) {
            throw wrongUsage("--out saves a plan for one run of `up`, so give it --env in place of --all-envs.");
        }
        save(SavedPlan.unfinished());
    }

    @Override
    Optional<List<String>> selection(Graph graph) throws IOException {
        changedSince.choose(this, graph);
        selected = changedSince.narrow(super.selection(graph), graph);
        return selected;
    }

    @Override
    Result run(Deployer deployer, Graph graph) throws IOException {
        if (prune) {
            checkMayPrune(deployer);
        }
        DeploymentPlan plan = deployer.preview(refresh, prune);
        List<StackResult> previews = Stream.concat(plan.previews().stream(), plan.removalPreviews().stream())
                .toList();
        Result result = results(previews);
        if (out != null && result.succeeded() && !failed()) {
            save(deployer.save(plan, new SavedPlan.Scope(selected, refresh, prune)));
        }
        boolean changes = previews.stream().anyMatch(preview -> !preview.steps().isEmpty());
        return changedSince.addTo(new Result(
                StackReports.steps(previews)
                        + result.text()
                        + (previews.isEmpty() && format == Format.MARKDOWN && !failed() ? "No changes.\n" : ""),
                result.members(),
                result.succeeded() && !(expectNoChanges && changes)));
    }

    /** A slip in the name must not overwrite a manifest. */
    private void save(String plan) {
        try {
            if (out != null && Files.isRegularFile(out) && Files.size(out) > 0 && !SavedPlan.isOne(Sources.text(out))) {
                throw new IOException("it holds something other than a plan");
            }
            if (out != null) {
                Files.writeString(out, plan);
            }
        } catch (IOException e) {
            throw new Refusal("the plan cannot be written to " + out + ": " + Sources.reason(e), e);
        }
    }
}
