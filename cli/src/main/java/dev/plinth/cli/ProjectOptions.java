package dev.plinth.cli;

import dev.plinth.core.diagnostic.Diagnostics;
import dev.plinth.core.diagnostic.Refusal;
import dev.plinth.core.environment.EnvironmentReader;
import dev.plinth.core.environment.Environments;
import dev.plinth.core.manifest.Manifest;
import dev.plinth.core.manifest.ManifestReader;
import dev.plinth.core.project.Graph;
import dev.plinth.core.project.Project;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that say which project manifests belong to, and which environment they go to. */
final class ProjectOptions {
    @Option(
            names = "--project",
            paramLabel = "NAME",
            description = "The project's name. Default: the one in plinth.yaml, else the folder's.")
    private @Nullable String name;

    @Option(
            names = "--env",
            paramLabel = "NAME",
            description = "The environment. Default: each manifest's metadata.env, else `default`.")
    private @Nullable String env;

    Project project(List<String> paths, Diagnostics problems) {
        if (name != null && !Project.NAME.matcher(name).matches()) {
            throw new Refusal("--project takes up to 40 letters, digits, '-' and '_'");
        }
        return Project.of(paths, Optional.ofNullable(name), problems);
    }

    Optional<String> env() {
        return Optional.ofNullable(env);
    }

    /** The manifests that are valid, with the links between them checked. */
    static Graph read(Host host, List<String> paths, Project project, Optional<String> env, Diagnostics problems) {
        Environments found = environments(host, project, problems);
        ManifestReader reader =
                new ManifestReader(host.kinds(), env.map(found::choose).orElse(found), problems);
        List<Manifest> manifests = reader.read(paths, host.in());
        project.checkHolds(manifests, problems);
        return new Graph(manifests, host.kinds(), problems);
    }

    static Environments environments(Host host, Project project, Diagnostics problems) {
        return Environments.of(
                new EnvironmentReader(host.kinds(), true, problems), host.environments(), project, problems);
    }
}
