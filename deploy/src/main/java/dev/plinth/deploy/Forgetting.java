package dev.plinth.deploy;

import dev.plinth.core.diagnostic.Refusal;
import dev.plinth.runtime.engine.StackId;
import dev.plinth.runtime.operation.StackOperation;
import dev.plinth.runtime.operation.Targets;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Drops stacks, and leaves their resources at the providers. */
public final class Forgetting {
    /** One resource that stays. {@code id} is what {@code metadata.adopt} takes. */
    public record Left(String name, String type, String id) {}

    private final Session session;
    private final Targets targets;
    private final Map<StackId, String> digests = new LinkedHashMap<>();

    /** Reports each that another stack needs. A name may also be that of a stack whose manifest is gone. */
    Forgetting(Session session, Targets targets, List<String> names) {
        this.session = session;
        this.targets = targets;
        names.stream()
                .map(name -> StackSelector.stack(name, session))
                .filter(session.stacks()::contains)
                .forEach(stack -> digests.put(stack, digestOf(stack)));
        new Teardown(session, stacks()).checkNeeds(Map.of(), "Forget");
    }

    /** Those that exist. */
    public List<StackId> stacks() {
        return List.copyOf(digests.keySet());
    }

    public List<Left> leftBy(StackId stack) {
        return session.peek(stack).deployed().stream()
                .map(resource -> new Left(
                        resource.name(), resource.type(), targets.providers().idToAdopt(resource)))
                .toList();
    }

    /** Gives the file in {@code folder} that keeps the state, with its secrets still encrypted. */
    public Path forget(StackId stack, Path folder) throws IOException {
        session.stacks().changed(stack);
        if (!digestOf(stack).equals(digests.get(stack))) {
            throw new Refusal(
                    "the stack " + stack + " has changed meanwhile, so it was not forgotten. Run the command again.");
        }
        // Only the user can read a temporary file.
        Path copy = Files.createTempFile(
                Files.createDirectories(folder),
                stack.pulumiProject() + "." + stack.stack() + "." + LocalDate.now(ZoneOffset.UTC) + ".",
                ".json");
        Files.writeString(
                copy, targets.store().export(stack, false), StandardOpenOption.WRITE, StandardOpenOption.SYNC);
        new StackOperation(targets, stack, line -> {}).abandon();
        return copy;
    }

    private String digestOf(StackId stack) {
        return session.digestOf(leftBy(stack).toString());
    }
}
