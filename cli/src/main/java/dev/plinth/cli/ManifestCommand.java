package dev.plinth.cli;

import dev.plinth.core.project.Graph;
import dev.plinth.core.project.Project;
import java.util.List;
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

    /** The manifests that are valid, with the links between them checked. */
    final Graph read() {
        return options.read(host(), paths, problems);
    }

    final Project project() {
        return options.project(paths, problems);
    }
}
