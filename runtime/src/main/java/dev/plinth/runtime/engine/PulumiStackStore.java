package dev.plinth.runtime.engine;

import com.google.common.base.Suppliers;
import com.google.common.collect.BiMap;
import com.google.common.collect.HashBiMap;
import com.google.common.collect.Maps;
import dev.plinth.core.diagnostic.Refusal;
import dev.plinth.core.syntax.Data;
import dev.plinth.core.syntax.Yaml;
import dev.plinth.v1.ProjectSettings;
import java.nio.file.Files;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The stacks in a backend. They are listed once, and each is read once, until something says that it has changed. */
public final class PulumiStackStore implements StackStore {
    private static final int HISTORY_PAGE = 20;

    private final PulumiCli pulumi;
    private final ProjectSettings.State settings;
    private final StackListing listing;
    private final Collection<StackId> expected;
    private final Supplier<String> organization;
    private final Map<StackId, StackState> opened = new ConcurrentHashMap<>();
    private final Map<StackId, StackState> sealed = new ConcurrentHashMap<>();
    /** The stacks that are about to move, each with the name that the backend still has it under. */
    private final BiMap<StackId, StackId> formerNames = Maps.synchronizedBiMap(HashBiMap.create());

    private final Supplier<StackListing.Found> listed = Suppliers.memoize(this::list);

    public PulumiStackStore(PulumiCli pulumi) {
        this(pulumi, ProjectSettings.State.getDefaultInstance(), List.of());
    }

    /**
     * The backend is the one that {@code pulumi} is set up for.
     *
     * @param expected the stacks to look for one by one, should a damaged stack keep the backend from listing all
     */
    public PulumiStackStore(PulumiCli pulumi, ProjectSettings.State settings, Collection<StackId> expected) {
        this.pulumi = pulumi;
        this.settings = settings;
        this.expected = expected;
        this.listing = new StackListing(pulumi, pulumi.backend());
        this.organization = Suppliers.memoize(() ->
                settings.getOrganization().isEmpty() ? listing.defaultOrganization() : settings.getOrganization());
    }

    public PulumiCli pulumi() {
        return pulumi;
    }

    /** The only one whose stacks are seen. */
    public String organization() {
        return organization.get();
    }

    /** What new stacks are encrypted with; empty for the backend's default. */
    public String secretsProvider() {
        return settings.getSecretsProvider();
    }

    @Override
    public synchronized Set<StackId> stacks() {
        return new LinkedHashSet<>(listed.get().stacks());
    }

    @Override
    public synchronized boolean contains(StackId stack) {
        return listed.get().stacks().contains(stack);
    }

    /** False if a damaged stack hides those that were not expected. */
    public boolean isComplete() {
        return listed.get().complete();
    }

    /** Those of these stacks that another organization of the user has, each with its full name there. */
    public Map<StackId, String> inOtherOrganizations(Collection<StackId> stacks) {
        Map<StackId, String> found = new LinkedHashMap<>();
        listing.everywhere().stream()
                .filter(name -> !name.startsWith(organization() + "/"))
                .forEach(name ->
                        StackId.parse(name).filter(stacks::contains).ifPresent(stack -> found.put(stack, name)));
        return found;
    }

    @Override
    public String fullName(StackId stack) {
        return organization() + "/" + located(stack);
    }

    /** From now on, the stack {@code from} is seen as {@code to}. The backend is not changed. */
    public synchronized void expectMove(StackId from, StackId to) {
        formerNames.put(to, from);
        removed(from);
        created(to);
        changed(to);
    }

    /** Pulumi writes the state under its new name before it removes the old one. */
    public void finishMove(StackId to) {
        StackId from = located(to);
        change(to, "move", "rename", organization() + "/" + to);
        formerNames.remove(to);
        changed(to);
        listing.dropBackup(from);
    }

    /** Whatever it holds stays at the providers. */
    public void remove(StackId stack) {
        change(stack, "remove", "rm", "--force", "--yes");
        listing.dropBackup(located(stack));
        removed(stack);
    }

    private void change(StackId stack, String verb, String... arguments) {
        List<String> command = Stream.of(List.of("stack"), List.of(arguments), List.of("--stack", fullName(stack)))
                .flatMap(List::stream)
                .toList();
        PulumiCli.Reply reply =
                ProjectFolder.with(located(stack).pulumiProject(), folder -> pulumi.changeAtOnce(folder, command, ""));
        if (reply.status() != 0) {
            throw new Refusal("Pulumi could not " + verb + " the stack " + located(stack) + ": " + reply.reason());
        }
    }

    /** Whether only a backup of it is left, so that it is listed although it cannot be read. */
    public boolean isOnlyBackup(StackId stack) {
        return listing.isOnlyBackup(stack);
    }

    @Override
    public StackId renamed(StackId stack) {
        return formerNames.inverse().getOrDefault(stack, stack);
    }

    @Override
    public boolean mayMention(StackId stack, String text) {
        return opened.containsKey(stack) || sealed.containsKey(stack) || listing.mayMention(located(stack), text);
    }

    private StackId located(StackId stack) {
        return formerNames.getOrDefault(stack, stack);
    }

    @Override
    public Optional<StackState> open(StackId stack) {
        return read(stack, opened, true);
    }

    @Override
    public Optional<StackState> peek(StackId stack) {
        return opened.containsKey(stack) ? open(stack) : read(stack, sealed, false);
    }

    @Override
    public LastRun lastRun(StackId stack) {
        Map<String, @Nullable Object> run = lastHistoryEntry(stack);
        return new LastRun(Data.textAt(run, "kind"), Data.textAt(run, "result"), Data.textAt(run, "startTime"));
    }

    @Override
    public List<PastRun> history(StackId stack, int most) {
        return historyPage(stack, most, 1).stream()
                .map(run -> new PastRun(
                        Data.textAt(run, "kind"),
                        Data.textAt(run, "result"),
                        Data.textAt(run, "startTime"),
                        Data.textAt(run, "message"),
                        Data.mapAt(run, "resourceChanges")))
                .toList();
    }

    private List<?> historyPage(StackId stack, int size, int page) {
        PulumiCli.Reply reply = query(stack, "stack", "history", "--json", "--page-size=" + size, "--page=" + page);
        if (reply.status() != 0) {
            throw new Refusal("Pulumi could not read the history of " + stack + ": " + reply.reason());
        }
        return Data.listAt(Data.parse("history.json", reply.out()));
    }

    Map<String, @Nullable Object> lastHistoryEntry(StackId stack) {
        for (int page = 1; ; page++) {
            List<?> runs = historyPage(stack, HISTORY_PAGE, page);
            Optional<?> last = runs.stream()
                    .filter(run -> Data.textAt(run, "kind").matches("update|destroy"))
                    .findFirst();
            if (last.isPresent() || runs.size() < HISTORY_PAGE) {
                return Data.mapAt(last.orElse(null));
            }
        }
    }

    @Override
    public void changed(StackId stack) {
        opened.remove(stack);
        sealed.remove(stack);
    }

    public synchronized void created(StackId stack) {
        listed.get().stacks().add(stack);
    }

    public synchronized void removed(StackId stack) {
        listed.get().stacks().remove(stack);
    }

    /** The state's text, as {@code pulumi stack import} takes it. */
    public String export(StackId stack, boolean showSecrets) {
        PulumiCli.Reply reply = query(stack, "stack", "export", "--show-secrets=" + showSecrets);
        if (reply.status() == 0) {
            return reply.out();
        }
        if (!showSecrets) {
            throw new UnreadableStack(("Pulumi could not read the stack " + stack + ": " + reply.reason() + ". "
                            + listing.whereIs(located(stack)))
                    .strip());
        }
        // This fails too, and says more, unless only the key is at fault.
        var unused = peek(stack);
        String file = pulumi.environment().getOrDefault("PULUMI_CONFIG_PASSPHRASE_FILE", "");
        throw new Refusal("Pulumi could not decrypt the stack " + stack
                + (file.isEmpty() || !reply.reason().contains("passphrase") ? "" : " with " + file) + ": "
                + reply.reason());
    }

    /** In a project folder whose config makes Pulumi go on with the stack's encryption. */
    public <T> T inFolderOf(StackId stack, ProjectFolder.Work<T> work) {
        return ProjectFolder.with(located(stack).pulumiProject(), folder -> {
            Optional<StackState> state = peek(stack);
            if (state.isPresent()) {
                Files.writeString(
                        folder.resolve("Pulumi." + stack.stack() + ".yaml"),
                        Yaml.write(state.get().encryptionSettings(secretsProvider())));
            }
            return work.in(folder);
        });
    }

    private StackListing.Found list() {
        return listing.list(organization(), expected);
    }

    private Optional<StackState> read(StackId stack, Map<StackId, StackState> known, boolean showSecrets) {
        if (!contains(stack)) {
            return Optional.empty();
        }
        StackState state = known.get(stack);
        if (state == null) {
            state = StackState.parse(stack, export(stack, showSecrets));
            if (state.stored().isEmpty()
                    && !pulumi.backend().isService()
                    && lastRun(stack).deployed()) {
                throw new UnreadableStack("the stack " + stack + " is empty, although its last run deployed it. "
                        + listing.whereIs(located(stack)));
            }
            known.put(stack, state);
        }
        return Optional.of(state);
    }

    private PulumiCli.Reply query(StackId stack, String... arguments) {
        return pulumi.queryIn(
                located(stack).pulumiProject(),
                Stream.concat(Stream.of(arguments), Stream.of("--stack", fullName(stack)))
                        .toList());
    }
}
