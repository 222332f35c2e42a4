package dev.plinth.cli;

import dev.plinth.core.diagnostic.Diagnostics;
import dev.plinth.core.diagnostic.Refusal;
import dev.plinth.core.manifest.ManifestReader;
import dev.plinth.core.project.Graph;
import dev.plinth.core.project.Project;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that say which project manifests belong to. */
final class ProjectOptions {
    @Option(
            names = "--project",
            paramLabel = "NAME",
            description = "The project's name. Default: the one in plinth.yaml, else the folder's.")
    private @Nullable String name;

    Project project(List<String> paths, Diagnostics problems) {
        if (name != null && !Project.NAME.matcher(name).matches()) {
            throw new Refusal("--project takes up to 40 letters, digits, '-' and '_'");
        }
        return Project.of(paths, Optional.ofNullable(name), problems);
    }

    /** The manifests that are valid, with the links between them checked. */
    Graph read(Host host, List<String> paths, Diagnostics problems) {
        var unused = project(paths, problems);
        return new Graph(new ManifestReader(host.kinds(), problems).read(paths, host.in()), host.kinds(), problems);
    }
}
