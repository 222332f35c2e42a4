package dev.plinth.core.load;

import dev.plinth.core.diagnostic.Diagnostic;
import dev.plinth.core.diagnostic.Diagnostics;
import dev.plinth.core.input.SourceFiles;
import dev.plinth.core.load.manifests.Readings;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** What one whole load leaves for {@link ProjectLoader#loadEdit}. */
public final class LoadMemory {
    private final Readings readings;
    private @Nullable Surroundings surroundings;
    private List<Diagnostic> lasting = List.of();

    /** {@code cancelled} is as {@link Readings} takes it. */
    public LoadMemory(BooleanSupplier cancelled) {
        this.readings = new Readings(cancelled);
    }

    /** Nothing if the load did not get as far as the manifests. */
    public Optional<Surroundings> surroundings() {
        return Optional.ofNullable(surroundings);
    }

    /** The files that were read for manifests, by the paths that {@link ProjectLoader#loadEdit} knows them by. */
    public Set<Path> files() {
        return readings.files();
    }

    Readings readings() {
        return readings;
    }

    /** {@code problems} are those so far, when all files have been read. Only the first load counts. */
    void keep(Surroundings used, Diagnostics problems) {
        if (surroundings == null) {
            Set<Diagnostic> ofFiles = readings.problems().collect(Collectors.toSet());
            surroundings = used;
            lasting = problems.sorted().stream()
                    .filter(problem -> !ofFiles.contains(problem))
                    .toList();
        }
    }

    /** With their problems, if these edits leave them as they were. */
    Optional<Surroundings> after(Collection<Path> edited, SourceFiles files, Diagnostics problems) {
        Optional<Surroundings> same = surroundings()
                .filter(kept -> kept.open().library().follow(edited, files)
                        && edited.stream().allMatch(readings::forget));
        same.ifPresent(any -> lasting.forEach(problems::add));
        return same;
    }
}
