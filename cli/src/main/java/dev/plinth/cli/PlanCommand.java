package dev.plinth.cli;

import static java.util.stream.Collectors.joining;

import dev.plinth.core.diagnostic.UrlLogins;
import dev.plinth.core.load.LoadedProject;
import dev.plinth.core.version.LockPolicy;
import dev.plinth.runtime.Planner;
import dev.plinth.runtime.PlatformProgram;
import dev.plinth.runtime.plan.Plan;
import java.io.IOException;
import java.util.List;
import java.util.stream.IntStream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** {@code plinth plan}. */
@Command(
        name = "plan",
        description =
                "Run each manifest's module and show what it would create. Needs no Pulumi, credentials or network.")
final class PlanCommand extends ManifestCommand {
    @Mixin
    private ChangedSince changedSince = new ChangedSince();

    @Override
    LockPolicy lockPolicy() {
        return LockPolicy.FROZEN;
    }

    @Override
    Result run() throws IOException {
        LoadedProject loaded = load();
        if (changedSince.isGiven() && loaded.platform().isPresent()) {
            throw wrongUsage(ChangedSince.NOT_FOR_STACK_FILES);
        }
        // The valid manifests are planned even beside invalid ones, so that one run shows every error.
        List<Plan> planned = loaded.platform()
                .map(config -> PlatformProgram.planChecked(config, host().providers(), problems))
                .orElseGet(() -> Planner.planChecked(loaded.graph(), host().providers(), problems));
        if (!failed()) {
            changedSince.choose(this, loaded.graph());
        }
        // All are planned, since a chosen one may read from the others. With no error, each manifest has its plan.
        List<Plan> plans = failed()
                ? List.of()
                : IntStream.range(0, planned.size())
                        .filter(i -> !changedSince.isGiven()
                                || changedSince.includes(loaded.graph().order().get(i)))
                        .mapToObj(planned::get)
                        .toList();
        return changedSince.addTo(new Result(
                plans.stream().map(PlanTree::render).collect(joining("\n")),
                "stacks",
                plans.stream().map(Plan::toData).map(UrlLogins::maskAll).toList()));
    }
}
