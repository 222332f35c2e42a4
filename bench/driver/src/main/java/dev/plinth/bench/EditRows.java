package dev.plinth.bench;

import com.google.common.math.Quantiles;
import com.google.common.util.concurrent.ThreadFactoryBuilder;
import com.google.common.util.concurrent.Uninterruptibles;
import dev.plinth.bench.Lab.Job;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.function.IntFunction;
import org.eclipse.lsp4j.ClientCapabilities;
import org.eclipse.lsp4j.DidChangeTextDocumentParams;
import org.eclipse.lsp4j.DidOpenTextDocumentParams;
import org.eclipse.lsp4j.InitializeParams;
import org.eclipse.lsp4j.PublishDiagnosticsParams;
import org.eclipse.lsp4j.TextDocumentContentChangeEvent;
import org.eclipse.lsp4j.TextDocumentItem;
import org.eclipse.lsp4j.VersionedTextDocumentIdentifier;
import org.eclipse.lsp4j.jsonrpc.Launcher;
import org.eclipse.lsp4j.jsonrpc.services.JsonNotification;
import org.eclipse.lsp4j.services.LanguageServer;
import org.eclipse.lsp4j.services.TextDocumentService;

/** The time from an edit to its diagnostics, as an editor sees it. */
record EditRows(Lab lab) {
    private static final int MANIFESTS = 1_000;
    private static final int EDITS = 200;
    private static final int EDITS_BETWEEN_PAUSES = 20;
    private static final Duration KEYSTROKE = Duration.ofMillis(100);

    /** Just long enough for the server's whole load to have begun, which the next edit then meets. */
    private static final Duration PAUSE = Duration.ofMillis(1_100);

    /** All that it takes of a client's side of the protocol. */
    public interface Listener {
        @JsonNotification("textDocument/publishDiagnostics")
        void publish(PublishDiagnosticsParams params);
    }

    List<Row> edits() throws IOException {
        new Corpus(lab).writeLinked("edited", MANIFESTS);
        double cold = lab.medians(Lab.RUNS, Job.of(0, lab.plinth(), "validate", "--all-envs", "edited"))[0];
        Process process = lab.builder(Job.of(0, lab.plinth(), "lsp")).start();
        try {
            double[] seconds = type(process, lab.folder().resolve("edited/10/500.yaml"));
            return List.of(Row.fasterBy(
                    20,
                    "An edit to its diagnostics among 1,000 manifests, 95th percentile",
                    "A cold `validate`",
                    new double[] {Quantiles.percentiles().index(95).compute(seconds), cold}));
        } finally {
            process.destroy();
        }
    }

    /** It breaks a field of a VPC, mends it, renames the VPC under its cluster, and mends that. */
    private static double[] type(Process process, Path file) throws IOException {
        Map<Integer, CompletableFuture<Integer>> problemsByVersion = new ConcurrentHashMap<>();
        IntFunction<CompletableFuture<Integer>> answer =
                version -> problemsByVersion.computeIfAbsent(version, any -> new CompletableFuture<>());
        Listener listener = params -> Optional.ofNullable(params.getVersion())
                .ifPresent(version ->
                        answer.apply(version).complete(params.getDiagnostics().size()));
        Launcher<LanguageServer> launcher = Launcher.createLauncher(
                listener,
                LanguageServer.class,
                process.getInputStream(),
                process.getOutputStream(),
                Executors.newSingleThreadExecutor(
                        new ThreadFactoryBuilder().setDaemon(true).build()),
                messages -> messages);
        Future<Void> unused = launcher.startListening();
        InitializeParams params = new InitializeParams();
        params.setCapabilities(new ClientCapabilities());
        launcher.getRemoteProxy().initialize(params).join();
        TextDocumentService server = launcher.getRemoteProxy().getTextDocumentService();
        String uri = file.toUri().toString();
        String saved = Files.readString(file);
        server.didOpen(new DidOpenTextDocumentParams(new TextDocumentItem(uri, "yaml", 0, saved)));
        answer.apply(0).orTimeout(1, TimeUnit.MINUTES).join();

        List<String> texts =
                List.of(saved, saved.replace("description", "descriptio"), saved, saved.replace("app-", "ap-"));
        double[] seconds = new double[EDITS];
        for (int version = 1; version <= EDITS; version++) {
            Uninterruptibles.sleepUninterruptibly(version % EDITS_BETWEEN_PAUSES == 1 ? PAUSE : KEYSTROKE);
            long start = System.nanoTime();
            server.didChange(new DidChangeTextDocumentParams(
                    new VersionedTextDocumentIdentifier(uri, version),
                    List.of(new TextDocumentContentChangeEvent(texts.get(version % texts.size())))));
            int problems = answer.apply(version).orTimeout(1, TimeUnit.MINUTES).join();
            seconds[version - 1] = (System.nanoTime() - start) / 1e9;
            if ((problems > 0) != (version % texts.size() == 1)) {
                throw new IOException("edit " + version + " drew " + problems + " problems");
            }
        }
        return seconds;
    }
}
