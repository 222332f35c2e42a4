package dev.plinth.bench;

import dev.plinth.bench.Lab.Job;
import dev.plinth.core.syntax.Data;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The time to build imported kinds. */
record AuthoringRows(Lab lab) {
    private static final int RUNS = 3;

    /** The schema is that of the variable {@code SCHEMA}; without it there is no row. */
    List<Row> kinds() throws IOException {
        String schema = System.getenv().getOrDefault("SCHEMA", "");
        if (schema.isEmpty()) {
            System.err.println("Skipped the row kinds: SCHEMA names no provider's schema.");
            return List.of();
        }
        Path file = Path.of(schema).toAbsolutePath();
        List<?> all = Data.listAt(imported("all", "--schema", file), "kinds");
        String middling = all.stream()
                .sorted(Comparator.comparingLong(kind -> lab.folder()
                        .resolve("all/" + Data.textAt(kind, "file"))
                        .toFile()
                        .length()))
                .map(kind -> Data.textAt(kind, "source"))
                .toList()
                .get(all.size() / 2);
        var unused = imported("one", "--schema", file, "--resource", middling);
        return List.of(Row.slowerByAtMost(
                5,
                "Build " + all.size() + " imported kinds",
                "One of them",
                lab.medians(RUNS, build("all"), build("one"))));
    }

    private @Nullable Object imported(String folder, Object... options) throws IOException {
        var unused = lab.output(Job.of(0, lab.plinth(), "kind", "init", folder, "--owner", "acme"));
        Stream<Object> command = Stream.of(lab.plinth(), "kind", "import", folder, "--format", "json");
        return Data.parse(
                "out.json",
                lab.output(Job.of(0, Stream.concat(command, Stream.of(options)).toArray())));
    }

    /** From nothing that was generated or compiled. */
    private Job build(String folder) {
        return Job.of(
                0,
                "sh",
                "-ec",
                "rm -rf \"$1\"/target \"$1\"/modules/*/*/target; \"$0\" kind build \"$1\"",
                lab.plinth(),
                folder);
    }
}
