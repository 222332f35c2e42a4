package dev.plinth.e2e.harness;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** A folder of src/test/catalogue: kinds that need each other in project.yaml, and the same after a week's edits in edited.yaml. */
public record CatalogueGroup(String name) {
    public static final Path FOLDER = Run.ROOT.resolve("e2e/src/test/catalogue");

    /** {@code -Dplinth.group=NAME} picks one. */
    public static List<CatalogueGroup> of(String provider) throws IOException {
        try (Stream<Path> folders = Files.list(FOLDER)) {
            return folders.map(folder -> folder.getFileName().toString())
                    .filter(name ->
                            name.startsWith(provider + "-") && name.equals(System.getProperty("plinth.group", name)))
                    .sorted()
                    .map(CatalogueGroup::new)
                    .toList();
        }
    }

    public Path project() {
        return FOLDER.resolve(name).resolve("project.yaml");
    }

    public Path edited() {
        return FOLDER.resolve(name).resolve("edited.yaml");
    }

    public Workspace workspace() {
        return new Workspace().write("plinth.yaml", "name: shop").write("project.yaml", Scratch.read(project()));
    }
}
