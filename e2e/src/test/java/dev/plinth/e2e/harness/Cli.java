package dev.plinth.e2e.harness;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Runs bin/plinth as a process. */
public final class Cli {
    public static final String LAUNCHER = Run.ROOT.resolve("bin/plinth").toString();

    private Cli() {}

    /** In the top of the checkout. */
    public static Run run(String... arguments) {
        return run(Run.ROOT, Map.of(), arguments);
    }

    public static Run run(Path directory, Map<String, String> environment, String... arguments) {
        return Run.of(directory, environment, command(arguments));
    }

    static List<String> command(String... arguments) {
        return Stream.concat(Stream.of(LAUNCHER), Stream.of(arguments)).toList();
    }
}
