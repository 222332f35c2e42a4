package dev.plinth.core.load.library;

import dev.plinth.core.diagnostic.Diagnostics;
import dev.plinth.core.diagnostic.SecretRanges;
import dev.plinth.core.input.InputFiles;
import dev.plinth.core.input.SourceFiles;
import dev.plinth.core.kind.KindNames;
import dev.plinth.core.kind.Kinds;
import dev.plinth.core.manifest.Definition;
import dev.plinth.core.manifest.Manifest;
import dev.plinth.core.project.Project;
import dev.plinth.core.source.Source;
import dev.plinth.core.syntax.Documents;
import dev.plinth.core.syntax.Node;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The blueprints and policies of a project, wherever in it they lie: a run that is given one file has them all. Without a
 * plinth.yaml nothing says which files are the project's, so there it has those of its paths and of two folders beside them.
 */
public final class Library {
    private static final List<String> USUAL_FOLDERS = List.of("blueprints", "policies");
    private static final Pattern MENTION =
            Pattern.compile("kind[\"']?\\s*+:\\s*+[\"']?(?i:(?:plinth\\.)?(blueprint|policy))(?![\\w-])");

    private final Project project;
    private SourceFiles files;
    private final List<Source> texts;
    private final List<InputFiles.Found> own = new ArrayList<>();
    private final Map<Path, Source> read = new HashMap<>();
    private final List<Definition> blueprints = new ArrayList<>();
    private final List<Definition> policies = new ArrayList<>();
    private final MistypedDefinitions mistyped = new MistypedDefinitions();
    private boolean mayLackBlueprint;

    /** {@code texts} are given beside the paths, as standard input is. */
    public Library(
            Project project,
            List<String> paths,
            List<Source> texts,
            List<Path> shared,
            Kinds kinds,
            SourceFiles files,
            Diagnostics problems) {
        this.project = project;
        this.files = files;
        this.texts = texts;
        Path root = Project.shown(project.root());
        Stream<Path> around = project.hasSettingsFile(files)
                ? Stream.of(root)
                : USUAL_FOLDERS.stream().map(root::resolve).filter(files::isFolder);
        List<InputFiles.Found> all = InputFiles.expand(
                Stream.concat(
                                paths.stream(),
                                Stream.concat(around, shared.stream()).map(Path::toString))
                        .toList(),
                files,
                new Diagnostics());
        Predicate<InputFiles.Found> isShared = file -> shared.stream().anyMatch(file.path()::startsWith);
        all.stream().filter(isShared.negate()).forEach(own::add);
        texts.stream()
                .filter(text -> mayDefine(text) || MistypedDefinitions.mayBeIn(text))
                .forEach(text -> parse(text, false, kinds, problems));
        all.parallelStream()
                .flatMap(file ->
                        candidate(file, isShared.test(file), problems).map(source -> Map.entry(file, source)).stream())
                .forEachOrdered(found -> {
                    read.put(found.getKey().path(), found.getValue());
                    parse(found.getValue(), isShared.test(found.getKey()), kinds, problems);
                });
    }

    public List<Definition> blueprints() {
        return blueprints;
    }

    /** Adds those of the other's blueprints that it lacks. */
    public void borrow(Library other) {
        blueprints.addAll(other.blueprints.stream()
                .filter(offered -> blueprints.stream().noneMatch(mine -> BlueprintDocuments.clash(mine, offered)))
                .toList());
    }

    public List<Definition> policies() {
        return policies;
    }

    public MistypedDefinitions mistyped() {
        return mistyped;
    }

    /** Whether a file that holds one could not be parsed, so that its instances would seem to be of no kind. */
    public boolean mayLackBlueprint() {
        return mayLackBlueprint;
    }

    /** With the texts that it has read, so that a problem in one is reported once and its secrets stay hidden. */
    public SourceFiles files() {
        return files.keeping(read);
    }

    /** Takes other texts after an edit of these files. False if one of them may hold a blueprint or a policy. */
    public boolean follow(Collection<Path> edited, SourceFiles current) {
        files = current;
        return edited.stream().noneMatch(read::containsKey);
    }

    /** Of all the project's own files, read anew. Their problems are left to a run that is given them. */
    public Stream<Node> documents() {
        Diagnostics unheard = new Diagnostics();
        return Stream.concat(
                        texts.stream(),
                        own.stream()
                                .filter(file -> !project.isInAnother(file.path()))
                                .flatMap(file -> files.read(file.path(), unheard).stream()))
                .filter(source -> source.text().contains("kind"))
                .flatMap(source -> documentsOf(source, unheard).stream());
    }

    /** A file that cannot be read counts only where it is likely to hold a policy. */
    private Optional<Source> candidate(InputFiles.Found file, boolean shared, Diagnostics problems) {
        Diagnostics found = new Diagnostics();
        Optional<Source> source = files.read(file.path(), found);
        if (source.isEmpty()) {
            boolean likely = shared
                    || USUAL_FOLDERS.stream()
                            .anyMatch(name -> file.path().toString().contains(name + "/"));
            found.sorted().stream()
                    .filter(problem -> likely || mayDefine(problem.span().source()))
                    .forEach(problems::add);
        }
        return source.filter(text -> (mayDefine(text) || MistypedDefinitions.mayBeIn(text))
                && (!file.inChart() || text.text().contains(Manifest.API_VERSION))
                && (shared || file.named() || !project.isInAnother(file.path())));
    }

    /** Told without parsing, since nearly all files hold only manifests. Other tools have a kind Policy too. */
    private static boolean mayDefine(Source source) {
        String text = source.text();
        return MENTION.matcher(text).find() && (text.contains(KindNames.BUILT_IN) || !text.contains("apiVersion"));
    }

    private void parse(Source source, boolean shared, Kinds kinds, Diagnostics problems) {
        Diagnostics syntax = new Diagnostics();
        for (Node document : documentsOf(source, syntax)) {
            Definition.sortOf(document, kinds)
                    .ifPresentOrElse(
                            sort -> (sort.equals(Definition.BLUEPRINT) ? blueprints : policies)
                                    .add(new Definition((Node.Mapping) document, shared)),
                            () -> mistyped.consider(document));
        }
        if (mayDefine(source)) {
            problems.addAll(syntax);
        }
        mayLackBlueprint |= syntax.hasErrors()
                && MENTION.matcher(source.text())
                        .results()
                        .anyMatch(found -> found.group(1).equalsIgnoreCase(Definition.BLUEPRINT));
    }

    private static List<Node> documentsOf(Source source, Diagnostics problems) {
        List<Node> documents = new ArrayList<>();
        Documents.parse(
                source,
                problems,
                broken -> SecretRanges.mentionsSecret(broken.text()),
                document ->
                        documents.addAll(document instanceof Node.Sequence list ? list.items() : List.of(document)));
        return documents;
    }
}
