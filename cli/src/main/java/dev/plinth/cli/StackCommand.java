package dev.plinth.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.plinth.core.diagnostic.Refusal;
import dev.plinth.core.project.Graph;
import dev.plinth.core.syntax.Json;
import dev.plinth.deploy.Deployer;
import dev.plinth.deploy.DeploymentPlan;
import dev.plinth.deploy.RunContext;
import dev.plinth.deploy.StackResult;
import dev.plinth.deploy.backend.Backend;
import dev.plinth.runtime.sandbox.Sandbox;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** A command that works on the deployed stacks of manifests. */
abstract class StackCommand extends ManifestCommand {
    @Option(
            names = "--sandbox",
            description = "Rehearse with simulated providers and separate state. Needs no account.")
    private boolean sandbox;

    @Option(
            names = "--only",
            paramLabel = "KIND/NAME",
            split = ",",
            description = "Work on these stacks only. A name alone will do where it is unique.")
    private List<String> only = List.of();

    @Option(
            names = "--parallel",
            paramLabel = "N",
            description = "How many stacks to work on at once. Default: ${DEFAULT-VALUE}.")
    private int parallel = 4;

    @Option(
            names = "--accept-target",
            paramLabel = "KIND/NAME",
            split = ",",
            description =
                    "This stack's account, team or cluster is the one that it was deployed to, although it looks like another.")
    private List<String> acceptTarget = List.of();

    @Option(
            names = {"-v", "--verbose"},
            description = "Print each line of the engine too.")
    private boolean verbose;

    private @Nullable Deployer deployer;
    private @Nullable LiveProgress live;

    /** Runs once every manifest is valid and the backend is known. */
    abstract Result run(Deployer deployer, Graph graph) throws IOException;

    /** The names of the stacks to work on; absent for all. */
    Optional<List<String>> selection(Graph graph) throws IOException {
        return Optional.of(only).filter(names -> !names.isEmpty());
    }

    /** Runs before the manifests are read. */
    void prepare() throws IOException {}

    @Override
    boolean checksPolicies() {
        return false;
    }

    @Override
    final boolean takesStackConfig() {
        return false;
    }

    @Override
    final Result run() throws IOException {
        if (parallel < 1) {
            throw wrongUsage("--parallel must be at least 1.");
        }
        prepare();
        Graph graph = read();
        Optional<List<String>> selected = failed() ? Optional.empty() : selection(graph);
        if (failed()) {
            return results(List.of());
        }
        try (Sandbox simulated = sandbox ? host().startSandbox() : null) {
            Optional<Backend> backend =
                    simulated != null ? Optional.of(host().backend(simulated)) : host().backend(project(), problems);
            live = host().isTerminal(2)
                            && !verbose
                            && !"dumb".equals(host().environment().get("TERM"))
                    ? new LiveProgress(host().err())
                    : null;
            RunContext context = new RunContext(
                    selected,
                    parallel,
                    live != null ? live : new PrintedProgress(host().err(), verbose),
                    host().cancellation(),
                    problems);
            try (Deployer opened = backend.flatMap(chosen ->
                            Deployer.open(project(), graph, chosen, host().providers(), acceptTarget, context))
                    .orElse(null)) {
                deployer = opened;
                return opened == null || failed() ? results(List.of()) : run(opened, graph);
            } finally {
                clearProgress();
            }
        }
    }

    /** Call this before printing anything else. */
    final void clearProgress() {
        if (live != null) {
            live.clear();
        }
    }

    /** Refuses a removal of stacks whose manifests may only be out of sight. */
    final void checkMayPrune(Deployer opened) {
        if (!opened.seesWholeProject()) {
            throw wrongUsage(
                    "--prune needs the project's whole folder, and no --only or --changed-since: otherwise a manifest may just be out of sight.");
        }
        if (!project().isRootCertain()) {
            throw wrongUsage(
                    "--prune with --project needs a plinth.yaml at the top of the project: otherwise this folder may be just a part of it.");
        }
    }

    /** With those of the stacks that were set aside. */
    final Result results(List<StackResult> worked) {
        List<StackResult> results = new ArrayList<>(worked);
        if (deployer != null) {
            results.addAll(deployer.setAside());
        }
        return new Result(
                StackReports.summary(results),
                Json.object("results", results.stream().map(StackResult::toData).toList()),
                results.stream().allMatch(StackResult::succeeded));
    }

    /** Shows what is about to happen, and asks unless {@code yes}. Says whether the plan still holds after the answer. */
    final boolean confirm(DeploymentPlan plan, String question, boolean yes) throws IOException {
        ask(StackReports.steps(plan.previews()) + StackReports.steps(plan.removalPreviews()), question, yes);
        return yes || requireNonNull(deployer).stillHolds(plan);
    }

    final void ask(String changes, String question, boolean yes) throws IOException {
        clearProgress();
        showWarnings();
        PrintWriter shown = format == Format.TEXT ? host().out() : host().err();
        shown.println(changes);
        shown.flush();
        if (yes) {
            return;
        }
        if (!host().isTerminal(0)) {
            throw new Refusal("nothing was changed: there is no terminal to ask on, so pass --yes");
        }
        host().err().print(question + " Type yes to go on: ");
        host().err().flush();
        String answer = new BufferedReader(new InputStreamReader(host().in(), UTF_8)).readLine();
        if (answer == null || !answer.strip().equalsIgnoreCase("yes")) {
            throw new Refusal("nothing was changed, as you wished");
        }
    }
}
