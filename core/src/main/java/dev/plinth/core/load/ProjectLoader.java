package dev.plinth.core.load;

import dev.plinth.core.config.Platform;
import dev.plinth.core.config.PlatformReader;
import dev.plinth.core.config.StackFile;
import dev.plinth.core.diagnostic.Code;
import dev.plinth.core.diagnostic.Diagnostics;
import dev.plinth.core.diagnostic.Excerpt;
import dev.plinth.core.diagnostic.Refusal;
import dev.plinth.core.environment.EnvironmentStore;
import dev.plinth.core.input.SourceFiles;
import dev.plinth.core.kind.Kinds;
import dev.plinth.core.load.environments.Environment;
import dev.plinth.core.load.environments.EnvironmentReader;
import dev.plinth.core.load.environments.Environments;
import dev.plinth.core.load.manifests.Declarations;
import dev.plinth.core.load.manifests.ManifestReader;
import dev.plinth.core.load.versions.VersionChooser;
import dev.plinth.core.manifest.FormerName;
import dev.plinth.core.manifest.Manifest;
import dev.plinth.core.project.Graph;
import dev.plinth.core.project.Project;
import dev.plinth.core.schema.FieldPath;
import dev.plinth.core.source.Source;
import dev.plinth.core.source.Span;
import dev.plinth.core.version.LockPolicy;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * The one way from text to a checked project: parse, merge, choose versions, bind, link. It changes none of the project's
 * files, and reports every problem instead of stopping at one. Use an instance for one load.
 */
public final class ProjectLoader {
    private static final String PROJECT_VARIABLE = "PLINTH_PROJECT";
    private static final String STACK_VARIABLE = "PULUMI_STACK";

    private final Kinds kinds;
    private final Map<String, String> variables;
    private final Diagnostics problems;
    private SourceFiles files = SourceFiles.DISK;
    private Optional<String> env = Optional.empty();
    private LockPolicy lockPolicy = LockPolicy.TOLERATE;
    private boolean locksExactVersions;
    private boolean keepsOutlines;
    private boolean toleratesClashes;
    private boolean everyEnvironment;
    private boolean knowsEveryKind = true;
    private Optional<Project> stackInputProject = Optional.empty();

    public ProjectLoader(Kinds kinds, Map<String, String> variables, Diagnostics problems) {
        this.kinds = kinds;
        this.variables = variables;
        this.problems = problems;
    }

    /** These texts stand in for the files at their paths, whether or not those exist. */
    public ProjectLoader withSources(Map<Path, String> inMemory) {
        files = new SourceFiles(inMemory);
        return this;
    }

    /** Without one, each manifest gets the environment that it names. */
    public ProjectLoader inEnvironment(Optional<String> name) {
        env = name;
        return this;
    }

    /** Each manifest is then loaded once for each environment that has it. */
    public ProjectLoader inEveryEnvironment(boolean every) {
        everyEnvironment = every;
        return this;
    }

    public ProjectLoader withLockPolicy(LockPolicy policy, boolean exactVersionsToo) {
        lockPolicy = policy;
        locksExactVersions = exactVersionsToo;
        return this;
    }

    /** For an earlier version of a project, whose clashes a change may be about to end. */
    public ProjectLoader toleratingClashes(boolean tolerated) {
        toleratesClashes = tolerated;
        return this;
    }

    /** Checks as much, but keeps only each manifest's outline, to save memory. */
    public ProjectLoader keepingOutlines(boolean only) {
        keepsOutlines = only;
        return this;
    }

    /** The project that these paths lie in. */
    public Project project(List<String> paths, Optional<String> name) {
        return Project.of(paths, name, files, problems);
    }

    public Environments environments(Project project) {
        return environments(project, problems);
    }

    /** Files and folders; {@code -} stands for standard input. */
    public LoadedProject load(Project project, List<String> paths, InputStream standardInput) {
        return refusing(() -> {
            if (paths.stream().anyMatch(StackFile::isNamedSo)) {
                throw new Refusal(
                        "a Pulumi stack's file goes, alone, to validate, build, plan, graph, versions or lock. Deploy it with `pulumi up`, or turn it into manifests with `plinth build`");
            }
            VersionChooser versions = versions(project);
            Environments environments = chosenEnvironments(project);
            Environments quiet = environments(project, new Diagnostics());
            ManifestReader reader = new ManifestReader(kinds, environments, versions, problems)
                    .readingFrom(files)
                    .inEveryEnvironment(everyEnvironment);
            if (!everyEnvironment && !quiet.names().isEmpty()) {
                reader.knowingOtherEnvironments(() ->
                        new ManifestReader(kinds, quiet, VersionChooser.none(), new Diagnostics()).readingFrom(files));
            }
            List<Manifest> manifests =
                    keepsOutlines ? reader.readOutlines(paths, standardInput) : reader.read(paths, standardInput);
            project.checkHolds(manifests, problems);
            FormerName.check(manifests, project.name(), problems);
            UniqueNames.check(manifests, everyEnvironment ? Environments.none() : quiet, env, problems);
            Graph graph = new Graph(
                    manifests,
                    kinds,
                    reader::mayHaveLeftOut,
                    problems,
                    toleratesClashes ? new Diagnostics() : problems);
            reader.presence().checkLinks(graph, reader::mayHaveRefused, Declarations.beside(project, files), problems);
            if (project.whole()) {
                NameSelectors.warnOfIdle(project, manifests, environments, reader::mayHaveLeftOut, problems);
            }
            return new LoadedProject(
                    graph,
                    Optional.empty(),
                    problems,
                    versions,
                    reader.presence().absences());
        });
    }

    /** The modules that a Pulumi stack's config enables. */
    public LoadedProject load(StackFile config) {
        return refusing(() -> {
            PlatformReader reader = new PlatformReader(config, kinds, problems);
            VersionChooser versions = versions(reader.project());
            Platform platform = reader.readWith(chosenEnvironments(reader.project()), versions);
            return new LoadedProject(platform.graph(), Optional.of(platform), problems, versions, 0);
        });
    }

    /** One text as it stands: no project, environment or version file applies, and its links are not checked. */
    public LoadedProject load(Source source) {
        return unlinked(
                new ManifestReader(kinds, problems).read(source, ManifestReader.Origin.NAMED), VersionChooser.none());
    }

    /** The one manifest of a module's own Pulumi program, which knows only its kind. The variables name it. */
    public LoadedProject loadStackInput() {
        knowsEveryKind = false;
        return refusing(this::stackInput);
    }

    private LoadedProject stackInput() {
        Source source = StackInput.choose(variables, problems).orElse(null);
        if (source == null) {
            return unlinked(List.of(), VersionChooser.none());
        }
        Environments environments = Environments.none();
        VersionChooser versions = VersionChooser.none();
        Declarations others = Declarations.NONE;
        String stack = variables.get(STACK_VARIABLE);
        if (stack != null) {
            Project project = projectAround(source);
            stackInputProject = Optional.of(project);
            others = Declarations.beside(project, files);
            environments = environments(project);
            if (environments.exists(stack)) {
                environments = environments.choose(stack);
                if (namedProject().isEmpty() && StackInput.isText(source)) {
                    warnOfGuessedProject(environments, project, source);
                }
            }
            versions = versions(project).inStack(stack);
        }
        ManifestReader reader = new ManifestReader(kinds, environments, versions, problems);
        List<Manifest> manifests = reader.read(source, ManifestReader.Origin.MODULE);
        reader.presence().refuseAbsences(problems);
        requireOne(manifests, source);
        LoadedProject loaded = unlinked(manifests, versions);
        reader.presence().checkLinks(loaded.graph(), reader::mayHaveRefused, others, problems);
        return loaded;
    }

    /** The project that {@link #loadStackInput} found the input in. */
    public Optional<Project> stackInputProject() {
        return stackInputProject;
    }

    /** A module's program is never given all of its project. */
    private Project projectAround(Source input) {
        Project found = project(List.of(input.directory().toAbsolutePath().toString()), namedProject());
        return new Project(found.name(), found.root(), false, found.settings());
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

    private Environments environments(Project project, Diagnostics sink) {
        return Environments.of(
                        new EnvironmentReader(kinds, knowsEveryKind, sink),
                        EnvironmentStore.of(variables),
                        project,
                        sink)
                .readingFrom(files);
    }

    private Environments chosenEnvironments(Project project) {
        Environments all = environments(project);
        return env.map(all::choose).orElse(all);
    }

    private VersionChooser versions(Project project) {
        VersionChooser versions = VersionChooser.of(
                project, kinds, knowsEveryKind, lockPolicy.unlessFrozenBy(variables), variables, files, problems);
        if (locksExactVersions) {
            versions.lockExactVersions();
        }
        return versions;
    }

    private LoadedProject unlinked(List<Manifest> manifests, VersionChooser versions) {
        return new LoadedProject(
                new Graph(manifests, kinds, name -> true, new Diagnostics()), Optional.empty(), problems, versions, 0);
    }

    private LoadedProject refusing(Supplier<LoadedProject> load) {
        try {
            return load.get();
        } catch (Refusal e) {
            problems.error(Code.REFUSED, Span.ofFile("plinth"), "", String.valueOf(e.getMessage()), "");
            return unlinked(List.of(), VersionChooser.none());
        }
    }
}
