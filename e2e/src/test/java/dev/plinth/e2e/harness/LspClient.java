package dev.plinth.e2e.harness;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.file.Path;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.eclipse.lsp4j.ClientCapabilities;
import org.eclipse.lsp4j.CodeAction;
import org.eclipse.lsp4j.CodeActionContext;
import org.eclipse.lsp4j.CodeActionParams;
import org.eclipse.lsp4j.CompletionItem;
import org.eclipse.lsp4j.CompletionParams;
import org.eclipse.lsp4j.DefinitionParams;
import org.eclipse.lsp4j.Diagnostic;
import org.eclipse.lsp4j.DidChangeTextDocumentParams;
import org.eclipse.lsp4j.DidCloseTextDocumentParams;
import org.eclipse.lsp4j.DidOpenTextDocumentParams;
import org.eclipse.lsp4j.Hover;
import org.eclipse.lsp4j.HoverParams;
import org.eclipse.lsp4j.InitializeParams;
import org.eclipse.lsp4j.InitializedParams;
import org.eclipse.lsp4j.Location;
import org.eclipse.lsp4j.MessageActionItem;
import org.eclipse.lsp4j.MessageParams;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.PublishDiagnosticsParams;
import org.eclipse.lsp4j.Range;
import org.eclipse.lsp4j.ReferenceContext;
import org.eclipse.lsp4j.ReferenceParams;
import org.eclipse.lsp4j.RenameParams;
import org.eclipse.lsp4j.ShowMessageRequestParams;
import org.eclipse.lsp4j.TextDocumentContentChangeEvent;
import org.eclipse.lsp4j.TextDocumentIdentifier;
import org.eclipse.lsp4j.TextDocumentItem;
import org.eclipse.lsp4j.TextEdit;
import org.eclipse.lsp4j.VersionedTextDocumentIdentifier;
import org.eclipse.lsp4j.WorkspaceEdit;
import org.eclipse.lsp4j.WorkspaceFolder;
import org.eclipse.lsp4j.jsonrpc.Launcher;
import org.eclipse.lsp4j.jsonrpc.messages.Either;
import org.eclipse.lsp4j.launch.LSPLauncher;
import org.eclipse.lsp4j.services.LanguageClient;
import org.eclipse.lsp4j.services.LanguageServer;
import org.eclipse.lsp4j.services.TextDocumentService;

/** Speaks the protocol to a {@code plinth lsp} of its own. In a text that it types, ¦ marks the cursor. */
public final class LspClient implements LanguageClient, AutoCloseable {
    private final Path folder;
    private final Path errors = Scratch.folder().resolve("errors.txt");
    private final Process process;
    private final LanguageServer server;
    private final Map<String, String> buffers = new HashMap<>();
    private final Map<String, PublishDiagnosticsParams> published = new ConcurrentHashMap<>();
    private final List<String> messages = new CopyOnWriteArrayList<>();
    private int version;

    /** A place in an open text. */
    public record Place(TextDocumentIdentifier text, Position position) {}

    public LspClient(Workspace workspace, String... options) {
        this(workspace, workspace.folder(), options);
    }

    /** {@code folder} is the one that the editor has opened. */
    public LspClient(Workspace workspace, Path folder, String... options) {
        this.folder = folder;
        try {
            process = Run.builder(
                            workspace.home(),
                            workspace.environment(),
                            Stream.concat(Stream.of(Cli.LAUNCHER, "lsp"), Stream.of(options))
                                    .toList())
                    .redirectError(Scratch.write(errors, "").toFile())
                    .start();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        Launcher<LanguageServer> launcher =
                LSPLauncher.createClientLauncher(this, process.getInputStream(), process.getOutputStream());
        var unused = launcher.startListening();
        server = launcher.getRemoteProxy();
        InitializeParams params = new InitializeParams();
        params.setCapabilities(new ClientCapabilities());
        params.setWorkspaceFolders(List.of(new WorkspaceFolder(folder.toUri().toString(), "shop")));
        await(server.initialize(params));
        server.initialized(new InitializedParams());
    }

    public LanguageServer server() {
        return server;
    }

    public Process process() {
        return process;
    }

    /** Puts the text in the file's buffer, unsaved, and waits for its problems. */
    public Place type(String file, String marked) {
        String text = marked.replace("¦", "");
        int sent = ++version;
        if (buffers.put(file, text) == null) {
            texts().didOpen(new DidOpenTextDocumentParams(new TextDocumentItem(uri(file), "yaml", sent, text)));
        } else {
            texts().didChange(new DidChangeTextDocumentParams(
                    new VersionedTextDocumentIdentifier(uri(file), sent),
                    List.of(new TextDocumentContentChangeEvent(text))));
        }
        Scratch.waitUntil(
                () -> published.containsKey(file)
                        && Objects.equals(published.get(file).getVersion(), sent),
                this::said);
        String before = marked.substring(0, Math.max(0, marked.indexOf('¦')));
        return new Place(
                new TextDocumentIdentifier(uri(file)),
                new Position(before.split("\n", -1).length - 1, before.length() - before.lastIndexOf('\n') - 1));
    }

    public void open(String file) {
        type(file, text(file));
    }

    /** Replaces the first match. */
    public Place edit(String file, String old, String marked) {
        assertThat(text(file)).contains(old);
        return type(file, text(file).replaceFirst(Pattern.quote(old), Matcher.quoteReplacement(marked)));
    }

    /** Puts the cursor into a part of the file. */
    public Place at(String file, String marked) {
        return edit(file, marked.replace("¦", ""), marked);
    }

    public void close(String file) {
        buffers.remove(file);
        texts().didClose(new DidCloseTextDocumentParams(new TextDocumentIdentifier(uri(file))));
    }

    /** Fails unless the server ends as the protocol says, with nothing in its log. */
    @Override
    public void close() {
        try {
            await(server.shutdown());
            server.exit();
            assertThat(await(process.onExit()).exitValue()).isZero();
            assertThat(Scratch.read(errors)).isEmpty();
        } finally {
            process.destroyForcibly();
        }
    }

    public String text(String file) {
        return buffers.containsKey(file) ? buffers.get(file) : Scratch.read(folder.resolve(file));
    }

    public void saveAll() {
        buffers.forEach((file, text) -> Scratch.write(folder.resolve(file), text));
    }

    public List<Diagnostic> diagnostics(String file) {
        return published.containsKey(file) ? published.get(file).getDiagnostics() : List.of();
    }

    /** Each as {@code FILE:LINE:COLUMN CODE}. */
    public List<String> problems() {
        return published.values().stream()
                .flatMap(file -> file.getDiagnostics().stream()
                        .map(problem -> place(file.getUri(), problem.getRange()) + " "
                                + problem.getCode().get()))
                .sorted()
                .toList();
    }

    /** Those of other files may come later than the edited one's. */
    public void awaitProblems(Collection<String> wanted) {
        Scratch.waitUntil(
                () -> problems().equals(wanted.stream().sorted().toList()),
                () -> problems() + " are not " + wanted + said());
    }

    public List<String> messages() {
        return messages;
    }

    public List<CompletionItem> completions(Place place) {
        return await(texts().completion(new CompletionParams(place.text, place.position)))
                .getLeft();
    }

    /** Takes the completion with this label, and gives the cursor's line. */
    public String complete(Place place, String label) {
        List<CompletionItem> items = completions(place);
        assertThat(items).extracting(CompletionItem::getLabel).contains(label);
        TextEdit edit = items.stream()
                .filter(item -> item.getLabel().equals(label))
                .findFirst()
                .orElseThrow()
                .getTextEdit()
                .getLeft();
        return edited(text(fileOf(place.text.getUri())), List.of(edit)).split("\n", -1)[place.position.getLine()];
    }

    public String hover(Place place) {
        Hover hover = await(texts().hover(new HoverParams(place.text, place.position)));
        return hover == null ? "" : hover.getContents().getRight().getValue();
    }

    public List<String> definitions(Place place) {
        return places(await(texts().definition(new DefinitionParams(place.text, place.position)))
                .getLeft());
    }

    public List<String> references(Place place) {
        return places(await(
                texts().references(new ReferenceParams(place.text, place.position, new ReferenceContext(false)))));
    }

    public List<CodeAction> fixes(Place place) {
        return await(texts().codeAction(new CodeActionParams(
                        place.text, new Range(place.position, place.position), new CodeActionContext(List.of()))))
                .stream()
                .map(Either::getRight)
                .toList();
    }

    public void rename(Place place, String name) {
        apply(await(texts().rename(new RenameParams(place.text, place.position, name))));
    }

    public void apply(WorkspaceEdit edit) {
        edit.getChanges().forEach((uri, edits) -> type(fileOf(uri), edited(text(fileOf(uri)), edits)));
    }

    private static String edited(String text, List<TextEdit> edits) {
        StringBuilder result = new StringBuilder(text);
        edits.stream()
                .sorted(Comparator.comparing(
                                (TextEdit edit) -> offset(text, edit.getRange().getStart()))
                        .reversed())
                .forEach(edit -> result.replace(
                        offset(text, edit.getRange().getStart()),
                        offset(text, edit.getRange().getEnd()),
                        edit.getNewText()));
        return result.toString();
    }

    private static int offset(String text, Position position) {
        return Stream.of(text.split("\n", -1))
                        .limit(position.getLine())
                        .mapToInt(line -> line.length() + 1)
                        .sum()
                + position.getCharacter();
    }

    private List<String> places(List<? extends Location> locations) {
        return locations.stream()
                .map(location -> place(location.getUri(), location.getRange()))
                .toList();
    }

    public String place(String uri, Range range) {
        return fileOf(uri) + ":" + (range.getStart().getLine() + 1) + ":"
                + (range.getStart().getCharacter() + 1);
    }

    public String uri(String file) {
        return folder.resolve(file).toUri().toString();
    }

    private String fileOf(String uri) {
        return folder.relativize(Path.of(URI.create(uri))).toString();
    }

    private TextDocumentService texts() {
        return server.getTextDocumentService();
    }

    private String said() {
        return "\n" + messages + "\n" + Scratch.read(errors);
    }

    private static <T> T await(CompletableFuture<T> answer) {
        return answer.orTimeout(2, TimeUnit.MINUTES).join();
    }

    @Override
    public void publishDiagnostics(PublishDiagnosticsParams params) {
        published.put(fileOf(params.getUri()), params);
    }

    @Override
    public void showMessage(MessageParams params) {
        messages.add(params.getMessage());
    }

    @Override
    public void logMessage(MessageParams params) {
        showMessage(params);
    }

    @Override
    public void telemetryEvent(Object event) {
        throw new AssertionError("the server sent telemetry");
    }

    @Override
    public CompletableFuture<MessageActionItem> showMessageRequest(ShowMessageRequestParams params) {
        throw new AssertionError("the server asked " + params.getMessage());
    }
}
