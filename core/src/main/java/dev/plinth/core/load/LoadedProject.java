package dev.plinth.core.load;

import dev.plinth.core.config.Platform;
import dev.plinth.core.diagnostic.Diagnostics;
import dev.plinth.core.load.versions.VersionChooser;
import dev.plinth.core.project.Graph;
import java.util.List;
import java.util.Optional;

/**
 * All that could be read, and all that is wrong.
 *
 * @param graph the manifests that have no error
 * @param platform present where the input was a Pulumi stack's config
 * @param absences how many times {@code metadata.environments} has left a manifest out
 */
public record LoadedProject(
        Graph graph, Optional<Platform> platform, Diagnostics problems, VersionChooser versions, int absences) {
    /** Writes what was looked up to plinth.lock, unless the input has errors. Gives a note for each new entry. */
    public List<String> saveLock() {
        return problems.hasErrors() ? List.of() : versions.save(problems);
    }
}
