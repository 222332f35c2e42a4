package dev.plinth.core.load.library;

import dev.plinth.core.blueprint.Blueprint;
import dev.plinth.core.blueprint.Blueprints;
import dev.plinth.core.diagnostic.Diagnostic;
import dev.plinth.core.diagnostic.Diagnostics;
import dev.plinth.core.input.SourceFiles;
import dev.plinth.core.kind.KindNames;
import dev.plinth.core.kind.Kinds;
import dev.plinth.core.manifest.Definition;
import dev.plinth.core.project.Project;
import dev.plinth.core.project.Settings;
import dev.plinth.core.schema.Names;
import dev.plinth.core.source.Span;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/**
 * As many of a project's blueprints as can be read. A load of manifests has all or none.
 *
 * @param kinds with each blueprint whose inputs are sound
 */
public record UsableBlueprints(Kinds kinds, List<Definition> broken, List<Diagnostic> errors) {
    public static UsableBlueprints none(Kinds kinds) {
        return new UsableBlueprints(kinds, List.of(), List.of());
    }

    /** False if the project around a folder surely has none. It does not check plinth.yaml, which would take longer than many a command. */
    public static boolean mayBeAround(Path folder, Kinds kinds) {
        Diagnostics unheard = new Diagnostics();
        Optional<Path> settings = Project.settingsAround(folder);
        if (settings.flatMap(file -> SourceFiles.DISK.read(file, unheard))
                .filter(source -> source.text().contains("libraries"))
                .isPresent()) {
            return true;
        }
        Path root = settings.map(Path::getParent).orElse(folder.toAbsolutePath().normalize());
        Library library = new Library(
                new Project("", root, false, Settings.NONE),
                List.of(),
                List.of(),
                List.of(),
                kinds,
                SourceFiles.DISK,
                unheard);
        return !library.blueprints().isEmpty() || library.mayLackBlueprint();
    }

    public static UsableBlueprints of(Kinds known, Library library, Diagnostics problems) {
        List<Definition> all = library.blueprints();
        Diagnostics found = new Diagnostics();
        Kinds kinds = Blueprints.addTo(known, all, true, found)
                .or(() -> Blueprints.addTo(known, readable(known, all), true, found))
                .orElse(known);
        problems.addAll(found);
        return new UsableBlueprints(
                kinds,
                all.stream()
                        .filter(definition -> kinds.named(BlueprintDocuments.kindOf(definition)).stream()
                                .noneMatch(kind -> kind instanceof Blueprint blueprint && blueprint.isSound()))
                        .toList(),
                found.sorted().stream().filter(Diagnostic::isError).toList());
    }

    /** Present where the name is a broken blueprint's. The list is empty if the fault lies in another that it uses. */
    public Optional<List<Diagnostic>> errorsOf(String name) {
        List<Definition> named = broken.stream()
                .filter(definition -> isNamed(BlueprintDocuments.kindOf(definition), name))
                .toList();
        return named.isEmpty()
                ? Optional.empty()
                : Optional.of(errors.stream()
                        .filter(error -> named.stream().anyMatch(definition -> sharesFile(definition, error.span())))
                        .toList());
    }

    private static boolean isNamed(String kind, String written) {
        return !kind.isEmpty()
                && (Names.fold(kind).equals(Names.fold(written))
                        || KindNames.isQualified(written, Blueprint.OWNER, kind));
    }

    private static boolean sharesFile(Definition definition, Span span) {
        return definition.document().span().source().name().equals(span.source().name());
    }

    private static List<Definition> readable(Kinds known, List<Definition> all) {
        return all.stream()
                .filter(one -> all.stream()
                                .filter(other -> BlueprintDocuments.clash(one, other))
                                .count()
                        == 1)
                .filter(one -> Blueprints.addTo(known, List.of(one), false, new Diagnostics())
                        .isPresent())
                .toList();
    }
}
