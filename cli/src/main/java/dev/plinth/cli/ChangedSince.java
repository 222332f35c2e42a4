package dev.plinth.cli;

import dev.plinth.core.diagnostic.Code;
import dev.plinth.core.diagnostic.Diagnostic;
import dev.plinth.core.diagnostic.Excerpt;
import dev.plinth.core.diagnostic.Refusal;
import dev.plinth.core.diagnostic.UrlLogins;
import dev.plinth.core.manifest.Manifest;
import dev.plinth.core.project.Change;
import dev.plinth.core.project.Changes;
import dev.plinth.core.project.Graph;
import dev.plinth.core.source.Span;
import dev.plinth.core.syntax.Data;
import dev.plinth.core.syntax.Json;
import dev.plinth.deploy.StackSelector;
import dev.plinth.runtime.engine.TemporaryFolder;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The option {@code --changed-since}. */
final class ChangedSince {
    static final String NOT_FOR_STACK_FILES = "--changed-since is for manifests, not for a Pulumi stack's file.";

    @Option(
            names = "--changed-since",
            paramLabel = "REF",
            description =
                    "Only the manifests whose effective value or referenced files differ from this git revision, and their dependents.")
    private @Nullable String revision;

    private final Map<Manifest, String> reasons = new LinkedHashMap<>();

    boolean isGiven() {
        return revision != null;
    }

    /** Chooses among the manifests, and says why. */
    void choose(ManifestCommand command, Graph graph) throws IOException {
        if (revision == null) {
            return;
        }
        try (TemporaryFolder folder = new TemporaryFolder()) {
            GitSnapshot snapshot = new GitSnapshot(revision, command.paths(), folder.path());
            requireLibraries(command, snapshot);
            Map<String, Manifest> earlier = new HashMap<>();
            command.readEarlier(snapshot)
                    .forEach(manifest -> earlier.put(StackSelector.fullNameOf(manifest), manifest));
            for (Manifest manifest : graph.order()) {
                reasonFor(manifest, earlier.get(StackSelector.fullNameOf(manifest)), graph)
                        .ifPresent(reason -> reasons.put(manifest, reason));
            }
            graph.order().forEach(manifest -> earlier.remove(StackSelector.fullNameOf(manifest)));
            earlier.values()
                    .forEach(gone -> command.problems.warning(
                            Code.ORPHANED_STACK,
                            Span.ofFile(command.paths().get(0)),
                            "",
                            gone.id() + " has been removed since " + Excerpt.quote(String.valueOf(revision)),
                            "Its stack stays until `plinth up --prune` runs on the whole project."));
            if (!snapshot.isInCheckout()) {
                command.problems.warning(
                        Code.BEHIND_BASE,
                        Span.ofFile("plinth"),
                        "",
                        Excerpt.quote(revision) + " has commits that this checkout lacks",
                        "A plan from here would undo them. Merge or rebase first.");
            }
        }
        PrintWriter err = command.host().err();
        err.println(
                reasons.isEmpty()
                        ? "No manifest has changed since " + revision + "."
                        : "Changed since " + revision + ":");
        err.print(describe());
        err.flush();
    }

    /** Without them every manifest would seem new. A revision that never locked its own is one that does not load. */
    private void requireLibraries(ManifestCommand command, GitSnapshot snapshot) {
        List<Diagnostic> missing = snapshot
                .requireLibraries(command.host(), command.lockPolicy().fetches())
                .stream()
                .filter(error -> error.code().equals(Code.UNREADABLE.toString()))
                .toList();
        if (!missing.isEmpty()) {
            missing.forEach(command.problems::add);
            throw new Refusal("what has changed since " + revision + " cannot be told without its libraries");
        }
    }

    boolean includes(Manifest manifest) {
        return revision == null || reasons.containsKey(manifest);
    }

    /** The names of those that {@code only} selects too. */
    Optional<List<String>> narrow(Optional<List<String>> only, Graph graph) {
        return revision == null
                ? only
                : Optional.of(only.map(names -> StackSelector.of(names, graph)).orElse(graph.order()).stream()
                        .filter(this::includes)
                        .map(StackSelector::fullNameOf)
                        .toList());
    }

    /** With {@code selected} among its members. */
    ReportingCommand.Result addTo(ReportingCommand.Result result) {
        Map<String, @Nullable Object> members = Data.mapAt(result.members());
        if (revision != null) {
            members.put(
                    "selected",
                    reasons.entrySet().stream()
                            .map(chosen -> Json.object(
                                    "kind",
                                    chosen.getKey().kind().name(),
                                    "name",
                                    chosen.getKey().name(),
                                    "env",
                                    chosen.getKey().env(),
                                    "reason",
                                    chosen.getValue()))
                            .toList());
        }
        return new ReportingCommand.Result(result.text(), members, result.succeeded());
    }

    private String describe() {
        return Table.render(reasons.entrySet().stream()
                .map(chosen -> List.of("  " + chosen.getKey().id(), chosen.getValue()))
                .toList());
    }

    private Optional<String> reasonFor(Manifest manifest, @Nullable Manifest before, Graph graph) {
        if (before == null) {
            return Optional.of("it is new, or did not load then");
        }
        List<String> paths = Changes.between(before, manifest).stream()
                .map(Change::path)
                .map(UrlLogins::mask)
                .distinct()
                .toList();
        if (!paths.isEmpty()) {
            return Optional.of(String.join(", ", paths) + " changed");
        }
        if (!before.toDataWithTarget().equals(manifest.toDataWithTarget())) {
            return Optional.of("its effective value changed");
        }
        return graph.needsOf(manifest).stream()
                .filter(reasons::containsKey)
                .findFirst()
                .map(needed -> "it needs " + needed.id());
    }
}
