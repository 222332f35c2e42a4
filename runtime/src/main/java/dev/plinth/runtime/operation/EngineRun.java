package dev.plinth.runtime.operation;

import dev.plinth.core.diagnostic.Refusal;
import dev.plinth.runtime.engine.BackendUrl;
import dev.plinth.runtime.engine.PulumiCli;
import dev.plinth.runtime.engine.StackId;
import dev.plinth.runtime.sdk.EngineSettings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Function;
import java.util.stream.Stream;

/** Starts the engine on one stack in a project folder, and follows its events. */
record EngineRun(PulumiCli pulumi, Path folder, String stackName, Reporter progress) {
    /** On a new stack in a backend that goes with the folder. */
    static EngineRun inScratchBackend(PulumiCli real, Path folder, StackId stack, Reporter progress) {
        Map<String, String> scratch = new HashMap<>(real.environment());
        scratch.remove("PULUMI_CONFIG_PASSPHRASE_FILE");
        scratch.put("PULUMI_CONFIG_PASSPHRASE", UUID.randomUUID().toString());
        scratch.put(BackendUrl.VARIABLE, BackendUrl.ofFolder(folder).text());
        EngineRun run = new EngineRun(new PulumiCli(scratch, real.cancellation()), folder, stack.stack(), progress);
        run.createStack("");
        return run;
    }

    void createStack(String secretsProvider) {
        List<String> arguments = new ArrayList<>(List.of("stack", "init", "--no-select", stackName));
        if (!secretsProvider.isEmpty()) {
            arguments.add("--secrets-provider=" + secretsProvider);
        }
        PulumiCli.Reply reply = pulumi.changeAtOnce(folder, arguments, "");
        if (reply.status() != 0 && reply.reason().contains("already exists")) {
            throw new StalePlan("another run has created its stack");
        }
        if (reply.status() != 0) {
            throw new Refusal("Pulumi could not create the stack " + stackName + ": " + reply.reason());
        }
    }

    /** A new stack has no state at all, and so names no key for its secrets. A refresh makes Pulumi write both. */
    void startState() {
        PulumiCli.Reply reply =
                pulumi.changeAtOnce(folder, List.of("refresh", "--yes", "--skip-preview", "--stack", stackName), "");
        if (reply.status() != 0) {
            throw new Refusal("Pulumi could not start the state of " + stackName + ": " + reply.reason());
        }
    }

    Outcome withProgram(List<String> arguments, Function<EngineSettings, ProgramResult> program, PlainInputs plain)
            throws IOException {
        try (InlineHost host = new InlineHost(program, pulumi.environment())) {
            Outcome outcome = run(
                    Stream.concat(arguments.stream(), Stream.of("--client=" + host.address()))
                            .toList(),
                    newLog(),
                    plain);
            return new Outcome(outcome.succeeded(), outcome.steps(), outcome.error(), host.result())
                    .withAdditions(outcome.additions());
        }
    }

    Outcome run(List<String> arguments) throws IOException {
        return run(arguments, newLog(), PlainInputs.NONE);
    }

    EventLog newLog() throws IOException {
        return new EventLog(Files.createTempFile(folder, "events", ".json"), progress);
    }

    Outcome run(List<String> arguments, EventLog log, PlainInputs plain) {
        List<String> all = new ArrayList<>(arguments);
        all.addAll(List.of("--stack", stackName, "--event-log", log.file().toString()));
        PulumiCli.Reply reply = pulumi.change(folder, all, log::poll);
        return new Outcome(
                        reply.status() == 0,
                        log.steps(plain),
                        log.errors().isEmpty() ? reply.reason() : log.errors(),
                        Optional.empty())
                .withAdditions(log.created(plain));
    }
}
