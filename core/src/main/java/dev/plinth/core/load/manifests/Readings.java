package dev.plinth.core.load.manifests;

import dev.plinth.core.diagnostic.Diagnostic;
import dev.plinth.core.input.InputFiles;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What a load has made of each file, so that the next one reads only those that have changed. */
public final class Readings {
    private final Map<Path, FileReading> byFile = new ConcurrentHashMap<>();
    private final BooleanSupplier cancelled;
    private @Nullable List<InputFiles.Found> files;

    /** Once {@code cancelled} holds, the load ends with a {@link CancellationException}. */
    public Readings(BooleanSupplier cancelled) {
        this.cancelled = cancelled;
    }

    /** The next load reads this file anew. False unless it held manifests, since other files change how all are read. */
    public boolean forget(Path file) {
        FileReading known = byFile.remove(file);
        return known != null && !known.mayBeForeign && !known.hasDefinitions;
    }

    /** Each that has been read, by the path that led to it. */
    public Set<Path> files() {
        return Set.copyOf(byFile.keySet());
    }

    public Stream<Diagnostic> problems() {
        return byFile.values().stream().flatMap(reading -> reading.problems.sorted().stream());
    }

    List<InputFiles.Found> files(Supplier<List<InputFiles.Found>> walk) {
        if (files == null) {
            files = walk.get();
        }
        return files;
    }

    FileReading of(Path file, Supplier<FileReading> read) {
        FileReading reading = byFile.get(file);
        if (reading == null) {
            if (cancelled.getAsBoolean()) {
                throw new CancellationException();
            }
            reading = read.get();
            byFile.put(file, reading);
        }
        return reading;
    }
}
