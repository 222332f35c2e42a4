package dev.plinth.cli;

import dev.plinth.core.manifest.Manifest;
import dev.plinth.core.manifest.ManifestReader;
import java.util.List;
import picocli.CommandLine.Parameters;

/** A command that reads manifests. */
abstract class ManifestCommand extends ReportingCommand {
    @Parameters(
            paramLabel = "PATH",
            arity = "1..*",
            description = "A file, a folder (read recursively), or - for standard input.")
    private List<String> paths = List.of();

    /** Those that are valid. */
    final List<Manifest> read() {
        return new ManifestReader(host().kinds(), problems).read(paths, host().in());
    }
}
