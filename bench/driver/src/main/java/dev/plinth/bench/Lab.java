package dev.plinth.bench;

import static java.util.stream.Collectors.joining;

import dev.plinth.core.syntax.Data;
import dev.plinth.runtime.sandbox.Sandbox;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.locks.LockSupport;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A scratch folder in which whole processes are run and timed, apart from the user's own settings. */
record Lab(Path checkout, Path folder, Sandbox sandbox) {
    static final int RUNS = 5;

    /** A command, the exit status that it must have, and whether it is given the simulated providers. */
    record Job(int status, List<String> command, boolean simulated) {
        static Job of(int status, Object... words) {
            return new Job(status, Stream.of(words).map(Object::toString).toList(), false);
        }
    }

    Path plinth() {
        return checkout.resolve("bin/plinth");
    }

    Path write(String name, String text) throws IOException {
        Path file = folder.resolve(name);
        Files.createDirectories(file.getParent());
        return Files.writeString(file, text);
    }

    String output(Job job) throws IOException {
        finish(job, start(job));
        return Files.readString(folder.resolve("out.txt"));
    }

    /** Of a folder that has errors. */
    Job validating(String name) {
        return Job.of(1, plinth(), "validate", "--format", "json", name);
    }

    /** The files there that have an error. */
    Set<String> refusedIn(String name) throws IOException {
        return Data.listAt(Data.parse("out.json", output(validating(name))), "diagnostics").stream()
                .filter(problem -> Data.textAt(problem, "severity").equals("error"))
                .map(problem -> Data.textAt(problem, "file"))
                .collect(Collectors.toSet());
    }

    /** The median seconds of each job. They take turns, so that a busy moment hits all alike, after one round to warm the disk. */
    double[] medians(int runs, Job... jobs) throws IOException {
        double[][] seconds = new double[jobs.length][runs + 1];
        for (int run = 0; run <= runs; run++) {
            for (int i = 0; i < jobs.length; i++) {
                long start = System.nanoTime();
                finish(jobs[i], start(jobs[i]));
                seconds[i][run] = (System.nanoTime() - start) / 1e9;
            }
        }
        return Stream.of(seconds)
                .mapToDouble(all -> Arrays.stream(all).skip(1).sorted().toArray()[runs / 2])
                .toArray();
    }

    /** One run. Its memory is the most that the process itself had resident, or zero where the system does not tell. */
    record Cost(double seconds, long megabytes) {}

    Cost once(Job job) throws IOException {
        long start = System.nanoTime();
        Process process = start(job);
        long peak = 0;
        while (process.isAlive()) {
            peak = Math.max(peak, highWaterMark(process));
            LockSupport.parkNanos(20_000_000);
        }
        finish(job, process);
        return new Cost((System.nanoTime() - start) / 1e9, peak >> 10);
    }

    private static long highWaterMark(Process process) {
        try {
            Matcher mark = Pattern.compile("VmHWM:\\s*([0-9]+)")
                    .matcher(Files.readString(Path.of("/proc/" + process.pid() + "/status")));
            return mark.find() ? Long.parseLong(mark.group(1)) : 0;
        } catch (IOException endedOrNotLinux) {
            return 0;
        }
    }

    private Process start(Job job) throws IOException {
        return builder(job).redirectOutput(folder.resolve("out.txt").toFile()).start();
    }

    ProcessBuilder builder(Job job) {
        ProcessBuilder builder = new ProcessBuilder(job.command())
                .directory(folder.toFile())
                .redirectError(folder.resolve("err.txt").toFile());
        builder.environment()
                .putAll(Map.of("PLINTH_HOME", folder.resolve("home").toString(), "PLINTH_OFFLINE", "1"));
        // The same Java for every peer, also those that Pulumi starts.
        builder.environment()
                .put(
                        "PATH",
                        String.join(
                                File.pathSeparator,
                                System.getProperty("java.home") + "/bin",
                                checkout.resolve(".tools/bin").toString(),
                                System.getenv("PATH")));
        if (job.simulated()) {
            sandbox.enter(builder.environment());
        }
        return builder;
    }

    private void finish(Job job, Process process) throws IOException {
        int status = process.onExit().join().exitValue();
        if (status != job.status()) {
            throw new IOException(
                    job.command() + " ended with " + status + ":\n" + Files.readString(folder.resolve("err.txt"))
                            + Files.readString(folder.resolve("out.txt"))
                                    .lines()
                                    .limit(40)
                                    .collect(joining("\n")));
        }
    }
}
