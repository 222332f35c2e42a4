package dev.plinth.cli;

import dev.plinth.core.diagnostic.Diagnostics;
import dev.plinth.core.diagnostic.Refusal;
import dev.plinth.core.project.Project;
import dev.plinth.core.version.LockPolicy;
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

    @Option(
            names = "--frozen",
            description = "Fail if a version or a library is not in plinth.lock yet, rather than look it up.")
    private boolean frozen;

    Project project(List<String> paths, Diagnostics problems) {
        if (name != null && !Project.NAME.matcher(name).matches()) {
            throw new Refusal("--project takes up to 40 letters, digits, '-' and '_'");
        }
        return Project.of(paths, Optional.ofNullable(name), problems);
    }

    Optional<String> env() {
        return Optional.ofNullable(env);
    }

    LockPolicy lockPolicy(LockPolicy usual) {
        return frozen ? usual.frozen() : usual;
    }
}
