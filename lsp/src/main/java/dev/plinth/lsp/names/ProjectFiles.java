package dev.plinth.lsp.names;

import static java.util.stream.Collectors.toCollection;

import dev.plinth.core.diagnostic.Diagnostics;
import dev.plinth.core.environment.EnvironmentStore;
import dev.plinth.core.input.InputFiles;
import dev.plinth.core.input.RealPaths;
import dev.plinth.core.input.SourceFiles;
import dev.plinth.core.load.Surroundings;
import dev.plinth.core.project.Project;
import dev.plinth.lsp.project.Checked;
import dev.plinth.lsp.syntax.Document;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** The files of a checked project, and the sort of each. */
public record ProjectFiles(Checked checked, SourceFiles texts) {
    /** By real path: its own, and then its libraries' and its stored environments. */
    Set<Path> all() {
        Set<Path> files = own();
        files.addAll(environments().keySet());
        checked.surroundings()
                .map(around -> around.open().library())
                .ifPresent(library -> Stream.concat(library.blueprints().stream(), library.policies().stream())
                        .forEach(definition ->
                                files.add(Checked.fileOf(definition.document().span()))));
        return files;
    }

    /** Those that no other project shares through a library or the store. */
    public Set<Path> own() {
        Project project = checked.project();
        return Stream.concat(
                        Project.SETTINGS.stream().map(project.root()::resolve).filter(texts::exists),
                        InputFiles.expand(List.of(project.root().toString()), texts, new Diagnostics()).stream()
                                .map(InputFiles.Found::path)
                                .filter(file -> !project.isInAnother(file)))
                .map(RealPaths::of)
                .collect(toCollection(LinkedHashSet::new));
    }

    /** The name of each environment, by the real path of its file. */
    Map<Path, String> environments() {
        Map<Path, String> names = new LinkedHashMap<>();
        checked.surroundings()
                .map(Surroundings::quiet)
                .ifPresent(all -> all.names()
                        .forEach(name -> all.files(name).forEach(file -> names.put(RealPaths.of(file), name))));
        return names;
    }

    /** A new file in the environments' folder is one before any check has seen it. */
    Document.Sort sortOf(Path file, Set<Path> environments) {
        if (Project.SETTINGS.contains(String.valueOf(file.getFileName()))) {
            return Document.Sort.SETTINGS;
        }
        return environments.contains(file)
                        || checked.project()
                                .root()
                                .resolve(EnvironmentStore.FOLDER)
                                .equals(file.getParent())
                ? Document.Sort.ENVIRONMENT
                : Document.Sort.MANIFEST;
    }
}
