package dev.plinth.cli;

import dev.plinth.core.project.Graph;
import dev.plinth.core.project.Project;
import dev.plinth.core.version.LockPolicy;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** A command that reads manifests. */
abstract class ManifestCommand extends ReportingCommand {
    @Parameters(paramLabel = "PATH", description = "A file, a folder (read recursively), or - for standard input.")
    private List<String> paths = List.of();

    @Mixin
    private ProjectOptions options;

    private @Nullable Project project;

    /** What to do about a version that is not locked yet, unless --frozen says otherwise. */
    LockPolicy lockPolicy() {
        return LockPolicy.TOLERATE;
    }

    /** Whether no path means the working directory. */
    boolean defaultsToHere() {
        return false;
    }

    final List<String> paths() {
        if (paths.isEmpty() && !defaultsToHere()) {
            throw wrongUsage("Missing required parameter: 'PATH'");
        }
        return paths.isEmpty() ? List.of(".") : paths;
    }

    /** The manifests that are valid, with the links between them checked. */
    final Graph read() {
        return reader().read(paths());
    }

    final ProjectReader reader() {
        return new ProjectReader(host(), project(), options.env(), options.lockPolicy(lockPolicy()), problems);
    }

    final Project project() {
        if (project == null) {
            project = options.project(paths(), problems);
        }
        return project;
    }
}
