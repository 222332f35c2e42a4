package dev.plinth.cli;

import dev.plinth.core.diagnostic.Diagnostics;
import dev.plinth.core.environment.EnvironmentReader;
import dev.plinth.core.environment.Environments;
import dev.plinth.core.manifest.Manifest;
import dev.plinth.core.manifest.ManifestReader;
import dev.plinth.core.project.Graph;
import dev.plinth.core.project.Project;
import dev.plinth.core.version.LockPolicy;
import dev.plinth.core.version.VersionChooser;
import java.util.List;
import java.util.Optional;

/** Takes paths through a project's environments and versions to a graph. */
final class ProjectReader {
    private final Host host;
    private final Project project;
    private final Optional<String> env;
    private final VersionChooser versions;
    private final Diagnostics problems;

    ProjectReader(Host host, Project project, Optional<String> env, LockPolicy policy, Diagnostics problems) {
        this.host = host;
        this.project = project;
        this.env = env;
        this.versions = VersionChooser.of(
                project, host.kinds(), true, policy.unlessFrozenBy(host.environment()), host.environment(), problems);
        this.problems = problems;
    }

    ProjectReader lockingExactVersions() {
        versions.lockExactVersions();
        return this;
    }

    /** The manifests that are valid, with the links between them checked. What was looked up is locked. */
    Graph read(List<String> paths) {
        Environments found = environments(host, project, problems);
        List<Manifest> manifests = new ManifestReader(
                        host.kinds(), env.map(found::choose).orElse(found), versions, problems)
                .read(paths, host.in());
        project.checkHolds(manifests, problems);
        Graph graph = new Graph(manifests, host.kinds(), problems);
        if (!problems.hasErrors()) {
            versions.save(problems).forEach(host.err()::println);
        }
        return graph;
    }

    static Environments environments(Host host, Project project, Diagnostics problems) {
        return Environments.of(
                new EnvironmentReader(host.kinds(), true, problems), host.environments(), project, problems);
    }
}
