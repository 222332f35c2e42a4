package dev.plinth.core.load;

import dev.plinth.core.load.environments.Environments;
import dev.plinth.core.load.versions.VersionChooser;
import java.util.List;

/**
 * All that decides how the manifests in some paths are read.
 *
 * @param quiet the environments with none chosen, which tell nobody of their problems
 */
public record Surroundings(
        OpenProject open, List<String> paths, VersionChooser versions, Environments environments, Environments quiet) {}
