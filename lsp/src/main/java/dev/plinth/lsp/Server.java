package dev.plinth.lsp;

import static java.util.Objects.requireNonNullElse;

import com.google.common.util.concurrent.ThreadFactoryBuilder;
import dev.plinth.lsp.project.Checker;
import dev.plinth.lsp.project.Installation;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import org.eclipse.lsp4j.ClientCapabilities;
import org.eclipse.lsp4j.CodeActionKind;
import org.eclipse.lsp4j.CodeActionOptions;
import org.eclipse.lsp4j.CompletionOptions;
import org.eclipse.lsp4j.DidChangeWatchedFilesCapabilities;
import org.eclipse.lsp4j.InitializeParams;
import org.eclipse.lsp4j.InitializeResult;
import org.eclipse.lsp4j.InitializedParams;
import org.eclipse.lsp4j.RegistrationParams;
import org.eclipse.lsp4j.RenameOptions;
import org.eclipse.lsp4j.ServerCapabilities;
import org.eclipse.lsp4j.ServerInfo;
import org.eclipse.lsp4j.SetTraceParams;
import org.eclipse.lsp4j.TextDocumentSyncKind;
import org.eclipse.lsp4j.TextDocumentSyncOptions;
import org.eclipse.lsp4j.WorkspaceClientCapabilities;
import org.eclipse.lsp4j.WorkspaceFoldersOptions;
import org.eclipse.lsp4j.WorkspaceServerCapabilities;
import org.eclipse.lsp4j.jsonrpc.Launcher;
import org.eclipse.lsp4j.launch.LSPLauncher;
import org.eclipse.lsp4j.services.LanguageClient;
import org.eclipse.lsp4j.services.LanguageServer;
import org.eclipse.lsp4j.services.TextDocumentService;
import org.eclipse.lsp4j.services.WorkspaceService;
import org.jspecify.annotations.Nullable;

/** The language server, from {@code initialize} to {@code exit}. */
public final class Server implements LanguageServer {
    private final CompletableFuture<LanguageClient> client = new CompletableFuture<>();
    private final CompletableFuture<Void> ended = new CompletableFuture<>();
    private final Checker checker;
    private final TextRequests texts;
    private volatile boolean isShutDown;
    private boolean canWatch;

    private Server(Installation installation) {
        checker = new Checker(installation, new Publisher(client::join));
        texts = new TextRequests(checker);
    }

    /** Returns when the editor says so or goes away, with the exit code that the protocol asks for. */
    public static int serve(Installation installation, InputStream in, OutputStream out) {
        Server server = new Server(installation);
        ExecutorService reader = Executors.newSingleThreadExecutor(new ThreadFactoryBuilder()
                .setDaemon(true)
                .setNameFormat("protocol")
                .build());
        Launcher<LanguageClient> launcher =
                LSPLauncher.createServerLauncher(server, in, out, reader, messages -> messages);
        server.client.complete(launcher.getRemoteProxy());
        Future<Void> unused = launcher.startListening();
        // It runs when the input has ended.
        reader.execute(server::exit);
        server.ended.join();
        server.checker.close();
        reader.shutdownNow();
        return server.isShutDown ? 0 : 1;
    }

    @Override
    public CompletableFuture<InitializeResult> initialize(InitializeParams params) {
        checker.changeFolders(
                DiskEvents.pathsOf(requireNonNullElse(params.getWorkspaceFolders(), List.of())), List.of());
        canWatch = Optional.ofNullable(params.getCapabilities())
                .map(ClientCapabilities::getWorkspace)
                .map(WorkspaceClientCapabilities::getDidChangeWatchedFiles)
                .map(DidChangeWatchedFilesCapabilities::getDynamicRegistration)
                .orElse(false);
        return CompletableFuture.completedFuture(new InitializeResult(capabilities(), new ServerInfo("plinth")));
    }

    private static ServerCapabilities capabilities() {
        TextDocumentSyncOptions sync = new TextDocumentSyncOptions();
        sync.setOpenClose(true);
        sync.setChange(TextDocumentSyncKind.Full);
        sync.setSave(true);
        WorkspaceFoldersOptions folders = new WorkspaceFoldersOptions();
        folders.setSupported(true);
        folders.setChangeNotifications(true);
        ServerCapabilities can = new ServerCapabilities();
        can.setTextDocumentSync(sync);
        can.setWorkspace(new WorkspaceServerCapabilities(folders));
        can.setCompletionProvider(new CompletionOptions(false, List.of(".", "{", "/")));
        can.setHoverProvider(true);
        can.setDefinitionProvider(true);
        can.setReferencesProvider(true);
        can.setCodeActionProvider(new CodeActionOptions(List.of(CodeActionKind.QuickFix)));
        can.setRenameProvider(new RenameOptions(true));
        return can;
    }

    @Override
    public void initialized(InitializedParams params) {
        if (canWatch) {
            Future<Void> unused =
                    client.join().registerCapability(new RegistrationParams(List.of(DiskEvents.watcher())));
        }
    }

    /** There is nothing to trace. */
    @Override
    public void setTrace(SetTraceParams params) {}

    @Override
    public CompletableFuture<@Nullable Object> shutdown() {
        isShutDown = true;
        return CompletableFuture.completedFuture(null);
    }

    @Override
    public void exit() {
        ended.complete(null);
    }

    @Override
    public TextDocumentService getTextDocumentService() {
        return texts;
    }

    @Override
    public WorkspaceService getWorkspaceService() {
        return new DiskEvents(checker);
    }
}
