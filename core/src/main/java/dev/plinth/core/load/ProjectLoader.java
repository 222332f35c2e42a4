package dev.plinth.core.load;

import com.google.common.collect.Lists;
import dev.plinth.core.blueprint.Blueprint;
import dev.plinth.core.blueprint.Blueprints;
import dev.plinth.core.blueprint.InstanceMetadata;
import dev.plinth.core.config.Platform;
import dev.plinth.core.config.PlatformReader;
import dev.plinth.core.config.StackFile;
import dev.plinth.core.diagnostic.Code;
import dev.plinth.core.diagnostic.Diagnostics;
import dev.plinth.core.diagnostic.Refusal;
import dev.plinth.core.environment.EnvironmentStore;
import dev.plinth.core.input.SourceFiles;
import dev.plinth.core.kind.Kinds;
import dev.plinth.core.load.environments.EnvironmentReader;
import dev.plinth.core.load.environments.Environments;
import dev.plinth.core.load.library.EarlierCopy;
import dev.plinth.core.load.library.Library;
import dev.plinth.core.load.library.SharedFolders;
import dev.plinth.core.load.manifests.Declarations;
import dev.plinth.core.load.manifests.ManifestReader;
import dev.plinth.core.load.versions.VersionChooser;
import dev.plinth.core.manifest.FormerName;
import dev.plinth.core.manifest.Manifest;
import dev.plinth.core.policy.KnownManifest;
import dev.plinth.core.policy.Policies;
import dev.plinth.core.project.Graph;
import dev.plinth.core.project.Project;
import dev.plinth.core.source.Source;
import dev.plinth.core.source.Span;
import dev.plinth.core.version.Lock;
import dev.plinth.core.version.LockPolicy;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * The one way from text to a checked project: parse, merge, choose versions, bind, expand, link, apply policies. It changes none of the project's
 * files, but for a library's pin where the lock policy asks for that, and reports every problem instead of stopping at one. Use an instance for one load.
 */
public final class ProjectLoader {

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
    private boolean checksPolicies = true;
    private Optional<Project> libraryOwner = Optional.empty();
    private Optional<Project> lender = Optional.empty();
    private Optional<EarlierCopy> copy = Optional.empty();
    private Optional<Project> stackInputProject = Optional.empty();
    private Optional<LoadMemory> memory = Optional.empty();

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

    /** For an earlier version of a project, whose clashes a change may be about to end. Its policies are not read. */
    public ProjectLoader toleratingClashes(boolean tolerated) {
        toleratesClashes = tolerated;
        return this;
    }

    /** Checks as much, but keeps only each manifest's outline, to save memory. */
    public ProjectLoader keepingOutlines(boolean only) {
        keepsOutlines = only;
        return this;
    }

    /** Without this, the policies are read but no manifest is held to them, as for a run that deploys none. */
    public ProjectLoader checkingPolicies(boolean checks) {
        checksPolicies = checks;
        return this;
    }

    /** The blueprints and policies are then that project's, and not those of the one whose environments apply. */
    public ProjectLoader withLibraryOf(Project owner) {
        libraryOwner = Optional.of(owner);
        return this;
    }

    /** For files that lie outside this project: they may use those of its blueprints that they lack. */
    public ProjectLoader borrowingBlueprintsOf(Project other) {
        lender = Optional.of(other);
        return this;
    }

    /** For a project that lies in this copy, where a library's path may lead nowhere. */
    public ProjectLoader inCopy(Optional<EarlierCopy> earlier) {
        copy = earlier;
        return this;
    }

    /** Fills a new memory, for {@link #loadEdit}. */
    public ProjectLoader remembering(LoadMemory empty) {
        memory = Optional.of(empty);
        return this;
    }

    /** The project that these paths lie in. */
    public Project project(List<String> paths, Optional<String> name) {
        return Project.of(paths, name, files, problems);
    }

    /** What is wrong with a blueprint is left to a run that loads manifests. */
    public Environments environments(Project project) {
        return environments(open(project, List.of(), List.of(), new Diagnostics()), problems);
    }

    /** Reads the lock, the blueprints and the policies' documents. {@code paths} and {@code texts} are what the run was given. */
    public OpenProject open(Project project, List<String> paths, List<Source> texts, Diagnostics sink) {
        Project owner = libraryOwner.orElse(project);
        Lock lock = lockOf(project, sink);
        Lock pins = owner.root().equals(project.root()) ? lock : lockOf(owner, sink);
        Optional<SharedFolders> shared = SharedFolders.of(owner, pins, copy, variables, files, sink);
        Library library = new Library(
                owner,
                paths.stream().filter(path -> !path.equals("-")).toList(),
                texts,
                shared.map(SharedFolders::paths).orElse(List.of()),
                kinds,
                files,
                sink);
        shared.filter(any -> !sink.hasErrors()).ifPresent(folders -> folders.warnOfEmpty(library, sink));
        // The lender's problems are left to its own load.
        lender.ifPresent(other -> library.borrow(new ProjectLoader(kinds, variables, problems)
                .open(other, List.of(), List.of(), new Diagnostics())
                .library()));
        Optional<Kinds> all = Blueprints.addTo(kinds, library.blueprints(), knowsEveryKind, sink);
        boolean isLost = all.isEmpty()
                || library.mayLackBlueprint()
                || (!toleratesClashes && library.mistyped().refuse(all.get(), knowsEveryKind, sink))
                || (sink.hasErrors() && owner.settings().mayHaveLostLibraries());
        return new OpenProject(
                project, all.orElse(kinds), knowsEveryKind, library, lock, shared.isPresent() && !isLost);
    }

    /** Makes sure that the project's libraries are at hand, as far as the lock policy allows. Nothing after an error. */
    public Optional<SharedFolders> sharedFolders(Project project) {
        return SharedFolders.of(project, lockOf(project, problems), copy, variables, files, problems);
    }

    private Lock lockOf(Project project, Diagnostics sink) {
        return VersionChooser.lockOf(project, lockPolicy.unlessFrozenBy(variables), variables, sink);
    }

    /** Files and folders; {@code -} stands for standard input. */
    public LoadedProject load(Project project, List<String> paths, InputStream standardInput) {
        return refusing(() -> {
            if (paths.stream().anyMatch(StackFile::isNamedSo)) {
                throw new Refusal(
                        "a Pulumi stack's file goes, alone, to validate, build, plan, graph, versions or lock. Deploy it with `pulumi up`, or turn it into manifests with `plinth build`");
            }
            List<Source> texts = ManifestReader.standardInput(paths, standardInput, problems);
            OpenProject open = open(project, paths, texts, problems);
            return open.readable()
                    ? load(
                            new Surroundings(
                                    open,
                                    paths,
                                    versions(open),
                                    chosenEnvironments(open),
                                    environments(open, new Diagnostics())),
                            texts)
                    : unlinked(List.of(), VersionChooser.none());
        });
    }

    /**
     * Reads only the edited files again, and then links and checks all. Nothing unless they hold only manifests. It misses changes on
     * disk, and what an edit of an instance does to the files that read its outputs, so a whole load must follow.
     */
    public Optional<LoadedProject> loadEdit(LoadMemory earlier, Collection<Path> edited) {
        memory = Optional.of(earlier);
        return earlier.after(edited, files, problems).map(kept -> refusing(() -> load(kept, List.of())));
    }

    private LoadedProject load(Surroundings around, List<Source> texts) {
        OpenProject open = around.open();
        Project project = open.project();
        VersionChooser versions = around.versions();
        Environments environments = around.environments();
        Environments quiet = around.quiet();
        ManifestReader reader = new ManifestReader(open.kinds(), environments, versions, problems)
                .keeping(memory.map(LoadMemory::readings))
                .with(open.library())
                .inEveryEnvironment(everyEnvironment);
        if (!everyEnvironment && !quiet.names().isEmpty()) {
            reader.knowingOtherEnvironments(
                    () -> new ManifestReader(open.kinds(), quiet, VersionChooser.none(), new Diagnostics())
                            .with(open.library()));
        }
        int errors = problems.errorCount();
        List<Manifest> all = reader.read(around.paths(), texts, keepsOutlines);
        memory.ifPresent(kept -> kept.keep(around, problems));
        boolean hasAll = problems.errorCount() == errors && project.whole();
        List<Manifest> manifests = all.stream()
                .filter(manifest -> !(manifest.kind() instanceof Blueprint))
                .toList();
        project.checkHolds(manifests, problems);
        all.forEach(manifest -> InstanceMetadata.refuseWrittenOwner(manifest, open.kinds(), problems));
        FormerName.check(manifests, project.name(), problems);
        UniqueNames.check(manifests, everyEnvironment ? Environments.none() : quiet, env, problems);
        Graph graph = new Graph(
                manifests,
                open.kinds(),
                reader::mayHaveLeftOut,
                problems,
                toleratesClashes ? new Diagnostics() : problems);
        reader.presence().checkLinks(graph, reader::mayHaveRefused, Declarations.beside(project, files), problems);
        if (project.whole()) {
            NameSelectors.warnOfIdle(project, all, environments, reader::mayHaveLeftOut, problems);
        }
        List<KnownManifest> known = Lists.transform(all, graph::known);
        graph.with(
                reader.instancesAmong(all),
                applyPolicies(
                        open,
                        environments,
                        known,
                        () -> project.whole() ? Optional.of(known).filter(any -> hasAll) : withTheRest(open, known)));
        return new LoadedProject(
                graph, Optional.empty(), problems, versions, reader.presence().absences());
    }

    Policies applyPolicies(
            OpenProject open,
            Environments environments,
            List<KnownManifest> given,
            Supplier<Optional<List<KnownManifest>>> whole) {
        if (toleratesClashes) {
            return Policies.NONE;
        }
        Policies policies = open.policies(environments, whole, problems);
        if (checksPolicies) {
            policies.checkOffline(given, problems);
        }
        return policies;
    }

    /** These manifests, and those of the project that the run was not given. Nothing if one of those has an error. */
    private Optional<List<KnownManifest>> withTheRest(OpenProject open, List<KnownManifest> given) {
        ProjectLoader loader = new ProjectLoader(kinds, variables, new Diagnostics())
                .inEnvironment(env)
                .inEveryEnvironment(everyEnvironment)
                .toleratingClashes(true);
        loader.files = files;
        return loader.withAllOf(open.project(), given);
    }

    /** For a rule that reads a project's other manifests: all of them, with {@code given} in place of their namesakes. Nothing after an error. */
    public Optional<List<KnownManifest>> withAllOf(Project project, List<KnownManifest> given) {
        Graph graph = load(
                        new Project(project.name(), project.root(), true, project.settings()),
                        List.of(Project.shown(project.root()).toString()),
                        InputStream.nullInputStream())
                .graph();
        Map<String, KnownManifest> byStack = new LinkedHashMap<>();
        Stream.concat(
                        Stream.concat(graph.instances().stream(), graph.asGiven().stream())
                                .map(graph::known),
                        given.stream())
                .forEach(known -> byStack.put(
                        known.manifest().env() + "/" + known.manifest().id(), known));
        return problems.hasErrors() ? Optional.empty() : Optional.of(List.copyOf(byStack.values()));
    }

    /** The modules that a Pulumi stack's config enables. */
    public LoadedProject load(StackFile config) {
        return refusing(() -> {
            PlatformReader reader = new PlatformReader(config, kinds, problems);
            // Its settings are in the config, but it may lie in a project whose policies hold.
            libraryOwner = Optional.of(project(List.of(reader.project().root().toString()), Optional.empty()));
            OpenProject open = open(reader.project(), List.of(), List.of(), problems);
            if (!open.readable()) {
                return unlinked(List.of(), VersionChooser.none());
            }
            VersionChooser versions = versions(open);
            Environments environments = chosenEnvironments(open);
            Platform platform = reader.readWith(environments, versions);
            Graph graph = platform.graph();
            List<KnownManifest> known = Lists.transform(graph.asGiven(), graph::known);
            graph.with(
                    List.of(),
                    applyPolicies(open.inStack(config.stack()), environments, known, () -> Optional.of(known)));
            return new LoadedProject(graph, Optional.of(platform), problems, versions, 0);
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
        StackInputLoader input = new StackInputLoader(this, kinds, variables, files, problems);
        LoadedProject loaded = refusing(input::load);
        stackInputProject = input.project();
        return loaded;
    }

    /** The project that {@link #loadStackInput} found the input in. */
    public Optional<Project> stackInputProject() {
        return stackInputProject;
    }

    public Environments environments(OpenProject open, Diagnostics sink) {
        return Environments.of(
                        new EnvironmentReader(open.kinds(), knowsEveryKind && open.readable(), sink),
                        EnvironmentStore.of(variables),
                        open.project(),
                        sink)
                .readingFrom(files);
    }

    private Environments chosenEnvironments(OpenProject open) {
        Environments all = environments(open, problems);
        return env.map(all::choose).orElse(all);
    }

    VersionChooser versions(OpenProject open) {
        VersionChooser versions =
                VersionChooser.of(open.project(), kinds, knowsEveryKind, open.lock(), files, problems);
        if (locksExactVersions) {
            versions.lockExactVersions();
        }
        return versions;
    }

    LoadedProject unlinked(List<Manifest> manifests, VersionChooser versions) {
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
