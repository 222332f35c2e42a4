package dev.plinth.core.load.environments;

import static java.util.stream.Collectors.joining;

import com.google.common.base.Suppliers;
import dev.plinth.core.diagnostic.Code;
import dev.plinth.core.diagnostic.Diagnostics;
import dev.plinth.core.diagnostic.Excerpt;
import dev.plinth.core.diagnostic.Refusal;
import dev.plinth.core.diagnostic.Suggestions;
import dev.plinth.core.environment.EnvironmentStore;
import dev.plinth.core.environment.Layer;
import dev.plinth.core.expression.Scope;
import dev.plinth.core.expression.Variables;
import dev.plinth.core.input.SourceFiles;
import dev.plinth.core.kind.Kind;
import dev.plinth.core.kind.Kinds;
import dev.plinth.core.manifest.Manifest;
import dev.plinth.core.project.Project;
import dev.plinth.core.source.Limits;
import dev.plinth.core.source.Source;
import dev.plinth.core.source.Span;
import dev.plinth.core.syntax.Node;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds the environment of each manifest of one project, in the project's own folder or in the store. */
public final class Environments {
    private final EnvironmentReader reader;
    private final List<EnvironmentStore> places;
    private final SourceFiles sources;
    private final String project;
    private final Variables projectVariables;
    private final Optional<String> chosen;
    private final Diagnostics problems;
    private final Map<String, Optional<Environment>> known = new ConcurrentHashMap<>();
    private final Map<List<Object>, List<Layer>> layers = new ConcurrentHashMap<>();
    private final Map<String, Scope> scopes = new ConcurrentHashMap<>();
    private final Deque<String> loading = new ArrayDeque<>();
    private @Nullable List<String> names;

    private Environments(
            EnvironmentReader reader,
            List<EnvironmentStore> places,
            SourceFiles sources,
            String project,
            Variables projectVariables,
            Optional<String> chosen,
            Diagnostics problems) {
        this.projectVariables = projectVariables;
        this.sources = sources;
        this.reader = reader;
        this.places = places;
        this.project = project;
        this.chosen = chosen;
        this.problems = problems;
    }

    /** For reading manifests just as they stand. */
    public static Environments none() {
        return none(new Kinds(List.of()), "");
    }

    /** The same where expressions know these kinds' outputs, and a project's name. */
    public static Environments none(Kinds kinds, String project) {
        Diagnostics unused = new Diagnostics();
        return new Environments(
                new EnvironmentReader(kinds, !kinds.all().isEmpty(), unused),
                List.of(),
                SourceFiles.DISK,
                project,
                Variables.NONE,
                Optional.empty(),
                unused);
    }

    /** Each manifest gets the environment that its {@code metadata.env} names, if there is such a one. */
    public static Environments of(
            EnvironmentReader reader, EnvironmentStore store, Project project, Diagnostics problems) {
        EnvironmentStore own =
                new EnvironmentStore(Project.shown(project.root()).resolve(EnvironmentStore.FOLDER));
        boolean same = own.folder().toAbsolutePath().equals(store.folder());
        return new Environments(
                reader,
                same ? List.of(store) : List.of(own, store),
                SourceFiles.DISK,
                project.name(),
                project.settings().variables(),
                Optional.empty(),
                problems);
    }

    public Environments readingFrom(SourceFiles files) {
        return new Environments(reader, places, files, project, projectVariables, chosen, problems);
    }

    /** Every manifest gets this one. A name that does not exist is refused, since a typo would deploy new stacks. */
    public Environments choose(String name) {
        Environments chosenOne = new Environments(
                        reader, places, sources, project, projectVariables, Optional.of(name), problems)
                .requiring(name);
        if (chosenOne.named(name).filter(Environment::isAbstract).isPresent()) {
            throw new Refusal("the environment " + name + " is abstract: it is only there to be extended");
        }
        return chosenOne;
    }

    public Environments requiring(String name) {
        if (!exists(name) && !name.equals(Manifest.DEFAULT_ENV)) {
            throw new Refusal("there is no environment " + Excerpt.quote(name) + ". "
                    + Suggestions.hint(name, names(), "There are"));
        }
        return this;
    }

    public boolean exists(String name) {
        return !files(name).isEmpty();
    }

    /** Of all that exist. */
    public synchronized List<String> names() {
        if (names == null) {
            names = places.stream()
                    .flatMap(place -> Stream.concat(
                            place.names().stream(),
                            sources.childrenInMemory(place.folder()).stream()
                                    .map(file ->
                                            String.valueOf(file.getFileName()).replaceFirst("\\.ya?ml$", ""))
                                    .filter(this::exists)))
                    .distinct()
                    .sorted()
                    .toList();
        }
        return names;
    }

    public Optional<String> chosen() {
        return chosen;
    }

    /** Those that manifests can go to, which is {@code default} where there is no other. */
    public List<String> deployable() {
        List<String> concrete = names().stream()
                .filter(name -> named(name).filter(Environment::isAbstract).isEmpty())
                .toList();
        return concrete.isEmpty() ? List.of(Manifest.DEFAULT_ENV) : concrete;
    }

    /** Nothing if its file is broken, which is reported once. */
    public Optional<Environment> find(String declared) {
        return named(nameFor(declared));
    }

    /** The environment of a manifest with this {@code metadata.env}. */
    public String nameFor(String declared) {
        return chosen.orElse(declared.isEmpty() ? Manifest.DEFAULT_ENV : declared);
    }

    public Optional<Environment> named(String name) {
        return Optional.ofNullable(known.get(name)).orElseGet(() -> loadOnce(name));
    }

    /** Checks a text as the environment of this name, without keeping it. */
    public synchronized Optional<Environment> read(String name, Source source) {
        loading.addLast(name);
        try {
            return reader.read(name, source, this::base);
        } finally {
            loading.removeLast();
        }
    }

    /** What expressions see there. */
    public Scope scope(Environment environment) {
        return scopes.computeIfAbsent(environment.name(), name -> {
            Variables variables = projectVariables.under(environment.variables());
            variables.warnOfNearNames(problems);
            return new Scope(name, project, variables, reader.outputs());
        });
    }

    /** One with variables of its own is made at once, for the warnings about them. */
    public Supplier<Scope> scopeOnDemand(Environment environment) {
        return environment.variables().layers().isEmpty()
                ? () -> scope(environment)
                : Suppliers.ofInstance(scope(environment));
    }

    public List<Layer> layers(Environment environment, Kind kind, String manifestName) {
        List<Layer> all = layers(environment, kind);
        return all.isEmpty()
                ? all
                : all.stream().filter(layer -> layer.selects(manifestName)).toList();
    }

    /** For any manifest of the kind. */
    public List<Layer> layers(Environment environment, Kind kind) {
        return !environment.layers().containsKey(kind)
                ? List.of()
                : layers.computeIfAbsent(List.of(environment.name(), kind), any -> {
                    environment.warnOfOverlaps(kind, project, problems);
                    return environment.layersFor(kind, project);
                });
    }

    /** Not computeIfAbsent: reading one asks for its base. */
    private synchronized Optional<Environment> loadOnce(String name) {
        if (!known.containsKey(name)) {
            known.put(name, load(name));
        }
        return known.get(name);
    }

    private Optional<Environment> base(Node.Scalar written) {
        String name = written.text();
        if (loading.contains(name)) {
            String cycle = Stream.concat(loading.stream().dropWhile(other -> !other.equals(name)), Stream.of(name))
                    .collect(joining(" -> "));
            problems.error(
                    Code.CYCLE,
                    written.span(),
                    "extends",
                    "these environments extend each other: " + cycle,
                    "Remove extends from one of them.");
        } else if (!exists(name)) {
            problems.error(
                    Code.WRONG_ENVIRONMENT,
                    written.span(),
                    "extends",
                    "there is no environment " + Excerpt.quote(name) + " to extend",
                    Suggestions.hint(name, names(), "There are"));
        } else if (loading.size() >= Limits.NESTING) {
            problems.error(
                    Code.LIMIT,
                    written.span(),
                    "extends",
                    "more than " + Limits.NESTING + " environments extend one another",
                    "Merge some of them.");
        } else {
            return named(name);
        }
        return Optional.empty();
    }

    private Optional<Environment> load(String name) {
        List<Path> files = names().contains(name) ? files(name) : List.of();
        if (files.size() > 1) {
            problems.error(
                    Code.AMBIGUOUS_INPUT,
                    Span.ofFile(files.get(0).toString()),
                    "",
                    "the environment " + name + " is defined twice: here and in " + files.get(1),
                    "Keep one, so that nobody deploys with the other by mistake.");
            return Optional.empty();
        }
        return files.isEmpty()
                ? Optional.of(Environment.empty(name))
                : sources.read(files.get(0), problems).flatMap(source -> read(name, source));
    }

    /** More than one is a mistake. */
    public List<Path> files(String name) {
        return places.stream()
                .filter(any -> EnvironmentStore.NAME.matcher(name).matches())
                .flatMap(place -> Stream.of(place.file(name), place.folder().resolve(name + ".yml")))
                .filter(sources::exists)
                .toList();
    }
}
