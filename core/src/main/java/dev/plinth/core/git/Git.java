package dev.plinth.core.git;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import com.google.common.base.Ascii;
import com.google.common.io.MoreFiles;
import com.google.common.io.RecursiveDeleteOption;
import dev.plinth.core.input.Programs;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/**
 * The {@code git} command, on a bare repository in a folder of its own that goes on closing. The user's own configuration applies, for
 * credential helpers and ssh, and that of the project's repository does not. Nothing is ever checked out, so no filter runs.
 */
final class Git implements AutoCloseable {
    /** How long one command may take, and how large the folder may grow. */
    record Bounds(Duration time, int megabytes) {
        static final Bounds USUAL = new Bounds(Duration.ofMinutes(2), 256);
    }

    /** A hook of the project's repository sets these, and they would lead git there. */
    private static final List<String> REPOSITORY_VARIABLES = List.of(
            "GIT_WORK_TREE",
            "GIT_INDEX_FILE",
            "GIT_COMMON_DIR",
            "GIT_OBJECT_DIRECTORY",
            "GIT_ALTERNATE_OBJECT_DIRECTORIES",
            "GIT_QUARANTINE_PATH",
            "GIT_NAMESPACE",
            "GIT_SHALLOW_FILE",
            "GIT_GRAFT_FILE");

    private static final Map<String, String> FIXED_VARIABLES = Map.of(
            "GIT_ALLOW_PROTOCOL", "file:https:http:ssh:git",
            // A local repository's own configuration could otherwise name a command that fetches for it.
            "GIT_NO_LAZY_FETCH", "1",
            "GIT_NO_REPLACE_OBJECTS", "1",
            "GIT_TERMINAL_PROMPT", "0",
            "GIT_ASKPASS", "",
            "GCM_INTERACTIVE", "never",
            // Every question of ssh goes to a command that fails. BatchMode would need the user's ssh command replaced.
            "SSH_ASKPASS", "false",
            "SSH_ASKPASS_REQUIRE", "force");

    private final Path program;
    private final Path folder;
    private final Bounds bounds;
    private final Map<String, String> environment;
    private final List<String> options = new ArrayList<>();
    private String complaint = "";

    Git(Path parent, Map<String, String> variables, Bounds bounds) throws IOException {
        this.program = Programs.find("git", variables)
                .orElseThrow(() -> new GitException("the git command is not on PATH", "Install git."));
        this.folder = Files.createTempDirectory(Files.createDirectories(parent), ".draft");
        this.bounds = bounds;
        this.environment = new HashMap<>(variables);
        environment.keySet().removeAll(REPOSITORY_VARIABLES);
        environment.putAll(FIXED_VARIABLES);
        environment.put("GIT_DIR", folder.resolve("repository").toString());
        Stream.of("core.hooksPath=/dev/null", "gc.auto=0", "maintenance.auto=false", "fetch.unpackLimit=1")
                .forEach(this::configure);
    }

    Path folder() {
        return folder;
    }

    void configure(String setting) {
        options.addAll(List.of("-c", setting));
    }

    /** What it printed. */
    String text(String... arguments) throws IOException {
        return new String(Files.readAllBytes(output("", arguments)), UTF_8);
    }

    /** The file that holds what it printed, until the next command. */
    Path output(String input, String... arguments) throws IOException {
        if (!run(input, arguments)) {
            throw failure();
        }
        return folder.resolve("out");
    }

    /** Says whether it succeeded. It throws only where git passes its bounds or cannot start. */
    boolean attempt(String... arguments) throws IOException {
        return run("", arguments);
    }

    /** That of the last command. */
    GitException failure() {
        return new GitException(
                "git cannot read the repository: " + complaint,
                "Check the address. Plinth asks for no password: use ssh with a known host and an agent, or one of git's credential helpers.");
    }

    private boolean run(String input, String... arguments) throws IOException {
        List<String> command = new ArrayList<>(List.of(program.toString()));
        command.addAll(options);
        command.addAll(List.of(arguments));
        ProcessBuilder builder = new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectInput(Files.writeString(folder.resolve("in"), input).toFile())
                .redirectOutput(folder.resolve("out").toFile())
                .redirectError(folder.resolve("err").toFile());
        builder.environment().clear();
        builder.environment().putAll(environment);
        Process process = builder.start();
        try {
            await(process);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new IOException("it was interrupted", e);
        } finally {
            if (process.isAlive()) {
                List<ProcessHandle> helpers = process.descendants().toList();
                process.destroyForcibly().onExit().join();
                helpers.forEach(ProcessHandle::destroyForcibly);
            }
        }
        complaint = Ascii.truncate(
                new String(Files.readAllBytes(folder.resolve("err")), UTF_8)
                        .lines()
                        .filter(line -> !line.isBlank())
                        .limit(2)
                        .map(line -> line.strip().replaceFirst("^(fatal|error): ", ""))
                        .collect(joining("; ")),
                400,
                "...");
        return process.exitValue() == 0;
    }

    private void await(Process process) throws GitException, InterruptedException {
        long start = System.nanoTime();
        while (true) {
            boolean ended = process.waitFor(100, TimeUnit.MILLISECONDS);
            if (sizeOf(folder.toFile()) > (long) bounds.megabytes() << 20) {
                throw new GitException(
                        "the download is larger than " + bounds.megabytes() + " MB",
                        "Keep the library in a repository of its own.");
            }
            if (ended) {
                return;
            }
            if (System.nanoTime() - start > bounds.time().toNanos()) {
                throw new GitException(
                        "git did not finish within " + bounds.time().toSeconds() + " s",
                        "Check the address and the network, and try again.");
            }
        }
    }

    /** Git renames files meanwhile, which {@link File} takes without an exception. */
    private static long sizeOf(File file) {
        return file.length()
                + Stream.of(requireNonNullElse(file.listFiles(), new File[0]))
                        .mapToLong(Git::sizeOf)
                        .sum();
    }

    @Override
    public void close() throws IOException {
        MoreFiles.deleteRecursively(folder, RecursiveDeleteOption.ALLOW_INSECURE);
    }
}
