package dev.plinth.core.load;

import com.google.common.collect.Lists;
import dev.plinth.core.diagnostic.Code;
import dev.plinth.core.diagnostic.Diagnostics;
import dev.plinth.core.diagnostic.Excerpt;
import dev.plinth.core.input.SourceFiles;
import dev.plinth.core.kind.Kinds;
import dev.plinth.core.load.environments.Environment;
import dev.plinth.core.load.environments.Environments;
import dev.plinth.core.load.manifests.Declarations;
import dev.plinth.core.load.manifests.ManifestReader;
import dev.plinth.core.load.versions.VersionChooser;
import dev.plinth.core.manifest.Manifest;
import dev.plinth.core.project.Graph;
import dev.plinth.core.project.Project;
import dev.plinth.core.schema.FieldPath;
import dev.plinth.core.source.Source;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Loads the one manifest of a module's own Pulumi program, in the project that it lies in. */
final class StackInputLoader {
    private static final String PROJECT_VARIABLE = "PLINTH_PROJECT";
    private static final String STACK_VARIABLE = "PULUMI_STACK";

    private final ProjectLoader loader;
    private final Kinds kinds;
    private final Map<String, String> variables;
    private final SourceFiles files;
    private final Diagnostics problems;
    private Optional<Project> found = Optional.empty();

    StackInputLoader(
            ProjectLoader loader, Kinds kinds, Map<String, String> variables, SourceFiles files, Diagnostics problems) {
        this.loader = loader;
        this.kinds = kinds;
        this.variables = variables;
        this.files = files;
        this.problems = problems;
    }

    /** Known once it has loaded. */
    Optional<Project> project() {
        return found;
    }

    LoadedProject load() {
        Source source = StackInput.choose(variables, problems).orElse(null);
        if (source == null) {
            return loader.unlinked(List.of(), VersionChooser.none());
        }
        String stack = variables.get(STACK_VARIABLE);
        if (stack == null) {
            return oneManifest(new ManifestReader(kinds, problems), source, VersionChooser.none(), Declarations.NONE);
        }
        Project project = projectAround(source);
        found = Optional.of(project);
        OpenProject open = StackInput.isText(source)
                ? loader.open(project, List.of(), List.of(source), problems)
                : loader.open(project, List.of(source.name()), List.of(), problems);
        if (!open.readable()) {
            return loader.unlinked(List.of(), VersionChooser.none());
        }
        Environments environments = loader.environments(open, problems);
        if (environments.exists(stack)) {
            environments = environments.choose(stack);
            if (namedProject().isEmpty() && StackInput.isText(source)) {
                warnOfGuessedProject(environments, project, source);
            }
        }
        VersionChooser versions = loader.versions(open).inStack(stack);
        LoadedProject loaded = oneManifest(
                new ManifestReader(open.kinds(), environments, versions, problems).with(open.library()),
                source,
                versions,
                Declarations.beside(project, files));
        Graph graph = loaded.graph();
        graph.with(
                List.of(),
                loader.applyPolicies(
                        open.inStack(stack),
                        environments,
                        Lists.transform(graph.asGiven(), graph::known),
                        Optional::empty));
        return loaded;
    }

    private LoadedProject oneManifest(
            ManifestReader reader, Source source, VersionChooser versions, Declarations others) {
        List<Manifest> manifests = reader.read(source, ManifestReader.Origin.MODULE);
        reader.presence().refuseAbsences(problems);
        requireOne(manifests, source);
        LoadedProject loaded = loader.unlinked(manifests, versions);
        reader.presence().checkLinks(loaded.graph(), reader::mayHaveRefused, others, problems);
        return loaded;
    }

    /** A module's program is never given all of its project. */
    private Project projectAround(Source input) {
        Project around =
                loader.project(List.of(input.directory().toAbsolutePath().toString()), namedProject());
        return new Project(around.name(), around.root(), false, around.settings());
    }

    private Optional<String> namedProject() {
        return Optional.ofNullable(variables.get(PROJECT_VARIABLE)).filter(name -> !name.isEmpty());
    }

    private void warnOfGuessedProject(Environments chosen, Project project, Source input) {
        chosen.find("")
                .filter(Environment::hasPatchers)
                .ifPresent(environment -> problems.warning(
                        Code.SELECTOR,
                        input.at(0),
                        "",
                        "the environment " + environment.name() + " has patchers, and the project is taken to be "
                                + Excerpt.quote(project.name()),
                        "Set " + PROJECT_VARIABLE + " to your project's name."));
    }

    private void requireOne(List<Manifest> manifests, Source input) {
        if (manifests.size() > 1) {
            problems.error(
                    Code.AMBIGUOUS_INPUT,
                    manifests.get(1).spanOf(FieldPath.ROOT),
                    "",
                    "a stack takes one manifest, and this is a second",
                    "Deploy each manifest to a stack of its own.");
        } else if (manifests.isEmpty() && !problems.hasErrors()) {
            problems.error(
                    Code.NO_INPUT,
                    input.at(0),
                    "",
                    "the input holds no manifest",
                    "`plinth example " + kinds.all().get(0).name() + "` prints one.");
        }
    }
}
