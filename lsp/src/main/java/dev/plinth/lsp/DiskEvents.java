package dev.plinth.lsp;

import dev.plinth.lsp.project.Checker;
import dev.plinth.lsp.project.OpenFile;
import java.nio.file.Path;
import java.util.List;
import org.eclipse.lsp4j.DidChangeConfigurationParams;
import org.eclipse.lsp4j.DidChangeWatchedFilesParams;
import org.eclipse.lsp4j.DidChangeWatchedFilesRegistrationOptions;
import org.eclipse.lsp4j.DidChangeWorkspaceFoldersParams;
import org.eclipse.lsp4j.FileSystemWatcher;
import org.eclipse.lsp4j.Registration;
import org.eclipse.lsp4j.WorkspaceFolder;
import org.eclipse.lsp4j.jsonrpc.messages.Either;
import org.eclipse.lsp4j.services.WorkspaceService;

/** The messages about files and folders that are not open. */
record DiskEvents(Checker checker) implements WorkspaceService {
    /** Any of these may be a manifest, a values file, a version file or the lock. */
    static Registration watcher() {
        return new Registration(
                "plinth-files",
                "workspace/didChangeWatchedFiles",
                new DidChangeWatchedFilesRegistrationOptions(
                        List.of(new FileSystemWatcher(Either.forLeft("**/*.{yaml,yml,json,lock}")))));
    }

    static List<Path> pathsOf(List<WorkspaceFolder> folders) {
        return folders.stream()
                .flatMap(folder -> OpenFile.pathOf(folder.getUri()).stream())
                .toList();
    }

    @Override
    public void didChangeWatchedFiles(DidChangeWatchedFilesParams params) {
        checker.reload();
    }

    @Override
    public void didChangeWorkspaceFolders(DidChangeWorkspaceFoldersParams params) {
        checker.changeFolders(
                pathsOf(params.getEvent().getAdded()), pathsOf(params.getEvent().getRemoved()));
    }

    /** The server has no settings but its command line. */
    @Override
    public void didChangeConfiguration(DidChangeConfigurationParams params) {}
}
