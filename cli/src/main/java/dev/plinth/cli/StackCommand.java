package dev.plinth.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.plinth.cli.deploy.Backend;
import dev.plinth.cli.deploy.Selection;
import dev.plinth.cli.deploy.Session;
import dev.plinth.cli.deploy.StackResult;
import dev.plinth.core.diagnostic.Refusal;
import dev.plinth.core.project.Graph;
import dev.plinth.core.syntax.Json;
import dev.plinth.runtime.engine.Inventory;
import dev.plinth.runtime.sandbox.Sandbox;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintWriter;
import java.util.List;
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

    /** Runs once every manifest is valid and the backend is known. */
    abstract Result run(Session session) throws IOException;

    @Override
    final boolean takesStackConfig() {
        return false;
    }

    @Override
    final Result run() throws IOException {
        if (parallel < 1) {
            throw wrongUsage("--parallel must be at least 1.");
        }
        Graph graph = read();
        if (failed()) {
            return results(List.of());
        }
        try (Sandbox simulated = sandbox ? host().startSandbox() : null) {
            Backend backend = simulated != null
                    ? Backend.ofSandbox(host().environment(), host().modules().tools(), simulated)
                    : host().backend();
            host().err().println("Project " + project().name() + ". " + backend.description());
            Session session = new Session(
                    project(),
                    graph,
                    Selection.of(only, graph),
                    new Inventory(backend.pulumi()),
                    parallel,
                    host().err(),
                    problems);
            session.reportNamesakes();
            return failed() ? results(List.of()) : run(session);
        }
    }

    final Result results(List<StackResult> results) {
        return new Result(
                StackResult.summary(results),
                Json.object("results", results.stream().map(StackResult::toData).toList()),
                results.stream().allMatch(StackResult::succeeded));
    }

    /** Shows what is about to happen, and asks unless {@code yes}. */
    final void confirm(String changes, String question, boolean yes) throws IOException {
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
