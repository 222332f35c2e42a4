package dev.plinth.core.load.library;

import dev.plinth.core.diagnostic.Code;
import dev.plinth.core.diagnostic.Diagnostics;
import dev.plinth.core.diagnostic.Excerpt;
import dev.plinth.core.git.Checkout;
import dev.plinth.core.input.RealPaths;
import dev.plinth.core.input.SourceFiles;
import dev.plinth.core.input.Sources;
import dev.plinth.core.project.Project;
import dev.plinth.core.version.Lock;
import dev.plinth.v1.LockFile;
import dev.plinth.v1.ProjectSettings;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The folders that the {@code libraries} of plinth.yaml lead to.
 *
 * @param paths one for each library, in their order
 * @param pins of those that are git repositories
 */
public record SharedFolders(Project project, List<Path> paths, List<LockFile.Library> pins) {
    /** Nothing after an error, since a policy may then be missing. {@code lock} is the project's own. */
    public static Optional<SharedFolders> of(
            Project project,
            Lock lock,
            Optional<EarlierCopy> copy,
            Map<String, String> variables,
            SourceFiles files,
            Diagnostics problems) {
        List<ProjectSettings.Library> libraries = project.settings().values().getLibrariesList();
        PinnedLibraries repositories = new PinnedLibraries(project, lock, copy, variables, problems);
        List<Path> folders = new ArrayList<>();
        for (int i = 0; i < libraries.size(); i++) {
            ProjectSettings.Library library = libraries.get(i);
            Entry entry = new Entry(project, library, pathOf(i), problems);
            try {
                (library.getGit().isEmpty()
                                ? entry.onDisk(copy, files)
                                : repositories.checkout(library, pathOf(i)).flatMap(entry::in))
                        .map(folder -> shown(folder, library, copy.isPresent(), project))
                        .ifPresent(folders::add);
            } catch (InvalidPathException e) {
                var unused = entry.refuse("cannot read this path: " + Sources.reason(e), "");
            }
        }
        if (folders.size() < libraries.size()) {
            return Optional.empty();
        }
        // Settings that have an error seem to name no library.
        if (!problems.hasErrors()) {
            repositories.save();
        }
        return Optional.of(new SharedFolders(project, folders, repositories.pins()));
    }

    /** A wrong path would otherwise pass for policies that hold. */
    public void warnOfEmpty(Library library, Diagnostics problems) {
        for (int i = 0; i < paths.size(); i++) {
            Path folder = paths.get(i);
            if (Stream.concat(library.blueprints().stream(), library.policies().stream())
                    .map(definition -> definition.document().span().source().directory())
                    .noneMatch(place -> RealPaths.of(place).startsWith(RealPaths.of(folder))
                            || place.toAbsolutePath().startsWith(folder.toAbsolutePath()))) {
                problems.warning(
                        Code.NO_EFFECT,
                        project.settings().spanOf(pathOf(i)),
                        pathOf(i),
                        "this library has no blueprint and no policy",
                        "Check its path. It was looked for in " + folder + ".");
            }
        }
    }

    /** A folder beside the project keeps its relative path, which a report for CI needs. */
    private static Path shown(Path folder, ProjectSettings.Library library, boolean isEarlier, Project project) {
        return isEarlier || !library.getGit().isEmpty()
                ? Project.shown(folder)
                : Project.shown(project.root()).resolve(library.getPath()).normalize();
    }

    private static String pathOf(int index) {
        return "libraries[" + index + "]";
    }

    /** One library, which stands at {@code path} of plinth.yaml. */
    private record Entry(Project project, ProjectSettings.Library library, String path, Diagnostics problems) {
        Optional<Path> onDisk(Optional<EarlierCopy> copy, SourceFiles files) {
            Path root = copy.map(earlier -> earlier.today(project.root())).orElse(project.root());
            Path today = root.resolve(library.getPath()).normalize();
            Path folder = copy.map(earlier -> earlier.then(today)).orElse(today);
            return files.isFolder(folder)
                    ? Optional.of(folder)
                    : refuse(
                            "there is no such folder",
                            library.getPath().contains(":")
                                    ? "For a repository, write {git: URL, ref: TAG}."
                                    : "The path starts at the folder of plinth.yaml.");
        }

        Optional<Path> in(Checkout checkout) {
            Path folder = checkout.folder().resolve(library.getPath()).normalize();
            for (Path submodule : checkout.submodules()) {
                if (RealPaths.of(submodule).startsWith(RealPaths.of(folder)) || folder.startsWith(submodule)) {
                    return refuse(
                            Excerpt.quote(checkout.folder()
                                            .relativize(submodule)
                                            .toString()) + " is a submodule, and those are not fetched",
                            "Give a path that leaves it out, and name its repository as another library.");
                }
            }
            return SourceFiles.DISK.isFolder(folder) && RealPaths.of(folder).startsWith(RealPaths.of(checkout.folder()))
                    ? Optional.of(folder)
                    : refuse(
                            "the repository has no folder " + Excerpt.quote(library.getPath()) + " at "
                                    + library.getRef(),
                            "The path starts at its top. Its files are in " + checkout.folder() + ".");
        }

        Optional<Path> refuse(String message, String hint) {
            String field = library.getGit().isEmpty() || library.getPath().isEmpty() ? path : path + ".path";
            problems.error(Code.UNREADABLE, project.settings().spanOf(field), field, message, hint);
            return Optional.empty();
        }
    }
}
