package dev.plinth.lsp;

import com.google.common.cache.CacheBuilder;
import com.google.common.collect.Lists;
import com.google.common.collect.Streams;
import dev.plinth.core.diagnostic.Refusal;
import dev.plinth.lsp.features.Completions;
import dev.plinth.lsp.features.Hovers;
import dev.plinth.lsp.features.Navigation;
import dev.plinth.lsp.features.QuickFixes;
import dev.plinth.lsp.features.Rename;
import dev.plinth.lsp.features.Request;
import dev.plinth.lsp.names.Index;
import dev.plinth.lsp.names.IndexedFile;
import dev.plinth.lsp.project.Checker;
import dev.plinth.lsp.project.OpenFile;
import dev.plinth.lsp.project.OpenFiles;
import dev.plinth.lsp.project.ProjectCheck;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import java.util.stream.Stream;
import org.eclipse.lsp4j.CodeAction;
import org.eclipse.lsp4j.CodeActionParams;
import org.eclipse.lsp4j.Command;
import org.eclipse.lsp4j.CompletionItem;
import org.eclipse.lsp4j.CompletionList;
import org.eclipse.lsp4j.CompletionParams;
import org.eclipse.lsp4j.DefinitionParams;
import org.eclipse.lsp4j.DidChangeTextDocumentParams;
import org.eclipse.lsp4j.DidCloseTextDocumentParams;
import org.eclipse.lsp4j.DidOpenTextDocumentParams;
import org.eclipse.lsp4j.DidSaveTextDocumentParams;
import org.eclipse.lsp4j.Hover;
import org.eclipse.lsp4j.HoverParams;
import org.eclipse.lsp4j.Location;
import org.eclipse.lsp4j.LocationLink;
import org.eclipse.lsp4j.PrepareRenameDefaultBehavior;
import org.eclipse.lsp4j.PrepareRenameParams;
import org.eclipse.lsp4j.PrepareRenameResult;
import org.eclipse.lsp4j.Range;
import org.eclipse.lsp4j.ReferenceParams;
import org.eclipse.lsp4j.RenameParams;
import org.eclipse.lsp4j.TextDocumentIdentifier;
import org.eclipse.lsp4j.TextDocumentItem;
import org.eclipse.lsp4j.VersionedTextDocumentIdentifier;
import org.eclipse.lsp4j.WorkspaceEdit;
import org.eclipse.lsp4j.jsonrpc.ResponseErrorException;
import org.eclipse.lsp4j.jsonrpc.messages.Either;
import org.eclipse.lsp4j.jsonrpc.messages.Either3;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseError;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseErrorCode;
import org.eclipse.lsp4j.services.TextDocumentService;
import org.jspecify.annotations.Nullable;

/** The messages about open texts. */
final class TextRequests implements TextDocumentService {
    private final Checker checker;
    private final Map<Path, IndexedFile> parsed =
            CacheBuilder.newBuilder().softValues().<Path, IndexedFile>build().asMap();

    TextRequests(Checker checker) {
        this.checker = checker;
    }

    @Override
    public void didOpen(DidOpenTextDocumentParams params) {
        TextDocumentItem text = params.getTextDocument();
        OpenFile.of(text.getUri(), text.getVersion(), text.getText()).ifPresent(checker::open);
    }

    /** The server asks for whole texts, so the last change is all of it. */
    @Override
    public void didChange(DidChangeTextDocumentParams params) {
        VersionedTextDocumentIdentifier text = params.getTextDocument();
        checker.files()
                .find(text.getUri())
                .flatMap(file -> Streams.findLast(params.getContentChanges().stream())
                        .map(change -> file.with(text.getVersion(), change.getText())))
                .ifPresent(checker::edit);
    }

    @Override
    public void didClose(DidCloseTextDocumentParams params) {
        checker.close(params.getTextDocument().getUri());
    }

    @Override
    public void didSave(DidSaveTextDocumentParams params) {
        checker.reload();
    }

    @Override
    public CompletableFuture<Either<List<CompletionItem>, CompletionList>> completion(CompletionParams params) {
        String uri = params.getTextDocument().getUri();
        return checker.withLatest(
                        uri, task(uri, request -> Optional.of(new Completions(request, params.getPosition()).all())))
                .thenApply(items -> Either.forLeft(items.orElse(List.of())));
    }

    @Override
    public CompletableFuture<@Nullable Hover> hover(HoverParams params) {
        return answer(params.getTextDocument(), request -> new Hovers(request).at(params.getPosition()))
                .thenApply(hover -> hover.orElse(null));
    }

    @Override
    public CompletableFuture<Either<List<? extends Location>, List<? extends LocationLink>>> definition(
            DefinitionParams params) {
        return list(params.getTextDocument(), request -> new Navigation(request).definitions(params.getPosition()))
                .thenApply(Either::forLeft);
    }

    @Override
    public CompletableFuture<List<? extends Location>> references(ReferenceParams params) {
        return list(
                        params.getTextDocument(),
                        request -> new Navigation(request)
                                .references(
                                        params.getPosition(),
                                        params.getContext().isIncludeDeclaration()))
                .thenApply(places -> places);
    }

    @Override
    public CompletableFuture<List<Either<Command, CodeAction>>> codeAction(CodeActionParams params) {
        return list(
                params.getTextDocument(),
                request -> Lists.transform(new QuickFixes(request).in(params.getRange()), Either::forRight));
    }

    @Override
    public CompletableFuture<@Nullable Either3<Range, PrepareRenameResult, PrepareRenameDefaultBehavior>> prepareRename(
            PrepareRenameParams params) {
        return answer(
                        params.getTextDocument(),
                        request -> Optional.of(new Rename(request, params.getPosition()).prepare()))
                .thenApply(
                        name -> name.map(Either3::<Range, PrepareRenameResult, PrepareRenameDefaultBehavior>forSecond)
                                .orElse(null));
    }

    @Override
    public CompletableFuture<@Nullable WorkspaceEdit> rename(RenameParams params) {
        return answer(
                        params.getTextDocument(),
                        request -> Optional.of(new Rename(request, params.getPosition()).to(params.getNewName())))
                .thenApply(edit -> edit.orElse(null));
    }

    private <T> CompletableFuture<List<T>> list(TextDocumentIdentifier text, Function<Request, List<T>> work) {
        return answer(text, work.andThen(Optional::of)).thenApply(found -> found.orElse(List.of()));
    }

    private <T> CompletableFuture<Optional<T>> answer(
            TextDocumentIdentifier text, Function<Request, Optional<T>> work) {
        return checker.whenChecked(text.getUri(), task(text.getUri(), work));
    }

    /** It takes the texts as they are now, since the request's position is in those. */
    private <T> Function<ProjectCheck, Optional<T>> task(String uri, Function<Request, Optional<T>> work) {
        OpenFiles files = checker.files();
        return project -> {
            try {
                return files.find(uri)
                        .flatMap(file -> project.latest()
                                .flatMap(checked -> work.apply(
                                        new Request(file, files, project, new Index(checked, files.texts(), parsed)))));
            } catch (Refusal e) {
                throw failure(String.valueOf(e.getMessage()));
            } catch (RuntimeException | StackOverflowError e) {
                // Its message may quote a secret.
                throw failure("Plinth could not answer this: " + e.getClass().getSimpleName() + " at "
                        + Stream.of(e.getStackTrace())
                                .filter(frame -> frame.getClassName().startsWith("dev.plinth."))
                                .findFirst()
                                .orElse(null));
            }
        };
    }

    private static ResponseErrorException failure(String message) {
        return new ResponseErrorException(new ResponseError(ResponseErrorCode.RequestFailed, message, null));
    }
}
