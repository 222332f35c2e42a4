package dev.plinth.cli;

import dev.plinth.core.project.Graph;
import dev.plinth.core.project.Project;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** A command that reads manifests. */
abstract class ManifestCommand extends ReportingCommand {
    @Parameters(
            paramLabel = "PATH",
            arity = "1..*",
            description = "A file, a folder (read recursively), or - for standard input.")
    private List<String> paths = List.of();

    @Mixin
    private ProjectOptions options;

    private @Nullable Project project;

    /** The manifests that are valid, with the links between them checked. */
    final Graph read() {
        return ProjectOptions.read(host(), paths, project(), options.env(), problems);
    }

    final Project project() {
        if (project == null) {
            project = options.project(paths, problems);
        }
        return project;
    }
}
