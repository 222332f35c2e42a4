package dev.plinth.core.load.manifests;

import com.google.common.base.Suppliers;
import dev.plinth.core.blueprint.Blueprint;
import dev.plinth.core.diagnostic.Code;
import dev.plinth.core.diagnostic.Diagnostics;
import dev.plinth.core.diagnostic.SecretRanges;
import dev.plinth.core.environment.EnvironmentStore;
import dev.plinth.core.environment.Layer;
import dev.plinth.core.input.InputFiles;
import dev.plinth.core.input.SourceFiles;
import dev.plinth.core.input.Sources;
import dev.plinth.core.kind.Kinds;
import dev.plinth.core.load.environments.Environments;
import dev.plinth.core.load.library.Library;
import dev.plinth.core.load.versions.VersionChooser;
import dev.plinth.core.manifest.Definition;
import dev.plinth.core.manifest.Manifest;
import dev.plinth.core.manifest.Outlines;
import dev.plinth.core.project.ExpandedInstance;
import dev.plinth.core.schema.Shape;
import dev.plinth.core.schema.Types;
import dev.plinth.core.source.Source;
import dev.plinth.core.source.Span;
import dev.plinth.core.syntax.Documents;
import dev.plinth.core.syntax.Node;
import dev.plinth.core.syntax.ValueBudget;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Turns text into checked manifests. A manifest with an error is reported and left out. */
public final class ManifestReader {
    /** How a source came to be read, which decides what may be in it. */
    public enum Origin {
        /** The user named it, so all of it must be manifests. */
        NAMED,
        /** It was found in a folder, which may hold other tools' files too. */
        FOUND,
        /** It is the input of the one known kind's module. */
        MODULE
    }

    private static final Pattern MANIFEST_KEY =
            Pattern.compile("(?m)^(?:kind|target):|plinth\\.dev/v|(?:planton|openmcf)\\.\\w+/v");

    private final Kinds kinds;
    private final Environments environments;
    private final VersionChooser versions;
    private final Diagnostics problems;
    private final Set<String> refusedNames = ConcurrentHashMap.newKeySet();
    private volatile boolean hasDefinitions;
    private volatile boolean refusedUnnamed;
    private SourceFiles files = SourceFiles.DISK;
    private final ValueBudget budget = new ValueBudget();

    private final OtherFiles otherFiles = new OtherFiles();
    private final Presence presence;

    private Optional<Library> library = Optional.empty();
    private final Supplier<DocumentReader> documents = Suppliers.memoize(this::documentReader);
    private UnaryOperator<Manifest> outline = Outlines::of;
    private boolean everyEnvironment;
    private Optional<Readings> kept = Optional.empty();
    private Function<List<String>, Stream<Path>> filesOfOtherEnvironments = paths -> Stream.empty();

    /** Applies no environment and no version file. */
    public ManifestReader(Kinds kinds, Diagnostics problems) {
        this(kinds, Environments.none(), VersionChooser.none(), problems);
    }

    public ManifestReader(Kinds kinds, Environments environments, VersionChooser versions, Diagnostics problems) {
        this.versions = versions;
        this.kinds = kinds;
        this.environments = environments;
        this.presence = new Presence(environments);
        this.problems = problems;
    }

    /** Its blueprints are among the kinds. Their documents and those of policies are then passed over, and instances are expanded. */
    public ManifestReader with(Library found) {
        library = Optional.of(found);
        files = found.files();

        outline = found.policies().isEmpty() ? Outlines::of : Outlines::withValuesOf;
        return this;
    }

    /** It then reads only the files that these lack, and adds them. */
    public ManifestReader keeping(Optional<Readings> readings) {
        kept = readings;
        return this;
    }

    /** A manifest is then read once for each environment that has it. */
    public ManifestReader inEveryEnvironment(boolean every) {
        everyEnvironment = every;
        return this;
    }

    /** A file that only another environment's manifests name is no stray. {@code quiet} reads those, and tells nobody of their problems. */
    public ManifestReader knowingOtherEnvironments(Supplier<ManifestReader> quiet) {
        filesOfOtherEnvironments = paths -> {
            ManifestReader reader = quiet.get().inEveryEnvironment(true);
            return reader.otherFiles.namedBy(reader.read(paths, List.of(), true));
        };
        return this;
    }

    /** The instances of blueprints among these manifests, which it has read. */
    public List<ExpandedInstance> instancesAmong(List<Manifest> manifests) {
        return manifests.stream()
                .filter(manifest -> manifest.kind() instanceof Blueprint)
                .map(documents.get()::withOutputs)
                .toList();
    }

    public Presence presence() {
        return presence;
    }

    /** Whether a manifest of this name may have been left out, because of an error or by its environments. */
    public boolean mayHaveLeftOut(String name) {
        return mayHaveRefused(name) || presence.lacksAny(name);
    }

    /** Whether a manifest of this name may have been left out because of an error. */
    public boolean mayHaveRefused(String name) {
        return refusedUnnamed || refusedNames.contains(name);
    }

    /** Reads files and folders; {@code -} stands for standard input. Finding no manifest at all is an error. */
    public List<Manifest> read(List<String> paths, InputStream standardInput) {
        return read(paths, standardInput(paths, standardInput, problems), false);
    }

    /** Checks just as much, but keeps of each manifest only what a graph needs. */
    public List<Manifest> readOutlines(List<String> paths, InputStream standardInput) {
        return read(paths, standardInput(paths, standardInput, problems), true);
    }

    /** Its text, if the paths ask for it and it can be read. */
    public static List<Source> standardInput(List<String> paths, InputStream in, Diagnostics problems) {
        return paths.contains("-")
                ? Sources.read("<stdin>", in, problems).stream().toList()
                : List.of();
    }

    /** The same where standard input has been read. An instance of a blueprint comes before its children. */
    public List<Manifest> read(List<String> paths, List<Source> texts, boolean outlines) {
        List<Manifest> manifests = new ArrayList<>();
        refusedUnnamed = paths.contains("-") && texts.isEmpty();
        texts.forEach(
                source -> manifests.addAll(take(read(source, Origin.NAMED, outlines), Optional.empty(), problems)));
        // An environment is read meanwhile, and would take another file's error for its own.
        Diagnostics ofFiles = new Diagnostics();
        kept.map(readings -> readings.files(() -> filesIn(paths))).orElseGet(() -> filesIn(paths)).parallelStream()
                .map(file -> take(
                        kept.map(readings -> readings.of(file.path(), () -> read(file, outlines)))
                                .orElseGet(() -> read(file, outlines)),
                        Optional.of(file.path()),
                        ofFiles))
                .forEachOrdered(manifests::addAll);
        problems.addAll(ofFiles);
        otherFiles.report(
                List.of(() -> otherFiles.namedBy(manifests), () -> filesOfOtherEnvironments.apply(paths)), problems);
        if (manifests.isEmpty() && presence.absences() > 0 && !problems.hasErrors()) {
            problems.warning(
                    Code.NO_INPUT,
                    Span.ofFile(paths.get(0).equals("-") ? "<stdin>" : paths.get(0)),
                    "",
                    "every manifest here is for other environments",
                    "Choose one with --env.");
        } else if (manifests.isEmpty() && !hasDefinitions && !problems.hasErrors()) {
            problems.error(
                    Code.NO_INPUT,
                    Span.ofFile(paths.get(0).equals("-") ? "<stdin>" : paths.get(0)),
                    "",
                    "no manifest was found",
                    "Manifests are .yaml, .yml or .json files; `plinth example KIND` prints one.");
        }
        return manifests;
    }

    public List<Manifest> read(Source source, Origin origin) {
        return take(read(source, origin, false), Optional.empty(), problems);
    }

    private List<InputFiles.Found> filesIn(List<String> paths) {
        FileReading walk = newReading();
        Diagnostics unreadable = new Diagnostics();
        List<InputFiles.Found> found = InputFiles.expand(
                paths.stream().filter(path -> !path.equals("-")).toList(), files, unreadable);
        walk.addUnnamed(unreadable);
        take(walk, Optional.empty(), problems);
        return found;
    }

    private FileReading newReading() {
        return new FileReading(new Presence(environments));
    }

    /** Adds to this load what a text gave. Several threads do so at once. */
    private List<Manifest> take(FileReading reading, Optional<Path> file, Diagnostics sink) {
        refusedNames.addAll(reading.refusedNames);
        if (reading.refusedNames.contains("")) {
            refusedUnnamed = true;
        }
        if (reading.hasDefinitions) {
            hasDefinitions = true;
        }
        reading.refused.forEach(otherFiles::noteRefused);
        presence.addAll(reading.presence);
        file.filter(any -> reading.mayBeForeign)
                .ifPresentOrElse(path -> otherFiles.add(path, reading.problems), () -> sink.addAll(reading.problems));
        return reading.manifests;
    }

    private FileReading read(InputFiles.Found file, boolean outlines) {
        Diagnostics unreadable = new Diagnostics();
        Optional<Source> source =
                (file.named() || !versions.isVersionFile(file.path())) && ChartFiles.mayBeManifest(file, kinds)
                        ? files.read(file.path(), unreadable)
                        : Optional.empty();
        FileReading reading = source.map(text -> read(text, file.named() ? Origin.NAMED : Origin.FOUND, outlines))
                .orElseGet(this::newReading);
        reading.addUnnamed(unreadable);
        reading.mayBeForeign = reading.manifests.isEmpty()
                && !file.named()
                && !unreadable.hasErrors()
                && source.filter(text -> text.text().contains(KindChoice.ANY_VERSION))
                        .isEmpty();
        return reading;
    }

    private FileReading read(Source source, Origin origin, boolean outlines) {
        FileReading reading = newReading();
        if (origin != Origin.FOUND || !isEnvironment(source)) {
            Diagnostics syntax = new Diagnostics();
            Documents.parse(source, syntax, this::mayHoldSecrets, document -> {
                for (Node item : document instanceof Node.Sequence list ? list.items() : List.of(document)) {
                    read(item, origin, outlines, reading);
                }
            });
            reading.addUnnamed(syntax);
        }
        return reading;
    }

    private void read(Node document, Origin origin, boolean outlines, FileReading reading) {
        Diagnostics found = reading.problems;
        int errors = found.errorCount();
        ValueBudget values = outlines ? new ValueBudget() : budget;
        if (library.isPresent() && Definition.sortOf(document, kinds).isPresent()) {
            reading.hasDefinitions = true;
            return;
        }
        if (!values.admits(document, found)) {
            reading.refusedNames.add("");
            return;
        }
        for (Manifest manifest : documents.get().read(document, origin, List.of(), values, reading.presence, found)) {
            // Nothing tells the names of the children that were lost.
            if (manifest.kind() instanceof Blueprint blueprint
                    && (found.errorCount() > errors || !blueprint.isSound())) {
                reading.refusedNames.add("");
            }
            if (found.errorCount() > errors) {
                reading.refused.add(manifest);
            } else {
                reading.manifests.add(outlines ? outline.apply(manifest) : manifest);
            }
        }
        if (found.errorCount() > errors) {
            reading.refusedNames.add(
                    document instanceof Node.Mapping object ? new Envelope(object).declared("name") : "");
        }
    }

    /** For a document that was made from other input. The {@code defaults} lie beneath its environment. */
    public Optional<Manifest> read(Node document, List<Layer> defaults, Diagnostics found) {
        return documents.get().read(document, Origin.NAMED, defaults, budget, presence, found).stream()
                .findFirst()
                .filter(manifest -> !found.hasErrors());
    }

    private DocumentReader documentReader() {
        return new DocumentReader(
                kinds,
                environments,
                versions,
                everyEnvironment,
                library.filter(found -> !found.blueprints().isEmpty())
                        .map(found -> new InstanceIndex(kinds, found::documents)));
    }

    /** Told without parsing, so that one which is damaged fails only the runs that use it. */
    private static boolean isEnvironment(Source source) {
        return !source.text().contains(KindChoice.ANY_VERSION)
                && !MANIFEST_KEY.matcher(source.text()).find()
                && source.directory().toAbsolutePath().normalize().endsWith(EnvironmentStore.FOLDER);
    }

    /** Asked only about text that does not parse, so loading every kind here costs a good run nothing. */
    private boolean mayHoldSecrets(Source source) {
        return SecretRanges.mentionsSecret(source.text())
                || kinds.all().stream()
                        .flatMap(kind -> Stream.concat(Stream.of(kind.spec()), kind.providerConfig().stream()))
                        .flatMap(message -> Shape.of(message.getDescriptorForType()).allProperties().stream())
                        .filter(property -> property.holds(Types::isSecret))
                        .flatMap(property -> property.spellings().stream())
                        .anyMatch(source.text()::contains);
    }
}
