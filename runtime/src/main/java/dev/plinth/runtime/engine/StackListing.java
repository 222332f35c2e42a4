package dev.plinth.runtime.engine;

import com.google.gson.Gson;
import dev.plinth.core.diagnostic.Excerpt;
import dev.plinth.core.diagnostic.Refusal;
import dev.plinth.core.input.Sources;
import dev.plinth.core.syntax.Data;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Asks a backend which stacks it holds, so that one damaged stack does not hide the others. */
record StackListing(PulumiCli pulumi, BackendUrl backend) {
    /** The only organization of a backend that is a folder or a bucket. */
    static final String SOLE_ORGANIZATION = "organization";

    private static final Pattern STATE_FILE = Pattern.compile("(.+)\\.json(\\.gz|\\.zst)?");

    private static final Pattern HELD_RESOURCE = Pattern.compile("\"custom\":\\s*true");

    /** {@code complete} is false if only the projects of the expected stacks could be listed. */
    record Found(Set<StackId> stacks, boolean complete) {}

    Found list(String organization, Collection<StackId> expected) {
        Optional<Path> folder = backend.folder();
        if (folder.isPresent()) {
            Set<StackId> stacks = inFolder(folder.get());
            expected.stream()
                    .filter(stack -> !stacks.contains(stack) && hasLostItsFile(folder.get(), stack))
                    .forEach(stacks::add);
            return new Found(stacks, true);
        }
        PulumiCli.Reply all = backend.isService() ? ask("--all", "--organization", organization) : ask("--all");
        if (all.status() == 0) {
            return new Found(stacksIn(all, organization), true);
        }
        // Pulumi reads each stack that it lists, and stops at a damaged one. A project with no stacks shows if that is
        // why.
        if (backend.isService()
                || expected.isEmpty()
                || ask("--project", "no.such.project").status() != 0) {
            throw new Refusal("Pulumi could not list the stacks: " + all.reason());
        }
        Set<StackId> stacks = new LinkedHashSet<>();
        for (StackId stack : expected) {
            PulumiCli.Reply reply = ask("--project", stack.pulumiProject());
            stacks.addAll(reply.status() == 0 ? stacksIn(reply, organization) : Set.of(stack));
        }
        return new Found(stacks, false);
    }

    /** The full names of the stacks of every organization that the user is in. */
    List<String> everywhere() {
        PulumiCli.Reply all = ask("--all");
        if (all.status() != 0) {
            throw new Refusal("Pulumi could not list the stacks: " + all.reason());
        }
        return namesIn(all);
    }

    /** The one that Pulumi itself would create a stack in. */
    String defaultOrganization() {
        if (!backend.isService() && !backend.text().isEmpty()) {
            return SOLE_ORGANIZATION;
        }
        PulumiCli.Reply chosen = pulumi.query("org", "get-default");
        if (chosen.status() != 0 && !backend.isService()) {
            return SOLE_ORGANIZATION;
        }
        // Where none is set it prints a sentence, and the user's own is meant.
        if (chosen.status() == 0 && chosen.out().strip().matches("[\\w.-]+")) {
            return chosen.out().strip();
        }
        PulumiCli.Reply user = chosen.status() == 0 ? pulumi.query("whoami") : chosen;
        if (user.status() != 0) {
            throw new Refusal("Pulumi could not tell your organization: " + user.reason());
        }
        return user.out().strip();
    }

    /** Where a stack's state and its backups are, as a sentence; empty on a service. */
    String whereIs(StackId stack) {
        String top = backend.folder().map(Path::toString).orElse(backend.toString()) + "/.pulumi/";
        return backend.isService()
                ? ""
                : "Its state is " + top + "stacks/" + stack + ".json. The copy before the last write is beside it, as "
                        + stack.stack() + ".json.bak, and one from each run is in " + top + "backups/" + stack
                        + ". If you removed the stack on purpose, remove the first two.";
    }

    boolean isOnlyBackup(StackId stack) {
        return backend.folder()
                .filter(folder ->
                        hasLostItsFile(folder, stack) && !inFolder(folder).contains(stack))
                .isPresent();
    }

    /** What a rename leaves under the old name would look like a stack that has lost its file. */
    void dropBackup(StackId stack) {
        backend.folder().ifPresent(folder -> {
            var unused = folder.resolve(".pulumi/stacks/" + stack + ".json.bak")
                    .toFile()
                    .delete();
        });
    }

    /** Only a folder's plain files can be searched, and only for text that JSON leaves as it is. */
    boolean mayMention(StackId stack, String text) {
        try {
            Optional<Path> folder = backend.folder();
            return folder.isEmpty()
                    || !text.matches("[\\w./:-]*")
                    || Files.readString(folder.get().resolve(".pulumi/stacks/" + stack + ".json"))
                            .contains(text);
        } catch (IOException compressedOrLost) {
            return true;
        }
    }

    private PulumiCli.Reply ask(String... filter) {
        return pulumi.query(
                Stream.concat(Stream.of("stack", "ls", "--json", "--fully-qualify-stack-names"), Stream.of(filter))
                        .toArray(String[]::new));
    }

    private Set<StackId> stacksIn(PulumiCli.Reply reply, String organization) {
        Set<StackId> stacks = new LinkedHashSet<>();
        for (String name : namesIn(reply)) {
            StackId stack = StackId.parse(name).orElseThrow(() -> oldLayout(name));
            if (name.equals(organization + "/" + stack) || name.equals(stack.toString())) {
                stacks.add(stack);
            }
        }
        return stacks;
    }

    private static List<String> namesIn(PulumiCli.Reply reply) {
        return Data.listAt(new Gson().fromJson(reply.out(), List.class)).stream()
                .map(stack -> Data.textAt(stack, "name"))
                .toList();
    }

    /** The files' names are enough, so no stack is read, not even one that another engine is writing. */
    private Set<StackId> inFolder(Path folder) {
        if (!Files.isDirectory(folder)) {
            throw new Refusal(
                    "the backend's folder " + folder + " does not exist. If it is meant to be new, create it.");
        }
        Path top = folder.resolve(".pulumi/stacks");
        Set<StackId> stacks = new LinkedHashSet<>();
        for (Path project : Files.notExists(top) ? List.<Path>of() : entriesOf(top)) {
            String name = String.valueOf(project.getFileName());
            if (Files.isDirectory(project)) {
                entriesOf(project).stream()
                        .map(file -> STATE_FILE.matcher(String.valueOf(file.getFileName())))
                        .filter(Matcher::matches)
                        .forEach(file -> stacks.add(new StackId(name, file.group(1))));
            } else if (STATE_FILE.matcher(name).matches() && !Files.exists(top.resolveSibling("meta.yaml"))) {
                throw oldLayout(name.substring(0, name.lastIndexOf(".json")));
            }
        }
        return stacks;
    }

    /** A destroy leaves a backup too, as does forgetting, but one with no resources. */
    private static boolean hasLostItsFile(Path folder, StackId stack) {
        Path backup = folder.resolve(".pulumi/stacks/" + stack + ".json.bak");
        try {
            return Files.exists(backup)
                    && HELD_RESOURCE.matcher(Files.readString(backup)).find();
        } catch (IOException e) {
            return true;
        }
    }

    private static List<Path> entriesOf(Path folder) {
        try (Stream<Path> entries = Files.list(folder)) {
            return entries.sorted().toList();
        } catch (IOException e) {
            throw new Refusal("the stacks in " + folder + " cannot be listed: " + Sources.reason(e), e);
        }
    }

    private Refusal oldLayout(String stack) {
        return new Refusal(
                "the backend " + backend + " has Pulumi's old layout, in which the stack " + Excerpt.quote(stack)
                        + " belongs to no project, so Plinth's stacks would overwrite each other."
                        + " Run `pulumi state upgrade` on it, or choose another backend.");
    }
}
