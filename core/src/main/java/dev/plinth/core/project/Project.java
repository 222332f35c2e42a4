package dev.plinth.core.project;

import static java.util.Objects.requireNonNullElse;

import dev.plinth.core.api.Internal;
import dev.plinth.core.diagnostic.Code;
import dev.plinth.core.diagnostic.Diagnostics;
import dev.plinth.core.input.RealPaths;
import dev.plinth.core.input.SourceFiles;
import dev.plinth.core.manifest.Manifest;
import dev.plinth.core.schema.FieldPath;
import dev.plinth.core.source.Span;
import dev.plinth.v1.ProjectSettings;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The set of manifests that some paths belong to.
 *
 * @param whole whether the paths cover all of it, so that a stack with no manifest has really lost it
 */
@Internal
public record Project(String name, Path root, boolean whole, Settings settings) {
    public static final Pattern NAME = Pattern.compile("[A-Za-z0-9_-]{1,40}");
    public static final List<String> SETTINGS = List.of("plinth.yaml", "plinth.yml");

    /** Its root is the nearest folder with a plinth.yaml, or else the folder that holds all the paths. */
    public static Project of(List<String> paths, Optional<String> chosenName, Diagnostics problems) {
        return of(paths, chosenName, SourceFiles.DISK, problems);
    }

    @Internal
    public static Project of(List<String> paths, Optional<String> chosenName, SourceFiles files, Diagnostics problems) {
        List<Path> given = paths.stream().map(Project::real).toList();
        Path common = given.stream()
                .map(path -> files.isFolder(path) ? path : requireNonNullElse(path.getParent(), path))
                .reduce(Project::commonFolder)
                .orElseThrow();
        Optional<Path> settings = settingsFor(common, files);
        Path root = settings.map(Path::getParent).orElse(common);
        Settings read = settings.map(file -> Settings.read(shown(file), files, problems))
                .orElse(Settings.NONE);
        String written = read.values().getName();
        Project project = new Project(
                chosenName.orElse(written.isEmpty() ? nameOf(root) : written), root, given.contains(root), read);
        settings.ifPresent(file -> project.checkStateAbove(file, problems));
        return project;
    }

    /** Settings are not inherited, so the same name with no state would look for the same stacks elsewhere. */
    private void checkStateAbove(Path own, Diagnostics problems) {
        Optional.ofNullable(root.getParent())
                .filter(any -> !settings.values().hasState())
                .flatMap(Project::settingsFor)
                .filter(outer -> {
                    ProjectSettings values = Settings.read(outer, SourceFiles.DISK, new Diagnostics())
                            .values();
                    return values.hasState() && values.getName().equals(name);
                })
                .ifPresent(outer -> problems.error(
                        Code.STATE,
                        Span.ofFile(shown(own).toString()),
                        "state",
                        shown(outer) + " names the same project and says where its state is, but this file does not",
                        "Remove this file, or repeat state in it."));
    }

    /** False where only the command line ties the name to this folder, which may then be just a part of the project. */
    public boolean isRootCertain() {
        return name.equals(nameOf(root)) || settingsFor(root).isPresent();
    }

    /** Whether a plinth.yaml marks its root, and so says which files are its own. */
    public boolean hasSettingsFile(SourceFiles files) {
        return SETTINGS.stream().map(root::resolve).anyMatch(files::exists);
    }

    /** Whether the file lies in a project that is nested in this one. */
    public boolean isInAnother(Path file) {
        return nestedAround(file.toAbsolutePath().resolveSibling(".")).isPresent();
    }

    private Optional<Path> nestedAround(Path folder) {
        return settingsAround(folder).filter(file -> file.startsWith(root) && !root.equals(file.getParent()));
    }

    private static String nameOf(Path folder) {
        return String.valueOf(folder.getFileName())
                .replaceAll("[^A-Za-z0-9_-]", "-")
                .replaceFirst("(?<=^.{40}).+", "");
    }

    /** Reports each manifest that lies in another project: here it would get the wrong patchers, locks and stacks. */
    public void checkHolds(List<Manifest> manifests, Diagnostics problems) {
        Map<Path, Optional<Path>> nearest = new HashMap<>();
        for (Manifest manifest : manifests) {
            nearest.computeIfAbsent(manifest.resolve("."), this::nestedAround)
                    .ifPresent(settings -> problems.error(
                            Code.AMBIGUOUS_INPUT,
                            manifest.spanOf(FieldPath.ROOT),
                            "",
                            "this manifest belongs to the project of " + shown(settings) + ", but the run is for "
                                    + name,
                            "Run the command on each project's folder by itself."));
        }
    }

    /** The plinth.yaml of the project that a folder lies in. It is not read. */
    public static Optional<Path> settingsAround(Path folder) {
        return settingsFor(real(folder.toString()));
    }

    private static Optional<Path> settingsFor(Path start) {
        return settingsFor(start, SourceFiles.DISK);
    }

    private static Optional<Path> settingsFor(Path start, SourceFiles files) {
        return Stream.iterate(start, Objects::nonNull, Path::getParent)
                .flatMap(folder -> SETTINGS.stream().map(folder::resolve))
                .filter(files::exists)
                .findFirst();
    }

    /** As short as it can be written from the working directory. */
    public static Path shown(Path file) {
        Path here = real(".");
        return file.startsWith(here) ? here.relativize(file) : file;
    }

    private static Path real(String path) {
        try {
            return RealPaths.of(Path.of(path));
        } catch (InvalidPathException e) {
            // The reader reports it.
            return Path.of("-").toAbsolutePath();
        }
    }

    private static Path commonFolder(Path one, Path other) {
        return Stream.iterate(one, Objects::nonNull, Path::getParent)
                .filter(other::startsWith)
                .findFirst()
                .orElse(one);
    }
}
