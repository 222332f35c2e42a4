package dev.plinth.lsp;

import com.google.common.collect.Sets;
import dev.plinth.lsp.features.Problems;
import dev.plinth.lsp.project.Checked;
import dev.plinth.lsp.project.Checker;
import dev.plinth.lsp.project.OpenFile;
import dev.plinth.lsp.project.OpenFiles;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import org.eclipse.lsp4j.Diagnostic;
import org.eclipse.lsp4j.MessageParams;
import org.eclipse.lsp4j.MessageType;
import org.eclipse.lsp4j.PublishDiagnosticsParams;
import org.eclipse.lsp4j.services.LanguageClient;

/** Sends the editor the problems that have changed. */
final class Publisher implements Checker.Listener {
    private final Supplier<LanguageClient> client;
    private Problems sent = new Problems(Map.of(), Set.of());
    private final Set<String> failures = new HashSet<>();

    Publisher(Supplier<LanguageClient> client) {
        this.client = client;
    }

    /** An edited text always gets an answer, since an editor may wait for that of its version. */
    @Override
    public void checked(List<Checked> projects, OpenFiles files, Set<String> edited) {
        Problems now = Problems.of(projects, files);
        for (String uri :
                Sets.union(edited, Sets.union(now.byUri().keySet(), sent.byUri().keySet()))) {
            List<Diagnostic> problems = now.byUri().getOrDefault(uri, List.of());
            if (edited.contains(uri) || !problems.equals(sent.byUri().getOrDefault(uri, List.of()))) {
                client.get()
                        .publishDiagnostics(new PublishDiagnosticsParams(
                                uri,
                                problems,
                                files.find(uri).map(OpenFile::version).orElse(null)));
            }
        }
        Sets.difference(now.ofNoFile(), sent.ofNoFile()).forEach(this::show);
        sent = now;
    }

    /** The cause's own message is left out, since it may quote a secret. */
    @Override
    public void failed(Path target, Throwable cause) {
        String message =
                "Plinth could not check " + target + " (" + cause.getClass().getSimpleName()
                        + "), so its problems may be out of date. `plinth validate` may say more.";
        if (failures.add(message)) {
            show(message);
        }
    }

    private void show(String message) {
        client.get().showMessage(new MessageParams(MessageType.Error, message));
    }
}
