package dev.plinth.core.manifest;

import static java.util.Objects.requireNonNull;

import dev.plinth.core.diagnostic.Code;
import dev.plinth.core.diagnostic.Diagnostics;
import dev.plinth.core.diagnostic.Excerpt;
import dev.plinth.core.environment.EnvironmentReader;
import dev.plinth.core.environment.EnvironmentStore;
import dev.plinth.core.environment.Environments;
import dev.plinth.core.input.Sources;
import dev.plinth.core.kind.Kind;
import dev.plinth.core.kind.Kinds;
import dev.plinth.core.project.Project;
import dev.plinth.core.schema.FieldPath;
import dev.plinth.core.source.Source;
import dev.plinth.core.source.Span;
import dev.plinth.core.version.LockPolicy;
import dev.plinth.core.version.VersionChooser;
import java.io.File;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Pattern;

/** Finds and reads the one manifest that a module's Pulumi program deploys. */
public final class StackInput {
    public static final String TEXT = "STACK_INPUT";
    public static final String FILE = "STACK_INPUT_FILE";
    private static final String PROJECT = "PLINTH_PROJECT";
    private static final String STACK = "PULUMI_STACK";

    /** After our own two, in the order in which Project Planton looks. */
    private static final List<String> PLACES = List.of(
            TEXT,
            FILE,
            "planton:stack-input",
            "planton-cloud:stack-input",
            "STACK_INPUT_YAML",
            "STACK_INPUT_YAML_FILE",
            "STACK_INPUT_FILE_PATH");

    private static final Pattern LOOKS_LIKE_PATH = Pattern.compile("(?i)(?:[a-z]:)?[^:{}\\n]{1,4096}\\.(?:ya?ml|json)");

    private StackInput() {}

    /**
     * The manifest, or nothing after an error. No input is an error too: an empty program would delete the stack.
     *
     * @param settings environment variables and Pulumi config, by name
     */
    public static Optional<Manifest> read(
            Kind kind, Map<String, String> settings, Consumer<String> notes, Diagnostics problems) {
        Source source = choose(settings, problems).orElse(null);
        if (source == null) {
            return Optional.empty();
        }
        Kinds kinds = new Kinds(List.of(kind));
        Environments environments = Environments.none();
        VersionChooser versions = VersionChooser.none();
        if (settings.containsKey(STACK)) {
            Optional<String> named = Optional.ofNullable(settings.get(PROJECT)).filter(name -> !name.isEmpty());
            Project project =
                    Project.of(List.of(source.directory().toAbsolutePath().toString()), named, problems);
            environments = environments(kinds, project, source, settings, problems);
            versions = VersionChooser.of(
                            project, kinds, false, LockPolicy.RESOLVE.unlessFrozenBy(settings), settings, problems)
                    .inStack(settings.get(STACK));
        }
        List<Manifest> manifests =
                new ManifestReader(kinds, environments, versions, problems).read(source, ManifestReader.Origin.MODULE);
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
                    source.at(0),
                    "",
                    "the input holds no manifest",
                    "`plinth example " + kind.name() + "` prints one.");
        }
        if (!problems.hasErrors()) {
            versions.save(problems).forEach(notes);
        }
        return problems.hasErrors() ? Optional.empty() : Optional.of(manifests.get(0));
    }

    /** The environment that has the stack's name applies, where there is one. */
    private static Environments environments(
            Kinds kinds, Project project, Source input, Map<String, String> settings, Diagnostics problems) {
        Environments found = Environments.of(
                new EnvironmentReader(kinds, false, problems), EnvironmentStore.of(settings), project, problems);
        String stack = settings.getOrDefault(STACK, "");
        if (!found.exists(stack)) {
            return found;
        }
        Environments chosen = found.choose(stack);
        boolean hasPatchers = chosen.find("").stream()
                .flatMap(environment -> environment.layers().values().stream())
                .flatMap(List::stream)
                .anyMatch(layer -> !layer.projects().isEmpty());
        if (hasPatchers && settings.getOrDefault(PROJECT, "").isEmpty() && PLACES.contains(input.name())) {
            problems.warning(
                    Code.SELECTOR,
                    input.at(0),
                    "",
                    "the environment " + stack + " has patchers, and the project is taken to be "
                            + Excerpt.quote(project.name()),
                    "Set " + PROJECT + " to your project's name.");
        }
        return chosen;
    }

    private static Optional<Source> choose(Map<String, String> settings, Diagnostics problems) {
        List<String> given = PLACES.stream()
                .filter(place -> !settings.getOrDefault(place, "").isBlank())
                .toList();
        if (given.isEmpty()) {
            problems.error(
                    Code.NO_INPUT,
                    Span.ofFile(TEXT),
                    "",
                    "there is no input: " + TEXT + " and " + FILE + " are both unset or empty",
                    "Put a manifest in " + TEXT + ", or its path in " + FILE + ".");
            return Optional.empty();
        }
        String place = given.get(0);
        for (String other : given.subList(1, given.size())) {
            String both = "both " + place + " and " + other + " are set";
            if (other.equals(FILE)) {
                problems.error(Code.AMBIGUOUS_INPUT, Span.ofFile(other), "", both, "Unset one of them.");
            } else {
                problems.warning(
                        Code.AMBIGUOUS_INPUT,
                        Span.ofFile(other),
                        "",
                        both + "; only the first is read",
                        "Unset one of them.");
            }
        }
        String value = requireNonNull(settings.get(place));
        return place.contains("FILE") ? file(place, value, problems) : text(place, value, problems);
    }

    private static Optional<Source> file(String place, String path, Diagnostics problems) {
        if (path.contains("\n") || path.startsWith("{") || path.contains(": ")) {
            problems.error(
                    Code.PATH_AS_INPUT,
                    Span.ofFile(place),
                    "",
                    place + " holds a document, not a path",
                    "Put the document in " + TEXT + " instead.");
            return Optional.empty();
        }
        return Sources.read(path, problems);
    }

    private static Optional<Source> text(String place, String text, Diagnostics problems) {
        Source source = Source.of(place, text);
        if (LOOKS_LIKE_PATH.matcher(text.strip()).matches() || new File(text.strip()).exists()) {
            problems.error(
                    Code.PATH_AS_INPUT,
                    source.at(0),
                    "",
                    place + " holds a path, not a manifest",
                    "Put the path in " + FILE + " instead.");
            return Optional.empty();
        }
        return Optional.of(source);
    }
}
