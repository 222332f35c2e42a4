package dev.plinth.cli;

import static java.util.stream.Collectors.joining;

import dev.plinth.core.manifest.Manifest;
import dev.plinth.core.syntax.Yaml;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;

/** {@code plinth build}. */
@Command(name = "build", description = "Print the effective manifests: defaults applied, secrets masked.")
final class BuildCommand extends ManifestCommand {
    @Override
    Result run() {
        List<Manifest> manifests = read().asGiven();
        // Part of the input would pass for the whole of it further down a pipe.
        List<Map<String, @Nullable Object>> effective =
                failed() ? List.of() : manifests.stream().map(Manifest::toData).toList();
        return new Result(effective.stream().map(Yaml::write).collect(joining("---\n")), "manifests", effective);
    }
}
