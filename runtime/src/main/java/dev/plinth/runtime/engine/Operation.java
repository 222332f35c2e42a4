package dev.plinth.runtime.engine;

import dev.plinth.core.diagnostic.Refusal;
import dev.plinth.core.project.Change;
import dev.plinth.core.syntax.Json;
import dev.plinth.core.syntax.Yaml;
import dev.plinth.runtime.Deployment;
import dev.plinth.runtime.ModuleInput;
import dev.plinth.runtime.sdk.Wire;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Runs the engine on one stack, from a folder that lasts only as long as the run. */
public final class Operation {
    /** What the engine does, or would do, to one resource, and the inputs that make it. */
    public record Step(Change.Action action, String type, String name, List<String> inputs) {
        public boolean isProvider() {
            return type.startsWith(Wire.PROVIDER_TYPE);
        }

        /** A provider's replacement destroys nothing by itself; its resources have steps of their own. */
        public boolean isDestructive() {
            return action.isDestructive() && !isProvider();
        }
    }

    /** How an operation ended; {@code program} is how the module did, if it ran. */
    public record Outcome(boolean succeeded, List<Step> steps, String error, Optional<Deployment.Result> program) {}

    private final Inventory inventory;
    private final StackId stack;
    private final Consumer<String> progress;

    public Operation(Inventory inventory, StackId stack, Consumer<String> progress) {
        this.inventory = inventory;
        this.stack = stack;
        this.progress = progress;
    }

    /** Changes no state. A stack that does not exist yet is previewed in a backend that is thrown away. */
    public Outcome preview(Deployment deployment, boolean refresh) {
        return inFolder(folder -> {
            PulumiCli pulumi = inventory.pulumi();
            if (!exists()) {
                Map<String, String> scratch = new HashMap<>(pulumi.environment());
                scratch.remove("PULUMI_CONFIG_PASSPHRASE_FILE");
                scratch.putAll(Map.of(
                        "PULUMI_BACKEND_URL",
                        "file://" + folder,
                        "PULUMI_CONFIG_PASSPHRASE",
                        UUID.randomUUID().toString()));
                pulumi = new PulumiCli(scratch);
                create(pulumi, folder);
            }
            return runProgram(pulumi, folder, deployment, List.of("preview", "--refresh=" + refresh));
        });
    }

    public Outcome up(Deployment deployment, List<String> options) {
        boolean isNew = !exists();
        return changing(isNew, folder -> {
            if (isNew) {
                create(inventory.pulumi(), folder);
            }
            return runProgram(
                    inventory.pulumi(), folder, deployment, concat(List.of("up", "--yes", "--skip-preview"), options));
        });
    }

    public Outcome refresh(List<String> options) {
        return changing(
                false,
                folder -> run(
                        inventory.pulumi(), folder, concat(List.of("refresh", "--yes", "--skip-preview"), options)));
    }

    /** Removes the stack too. */
    public Outcome destroy() {
        return changing(
                true,
                folder -> run(inventory.pulumi(), folder, List.of("destroy", "--yes", "--skip-preview", "--remove")));
    }

    private boolean exists() {
        return inventory.stacks().contains(stack);
    }

    private void create(PulumiCli pulumi, Path folder) {
        PulumiCli.Reply reply = pulumi.change(folder, List.of("stack", "init", "--no-select", stack.stack()), () -> {});
        if (reply.status() != 0) {
            throw new Refusal("Pulumi could not create the stack " + stack + ": " + reply.reason());
        }
    }

    private Outcome runProgram(PulumiCli pulumi, Path folder, Deployment deployment, List<String> arguments)
            throws IOException {
        try (InlineHost host = new InlineHost(deployment, pulumi.environment())) {
            Outcome outcome = run(pulumi, folder, concat(arguments, List.of("--client=" + host.address())));
            ModuleInput input = deployment.input();
            return new Outcome(
                    outcome.succeeded(),
                    outcome.steps(),
                    input.references().scrub(input.secrets().scrub(outcome.error())),
                    host.result());
        }
    }

    private Outcome run(PulumiCli pulumi, Path folder, List<String> arguments) throws IOException {
        Path events = Files.createFile(folder.resolve("events.json"));
        EventLog log = new EventLog(events, progress);
        PulumiCli.Reply reply = pulumi.change(
                folder,
                concat(arguments, List.of("--stack", inventory.fullName(stack), "--event-log", events.toString())),
                log::poll);
        return new Outcome(
                reply.status() == 0,
                log.steps(),
                log.errors().isEmpty() ? reply.reason() : log.errors(),
                Optional.empty());
    }

    private interface Work {
        Outcome in(Path folder) throws IOException;
    }

    private Outcome changing(boolean createsOrRemoves, Work work) {
        try {
            return inFolder(work);
        } finally {
            inventory.changed(stack, createsOrRemoves);
        }
    }

    private Outcome inFolder(Work work) {
        try (TemporaryFolder folder = new TemporaryFolder()) {
            // The engine runs our inline host, so the runtime is only a name.
            Files.writeString(
                    folder.path().resolve("Pulumi.yaml"),
                    Yaml.write(Json.object("name", stack.pulumiProject(), "runtime", "java")));
            Optional<StackState> state = inventory.peek(stack);
            if (state.isPresent()) {
                Files.writeString(
                        folder.path().resolve("Pulumi." + stack.stack() + ".yaml"),
                        Yaml.write(state.get().encryptionSettings()));
            }
            return work.in(folder.path());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static List<String> concat(List<String> first, List<String> second) {
        return Stream.concat(first.stream(), second.stream()).toList();
    }
}
