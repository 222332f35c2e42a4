package dev.plinth.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.plinth.core.diagnostic.Diagnostics;
import dev.plinth.core.diagnostic.Refusal;
import dev.plinth.core.diagnostic.TextReport;
import dev.plinth.core.environment.EnvironmentStore;
import dev.plinth.core.kind.Kinds;
import dev.plinth.core.load.ProjectLoader;
import dev.plinth.core.project.Graph;
import dev.plinth.core.project.Project;
import dev.plinth.deploy.backend.Backend;
import dev.plinth.runtime.ModulePath;
import dev.plinth.runtime.engine.Cancellation;
import dev.plinth.runtime.provider.Providers;
import dev.plinth.runtime.sandbox.KnownTypes;
import dev.plinth.runtime.sandbox.Sandbox;
import dev.plinth.scaffold.build.BuildAge;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * All that a command takes from its process.
 *
 * @param terminals the digits of the standard streams that are terminals
 */
public record Host(
        InputStream in,
        PrintWriter out,
        PrintWriter err,
        Map<String, String> environment,
        String terminals,
        ModulePath modules,
        Cancellation cancellation) {
    public Host(
            InputStream in,
            PrintWriter out,
            PrintWriter err,
            Map<String, String> environment,
            String terminals,
            ModulePath modules) {
        this(in, out, err, environment, terminals, modules, new Cancellation());
    }

    static Host ofProcess() {
        return new Host(
                System.in,
                new PrintWriter(new OutputStreamWriter(System.out, UTF_8)),
                new PrintWriter(new OutputStreamWriter(System.err, UTF_8), true),
                System.getenv(),
                System.getProperty("plinth.terminals", ""),
                new ModulePath(
                        Path.of(System.getProperty("plinth.root", "")),
                        System.getenv().getOrDefault(ModulePath.VARIABLE, "")));
    }

    boolean isTerminal(int stream) {
        return terminals.contains(Integer.toString(stream));
    }

    boolean colours(int stream) {
        return isTerminal(stream)
                && environment.getOrDefault("NO_COLOR", "").isEmpty()
                && !"dumb".equals(environment.get("TERM"));
    }

    Path home() {
        return EnvironmentStore.home(environment);
    }

    EnvironmentStore environments() {
        return EnvironmentStore.of(environment);
    }

    Optional<Backend> backend(Project project, Diagnostics problems) {
        return Backend.choose(environment, modules.tools(), home(), project, cancellation, problems);
    }

    Backend backend(Sandbox sandbox) {
        return Backend.ofSandbox(environment, modules.tools(), sandbox, cancellation);
    }

    ProjectLoader loader(Diagnostics problems) {
        modules.added().forEach(place -> BuildAge.check(place, problems));
        return new ProjectLoader(kinds(), environment, problems);
    }

    /** That of the project in the working directory, for a command that takes no manifests. */
    Backend backend() {
        Diagnostics problems = new Diagnostics();
        Project project = Project.of(List.of("."), Optional.empty(), problems);
        return (problems.hasErrors() ? Optional.<Backend>empty() : backend(project, problems))
                .orElseThrow(
                        () -> new Refusal(TextReport.plain(problems.sorted()).strip()));
    }

    void checkResourceTypes(Graph graph, Diagnostics problems) {
        new KnownTypes(kinds(), modules.loader(), providers())
                .check(graph.policies().rules(), problems);
    }

    Providers providers() {
        return new Providers(modules.loader());
    }

    Sandbox startSandbox() throws IOException {
        return new Sandbox(Sandbox.simulations(kinds(), modules.loader()), home().resolve("sandbox"), environment);
    }

    Kinds kinds() {
        return modules.kinds();
    }

    /** The environment holds secrets. */
    @Override
    public String toString() {
        return "Host";
    }
}
