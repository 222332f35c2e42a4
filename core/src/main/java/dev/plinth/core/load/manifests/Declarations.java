package dev.plinth.core.load.manifests;

import com.google.common.base.Suppliers;
import dev.plinth.core.api.Internal;
import dev.plinth.core.blueprint.Blueprint;
import dev.plinth.core.diagnostic.Diagnostics;
import dev.plinth.core.input.InputFiles;
import dev.plinth.core.input.SourceFiles;
import dev.plinth.core.kind.KindNames;
import dev.plinth.core.kind.Kinds;
import dev.plinth.core.manifest.Link;
import dev.plinth.core.project.Project;
import dev.plinth.core.project.Settings;
import dev.plinth.core.schema.FieldPath;
import dev.plinth.core.schema.Names;
import dev.plinth.core.source.Span;
import dev.plinth.core.syntax.Data;
import dev.plinth.core.syntax.Documents;
import dev.plinth.core.syntax.Node;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * Which manifests a project's files declare, for a run that was given only some of them. A link to one of those must not lead to
 * another project's stack. The files are read when first asked about, and their problems are left to a run that is given them.
 */
@Internal
public final class Declarations {
    public static final Declarations NONE = new Declarations(List::of);

    /** {@code environments} is empty where all have it, and {@code span} is that list. */
    record Declared(String kind, String name, List<String> environments, Span span) {
        boolean isIn(String env) {
            return environments.isEmpty() || environments.contains(env);
        }
    }

    private final Supplier<List<Declared>> all;

    private final Predicate<String> isBlueprint;

    private Declarations(Supplier<List<Declared>> all) {
        this(all, kind -> false);
    }

    private Declarations(Supplier<List<Declared>> all, Predicate<String> isBlueprint) {
        this.all = Suppliers.memoize(all::get);
        this.isBlueprint = isBlueprint;
    }

    /** A name that starts with that of an instance of one of their blueprints then counts as declared too. */
    public Declarations withChildrenOf(Kinds kinds) {
        return new Declarations(all, kind -> kinds.find(kind).orElse(null) instanceof Blueprint);
    }

    /** Without a plinth.yaml, nothing says which other files are the project's. */
    public static Declarations beside(Project project, SourceFiles files) {
        return project.whole() || project.settings().equals(Settings.NONE)
                ? NONE
                : new Declarations(() -> read(Project.shown(project.root()), files));
    }

    public boolean has(Link link) {
        return !namedBy(link).isEmpty()
                || all.get().stream()
                        .anyMatch(declared -> link.target().getName().startsWith(declared.name() + "-")
                                && isBlueprint.test(declared.kind()));
    }

    List<Declared> namedBy(Link link) {
        String kind = Names.fold(KindNames.bare(link.target().getKind()));
        return all.get().stream()
                .filter(declared -> declared.name().equals(link.target().getName())
                        && (kind.isEmpty() || Names.fold(declared.kind()).equals(kind)))
                .toList();
    }

    private static List<Declared> read(Path root, SourceFiles files) {
        Diagnostics unheard = new Diagnostics();
        return InputFiles.expand(List.of(root.toString()), files, unheard).stream()
                .flatMap(file -> files.read(file.path(), unheard).stream())
                .filter(source -> source.text().contains(KindChoice.ANY_VERSION))
                .flatMap(source -> Documents.parse(source, unheard).stream())
                .flatMap(document ->
                        document instanceof Node.Sequence list ? list.items().stream() : Stream.of(document))
                .flatMap(document ->
                        document instanceof Node.Mapping object ? Stream.of(of(new Envelope(object))) : Stream.empty())
                .toList();
    }

    private static Declared of(Envelope envelope) {
        FieldPath.Place list = FieldPath.ROOT.key("environments").locate(envelope.section("metadata"));
        Node names = list.value();
        return new Declared(
                KindNames.bare(String.valueOf(Data.of(envelope.section("kind")))),
                envelope.declared("name"),
                names == null
                        ? List.of()
                        : Data.listAt(Data.of(names)).stream()
                                .map(String::valueOf)
                                .toList(),
                list.key());
    }
}
