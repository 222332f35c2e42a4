package dev.plinth.runtime.engine;

import dev.plinth.core.diagnostic.Refusal;
import dev.plinth.core.syntax.Data;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** The stacks in a backend. Each is read once, until something says that it has changed. */
public final class Inventory {
    private final PulumiCli pulumi;
    private final Map<StackId, StackState> opened = new ConcurrentHashMap<>();
    private final Map<StackId, StackState> sealed = new ConcurrentHashMap<>();
    private @Nullable Map<StackId, String> fullNames;

    public Inventory(PulumiCli pulumi) {
        this.pulumi = pulumi;
    }

    public PulumiCli pulumi() {
        return pulumi;
    }

    public synchronized Set<StackId> stacks() {
        return new LinkedHashSet<>(fullNames().keySet());
    }

    /** The name under which plain {@code pulumi} finds a stack from any folder. */
    public synchronized String fullName(StackId stack) {
        return fullNames().getOrDefault(stack, stack.stack());
    }

    /** With its secrets; nothing if there is no such stack. */
    public Optional<StackState> open(StackId stack) {
        return read(stack, opened, "--show-secrets=true");
    }

    /** With its secrets left encrypted, which works for a stack whose key we lack. */
    public Optional<StackState> peek(StackId stack) {
        return opened.containsKey(stack) ? open(stack) : read(stack, sealed, "--show-secrets=false");
    }

    /** Whether its last update or destroy failed, and when that was. */
    public Map<String, @Nullable Object> lastRun(StackId stack) {
        String history = pulumi.query("stack", "history", "--json", "--page-size", "20", "--stack", fullName(stack))
                .out();
        return Data.listAt(Data.parse("history.json", history)).stream()
                .filter(run -> !Data.textAt(run, "kind").equals("refresh"))
                .findFirst()
                .map(Data::mapAt)
                .orElse(Map.of());
    }

    public boolean lastRunFailed(StackId stack) {
        return Data.textAt(lastRun(stack), "result").equals("failed");
    }

    synchronized void changed(StackId stack, boolean createdOrRemoved) {
        opened.remove(stack);
        sealed.remove(stack);
        if (createdOrRemoved) {
            fullNames = null;
        }
    }

    private Optional<StackState> read(StackId stack, Map<StackId, StackState> known, String secrets) {
        if (!stacks().contains(stack)) {
            return Optional.empty();
        }
        StackState state = known.get(stack);
        if (state == null) {
            state = StackState.parse(
                    stack, ask("read the stack " + stack, "stack", "export", secrets, "--stack", fullName(stack)));
            known.put(stack, state);
        }
        return Optional.of(state);
    }

    private Map<StackId, String> fullNames() {
        if (fullNames == null) {
            Map<StackId, String> names = new LinkedHashMap<>();
            for (Object stack : Data.listAt(Data.parse(
                    "stacks.json",
                    ask("list the stacks", "stack", "ls", "--all", "--json", "--fully-qualify-stack-names")))) {
                String name = Data.textAt(stack, "name");
                StackId.parse(name).ifPresent(id -> names.putIfAbsent(id, name));
            }
            fullNames = names;
        }
        return fullNames;
    }

    private String ask(String purpose, String... arguments) {
        PulumiCli.Reply reply = pulumi.query(arguments);
        if (reply.status() != 0) {
            throw new Refusal("Pulumi could not " + purpose + ": " + reply.reason());
        }
        return reply.out();
    }
}
