package dev.plinth.runtime.engine;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.plinth.core.api.Internal;
import dev.plinth.core.diagnostic.Refusal;
import dev.plinth.core.diagnostic.UrlLogins;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import java.util.function.ToIntFunction;

/** Runs the {@code pulumi} command so that it never outlives this process, and is never cut off in mid-write. */
public final class PulumiCli {
    /**
     * Pulumi gets a process group of its own, so a terminal's Ctrl-C does not reach it, and exactly one interrupt when
     * our end of the pipe closes: because we cancel, or because we died. It then saves its state and unlocks it. A second
     * interrupt would make it stop at once. Its temporary files go when it ends, since a provider leaves a kubeconfig there.
     */
    private static final String SUPERVISOR = """
            set -m
            trap : INT TERM HUP
            exec 3<&0 4>&2 2>/dev/null
            pulumi "$@" </dev/null 2>&4 3<&- &
            engine=$!
            { read -r <&3; kill -INT $engine; } &
            watcher=$!
            while wait $engine; status=$?; kill -0 $engine; do :; done
            kill $watcher
            rm -rf -- "$0"
            exit $status
            """;

    /** Pulumi dies of an interrupt during a command on state alone, and leaves its lock. Those are short, so they run to their end. */
    private static final String UNINTERRUPTED = """
            set -m
            trap : INT TERM HUP
            exec 3<&0 4>&2 2>/dev/null
            pulumi "$@" <&3 2>&4 &
            engine=$!
            while wait $engine; status=$?; kill -0 $engine; do :; done
            rm -rf -- "$0"
            exit $status
            """;

    private static final int NOT_FOUND = 127;
    private static final Cancellation OF_PROCESS = new Cancellation();

    private final Map<String, String> environment;
    private final Cancellation cancellation;

    /** What a command printed. */
    public record Reply(int status, String out, String err) {
        /** The error, without the lines around it. */
        public String reason() {
            int start = err.indexOf("error: ");
            return UrlLogins.mask((start < 0 ? err : err.substring(start + "error: ".length())).strip());
        }
    }

    /** For a program that is stopped only as a whole. */
    public PulumiCli(Map<String, String> environment) {
        this(environment, OF_PROCESS);
    }

    public PulumiCli(Map<String, String> environment, Cancellation cancellation) {
        this.cancellation = cancellation;
        this.environment = new HashMap<>(environment);
        this.environment.replaceAll(PathVariables::absolute);
        // With either, a new backend would get the layout that has no projects.
        this.environment.remove("PULUMI_DIY_BACKEND_LEGACY_LAYOUT");
        this.environment.remove("PULUMI_SELF_MANAGED_STATE_LEGACY_LAYOUT");
        this.environment.put("PULUMI_SKIP_UPDATE_CHECK", "true");
        // Unlocks --event-log.
        this.environment.put("PULUMI_DEBUG_COMMANDS", "true");
        if ("1".equals(environment.get("PLINTH_OFFLINE"))) {
            this.environment.put("PULUMI_DISABLE_AUTOMATIC_PLUGIN_ACQUISITION", "true");
        }
    }

    public Map<String, String> environment() {
        return Collections.unmodifiableMap(environment);
    }

    /** Its text is empty if the choice is left to Pulumi. */
    public BackendUrl backend() {
        return new BackendUrl(environment.getOrDefault(BackendUrl.VARIABLE, ""));
    }

    public Cancellation cancellation() {
        return cancellation;
    }

    /** @deprecated Give each run a {@link Cancellation}. This reaches only those that have none. */
    @Deprecated
    public static boolean cancelAll() {
        return OF_PROCESS.cancel();
    }

    /** @deprecated Ask the run's {@link Cancellation}. */
    @Deprecated
    public static boolean isCancelled() {
        return OF_PROCESS.isCancelled();
    }

    /** For a command that changes nothing. Its output may hold secrets, so it goes through a pipe and not a file. */
    public Reply query(String... arguments) {
        return queryIn("plinth", List.of(arguments));
    }

    Reply queryIn(String pulumiProject, List<String> arguments) {
        return ProjectFolder.with(pulumiProject, folder -> query(builder(SUPERVISOR, folder, arguments)));
    }

    private Reply query(ProcessBuilder builder) {
        // A third of Pulumi's start is garbage collection. Only here: a provider would inherit this, and is large
        // already.
        builder.environment().putIfAbsent("GOGC", "400");
        Process process = start(builder);
        CompletableFuture<String> err =
                CompletableFuture.supplyAsync(() -> text(process.getErrorStream()), task -> new Thread(task).start());
        return interruptibly(process, () -> {
            String out = text(process.getInputStream());
            return new Reply(await(process, () -> {}), out, err.join());
        });
    }

    /** For a command that may change state. It writes to files in its folder, since a broken pipe would kill it. */
    public Reply change(Path folder, List<String> arguments, Runnable meanwhile) {
        return toFiles(
                builder(SUPERVISOR, folder, arguments),
                process -> interruptibly(process, () -> await(process, meanwhile)));
    }

    /** For a command on state alone, which ends by itself even if this process does not. {@code input} may hold secrets. */
    @Internal
    public Reply changeAtOnce(Path folder, List<String> arguments, String input) {
        return toFiles(builder(UNINTERRUPTED, folder, arguments), process -> {
            try (OutputStream in = process.getOutputStream()) {
                in.write(input.getBytes(UTF_8));
            } catch (IOException endedEarly) {
                // Its status and its error say why.
            }
            return await(process, () -> {});
        });
    }

    private Reply toFiles(ProcessBuilder builder, ToIntFunction<Process> awaitEnd) {
        File err = new File(builder.directory(), "stderr.txt");
        int status = awaitEnd.applyAsInt(
                start(builder.redirectOutput(ProcessBuilder.Redirect.DISCARD).redirectError(err)));
        try {
            return new Reply(status, "", new String(Files.readAllBytes(err.toPath()), UTF_8));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private ProcessBuilder builder(String script, Path folder, List<String> arguments) {
        File temporary = folder.resolve("tmp").toFile();
        var unused = temporary.mkdir();
        List<String> command = new ArrayList<>(
                List.of("bash", "-c", script, temporary.getPath(), "--non-interactive", "--color=never"));
        command.addAll(arguments);
        ProcessBuilder builder = new ProcessBuilder(command).directory(folder.toFile());
        builder.environment().clear();
        builder.environment().putAll(environment);
        builder.environment().put("TMPDIR", temporary.getPath());
        return builder;
    }

    private <T> T interruptibly(Process process, Supplier<T> work) {
        return cancellation.during(work, () -> release(process));
    }

    private Process start(ProcessBuilder builder) {
        if (cancellation.isCancelled()) {
            throw new Refusal("the run was interrupted");
        }
        try {
            return builder.start();
        } catch (IOException e) {
            throw new Refusal("bash, which runs pulumi, could not be started: " + e.getMessage(), e);
        }
    }

    private static int await(Process process, Runnable meanwhile) {
        try {
            while (!process.waitFor(100, TimeUnit.MILLISECONDS)) {
                meanwhile.run();
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new Refusal("the run was interrupted", e);
        } finally {
            release(process);
        }
        if (process.exitValue() == NOT_FOUND) {
            throw new Refusal("pulumi is not on PATH. Install it from https://www.pulumi.com/docs/install/");
        }
        meanwhile.run();
        return process.exitValue();
    }

    private static void release(Process process) {
        try {
            process.getOutputStream().close();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static String text(InputStream in) {
        try (in) {
            return new String(in.readAllBytes(), UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
