package dev.plinth.core.load.library;

import dev.plinth.core.diagnostic.Code;
import dev.plinth.core.diagnostic.Diagnostics;
import dev.plinth.core.input.SourceFiles;
import dev.plinth.core.project.Project;
import dev.plinth.v1.ProjectSettings;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The folders that the {@code libraries} of plinth.yaml lead to. */
public final class SharedFolders {
    private SharedFolders() {}

    /** Nothing after an error, since a policy may then be missing. */
    public static Optional<List<Path>> of(Project project, SourceFiles files, Diagnostics problems) {
        int errors = problems.errorCount();
        List<Path> folders = new ArrayList<>();
        List<ProjectSettings.Library> libraries = project.settings().values().getLibrariesList();
        for (int i = 0; i < libraries.size(); i++) {
            Path folder = Project.shown(
                    project.root().resolve(libraries.get(i).getPath()).normalize());
            if (!files.isFolder(folder)) {
                String path = "libraries[" + i + "]";
                problems.error(
                        Code.UNREADABLE,
                        project.settings().spanOf(path),
                        path,
                        "there is no such folder",
                        "The path starts at the folder of plinth.yaml.");
            }
            folders.add(folder);
        }
        return Optional.of(folders).filter(any -> problems.errorCount() == errors);
    }
}
