package dev.plinth.e2e.harness;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Files and background processes that last until the tests end. */
public final class Scratch {
    static final Path FOLDER = create();
    private static final List<Run.Started> SERVERS = new CopyOnWriteArrayList<>();

    private Scratch() {}

    public static Path folder() {
        try {
            return Files.createTempDirectory(FOLDER, "t");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public static Path write(Path file, String text) {
        try {
            Files.createDirectories(file.getParent());
            return Files.writeString(file, text);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public static String read(Path file) {
        try {
            return new String(Files.readAllBytes(file), UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public static void edit(Path file, String old, String replacement) {
        String text = read(file);
        assertThat(text).contains(old);
        write(file, text.replace(old, replacement));
    }

    /** Copies the text of every file below a folder. */
    static void copy(Path from, Path to, FileVisitOption... options) {
        list(from, options).stream()
                .filter(Files::isRegularFile)
                .forEach(file -> write(to.resolve(from.relativize(file)), read(file)));
    }

    /** The text of every file below a folder. */
    public static String readAll(Path folder) {
        return list(folder).stream()
                .filter(Files::isRegularFile)
                .map(Scratch::read)
                .collect(joining("\n"));
    }

    public static List<Path> list(Path folder, FileVisitOption... options) {
        try (Stream<Path> files = Files.walk(folder, options)) {
            return files.sorted().toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Starts one of the installed tools, and stops it when the tests end. */
    public static Run.Started serve(String tool, String... arguments) {
        return serve(Map.of(), tool, arguments);
    }

    public static Run.Started serve(Map<String, String> environment, String tool, String... arguments) {
        Run.Started server = Run.start(
                FOLDER,
                environment,
                Stream.concat(Stream.of(Run.TOOLS.resolve(tool).toString()), Stream.of(arguments))
                        .toList());
        SERVERS.add(server);
        return server;
    }

    public static int freePort() {
        try (ServerSocket socket = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            return socket.getLocalPort();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public static void waitUntil(BooleanSupplier condition, Supplier<String> otherwise) {
        for (int tries = 0; !condition.getAsBoolean(); tries++) {
            if (tries == 1200) {
                throw new AssertionError(otherwise.get());
            }
            java.util.concurrent.locks.LockSupport.parkNanos(
                    Duration.ofMillis(Math.min(100, 2 + 3 * tries)).toNanos());
        }
    }

    private static Path create() {
        try {
            Path folder = Files.createTempDirectory("plinth-e2e").toRealPath();
            Runtime.getRuntime().addShutdownHook(new Thread(() -> {
                SERVERS.forEach(Run.Started::stop);
                list(folder).stream()
                        .sorted(Comparator.reverseOrder())
                        .forEach(file -> file.toFile().delete());
            }));
            return folder;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
