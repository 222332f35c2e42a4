package dev.plinth.core.load.manifests;

import dev.plinth.core.diagnostic.Diagnostics;
import dev.plinth.core.manifest.Manifest;
import dev.plinth.core.manifest.ReferencedFile;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** The files in a folder that gave no manifest. Their problems count unless a manifest names the file, as it does a values file. */
final class OtherFiles {
    private final Map<Path, Diagnostics> problemsByFile = new ConcurrentHashMap<>();
    private final Set<Path> namedByRefused = ConcurrentHashMap.newKeySet();

    void add(Path file, Diagnostics found) {
        if (!found.sorted().isEmpty()) {
            problemsByFile.put(file.toAbsolutePath().normalize(), found);
        }
    }

    /** A manifest with an error still explains its files. */
    void noteRefused(Manifest manifest) {
        filesOf(manifest).forEach(namedByRefused::add);
    }

    /** All that these manifests and the refused ones name. */
    Stream<Path> namedBy(List<Manifest> manifests) {
        return Stream.concat(namedByRefused.stream(), manifests.stream().flatMap(OtherFiles::filesOf));
    }

    /** Each supplier is asked only while a file is unexplained. */
    void report(List<Supplier<Stream<Path>>> named, Diagnostics problems) {
        for (Supplier<Stream<Path>> files : named) {
            if (!problemsByFile.isEmpty()) {
                files.get().forEach(problemsByFile::remove);
            }
        }
        problemsByFile.values().forEach(problems::addAll);
        problemsByFile.clear();
    }

    private static Stream<Path> filesOf(Manifest manifest) {
        return Stream.concat(ReferencedFile.of(manifest).stream(), ReferencedFile.ofProviderConfig(manifest).stream())
                .map(file -> file.path().toAbsolutePath().normalize());
    }
}
