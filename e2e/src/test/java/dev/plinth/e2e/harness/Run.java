package dev.plinth.e2e.harness;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plinth.core.syntax.Data;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;

/** A command that has ended. Its environment holds nothing of the user's but PATH, so no login or kubeconfig is read. */
public record Run(int status, String out, String err) {
    public static final Path ROOT = Path.of(System.getProperty("plinth.root"));
    public static final Path TOOLS = ROOT.resolve(".tools/bin");
    private static final int TIME_LIMIT_MINUTES = 12;

    /** The hundreds of short JVMs that Pulumi starts would spend a third of their time on optimising. */
    private static final Path QUICK_JAVA = quickJava();

    private static Path quickJava() {
        Path java = Scratch.write(
                Scratch.folder().resolve("java"),
                "#!/bin/sh\nexec '" + System.getProperty("java.home") + "/bin/java' -XX:TieredStopAtLevel=1 \"$@\"\n");
        assertThat(java.toFile().setExecutable(true)).isTrue();
        return java.getParent();
    }

    public static Run of(Path directory, Map<String, String> environment, List<String> command) {
        return start(directory, environment, command).await();
    }

    public static Started start(Path directory, Map<String, String> environment, List<String> command) {
        return start(directory, environment, command, false);
    }

    /** With {@code typedAt}, its standard input stays open. */
    static Started start(Path directory, Map<String, String> environment, List<String> command, boolean typedAt) {
        try {
            Path out = Files.createTempFile(Scratch.FOLDER, "out", ".txt");
            Path err = Files.createTempFile(Scratch.FOLDER, "err", ".txt");
            Process process = builder(directory, environment, command)
                    .redirectOutput(out.toFile())
                    .redirectError(err.toFile())
                    .start();
            if (!typedAt) {
                process.getOutputStream().close();
            }
            return new Started(process, out, err);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static ProcessBuilder builder(Path directory, Map<String, String> environment, List<String> command) {
        ProcessBuilder builder = new ProcessBuilder(command).directory(directory.toFile());
        builder.environment().clear();
        builder.environment()
                .putAll(Map.of(
                        "PATH",
                        String.join(
                                File.pathSeparator,
                                TOOLS.toString(),
                                QUICK_JAVA.toString(),
                                System.getProperty("java.home") + "/bin",
                                System.getenv("PATH")),
                        "HOME",
                        Scratch.FOLDER.toString(),
                        "USER",
                        "tester",
                        // Pulumi finds the user's home, and the login in it, without looking at HOME.
                        "PULUMI_HOME",
                        Scratch.FOLDER.resolve(".pulumi").toString(),
                        "PLINTH_OFFLINE",
                        "1",
                        "AWS_EC2_METADATA_DISABLED",
                        "true",
                        "PULUMI_SKIP_UPDATE_CHECK",
                        "true",
                        "PULUMI_DISABLE_AUTOMATIC_PLUGIN_ACQUISITION",
                        "true"));
        builder.environment().putAll(environment);
        return builder;
    }

    /** A command that may still run. */
    public record Started(Process process, Path out, Path err) {
        public Run await() {
            if (process.onExit()
                    .completeOnTimeout(process, TIME_LIMIT_MINUTES, TimeUnit.MINUTES)
                    .join()
                    .isAlive()) {
                stop();
                throw new AssertionError("the command did not end:\n" + soFar());
            }
            return new Run(process.exitValue(), Scratch.read(out), Scratch.read(err));
        }

        public String soFar() {
            return Scratch.read(out) + Scratch.read(err);
        }

        public void stop() {
            process.descendants().forEach(ProcessHandle::destroyForcibly);
            process.destroyForcibly().onExit().join();
        }
    }

    public String output() {
        return out + err;
    }

    public Run succeeded() {
        assertThat(status).as("the exit status, after:%n%s", output()).isZero();
        return this;
    }

    /** For {@code plinth lifecycle --format json}. */
    public Run passedEveryStep() {
        assertThat(Data.listAt(succeeded().json(), "checks"))
                .extracting(step -> Data.textAt(step, "status"))
                .hasSize(5)
                .containsOnly("passed");
        return this;
    }

    public Run failed() {
        assertThat(status).as("the exit status, after:%n%s", output()).isNotZero();
        assertThat(output()).as("a stack trace").doesNotContainPattern("(?m)^\\s+at [\\w.$]+\\(");
        return this;
    }

    public Object json() {
        return Data.parse("output.json", out);
    }
}
