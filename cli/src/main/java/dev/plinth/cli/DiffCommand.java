package dev.plinth.cli;

import dev.plinth.core.diagnostic.Diagnostics;
import dev.plinth.core.diagnostic.Refusal;
import dev.plinth.core.source.Span;
import dev.plinth.runtime.engine.TemporaryFolder;
import java.io.File;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code plinth diff}. */
@Command(
        name = "diff",
        description = "Compare two versions of manifests, offline. Fails if a change replaces or deletes something.",
        customSynopsis = {
            "plinth diff [OPTIONS] OLD NEW",
            "       plinth diff [OPTIONS] --git REV [PATH...]",
            "       plinth diff [OPTIONS] --env OLD --to-env NEW [PATH...]"
        })
final class DiffCommand extends ReportingCommand {
    @Parameters(paramLabel = "PATH", description = "Files or folders.")
    private List<String> paths = List.of();

    @Option(
            names = "--git",
            paramLabel = "REV",
            description = "Compare the paths (default: .) with what they were in this commit.")
    private @Nullable String revision;

    @Mixin
    private ProjectOptions options;

    @Option(
            names = "--to-env",
            paramLabel = "NAME",
            description = "Compare the paths (default: .) in --env with the same paths in this environment.")
    private @Nullable String toEnv;

    @Option(
            names = "--allow-replace",
            paramLabel = "KIND/NAME[@ENV][:FIELD]",
            split = ",",
            description =
                    "Only warn of this manifest's destructive changes or its removal; with :FIELD, only of that field's.")
    private List<String> allowed = List.of();

    @Mixin
    private AllEnvironments allEnvironments = new AllEnvironments();

    @Override
    Optional<String> markdownTitle() {
        return Optional.of("Plinth diff");
    }

    @Override
    Result run() throws IOException {
        boolean onePath = revision != null || toEnv != null;
        if (onePath ? toEnv != null && options.env().isEmpty() : paths.size() != 2) {
            throw wrongUsage("Give OLD and NEW, or --git REV, or both --env and --to-env.");
        }
        if (allEnvironments.isGiven() && options.env().isPresent()) {
            throw wrongUsage(AllEnvironments.NOT_WITH_ENV);
        }
        List<String> current = onePath ? (paths.isEmpty() ? List.of(".") : paths) : paths.subList(1, 2);
        if (revision == null) {
            return compare(onePath ? current : paths.subList(0, 1), Optional.empty(), current, current);
        }
        try (TemporaryFolder folder = new TemporaryFolder()) {
            GitSnapshot snapshot = new GitSnapshot(revision, current, folder.path());
            List<String> remaining =
                    current.stream().filter(path -> new File(path).exists()).toList();
            if (remaining.isEmpty() && snapshot.paths().isEmpty()) {
                throw new Refusal(String.join(", ", current) + " exists neither here nor in " + revision);
            }
            return compare(snapshot.paths(), Optional.of(snapshot), remaining, current);
        }
    }

    /** {@code current} is what remains of the {@code given} paths. */
    private Result compare(List<String> old, Optional<GitSnapshot> snapshot, List<String> current, List<String> given) {
        // Both sides are one project, whatever their folders are called.
        DiffSides sides =
                new DiffSides(host(), options, options.project(given, new Diagnostics()), old, snapshot, current);
        Span place = Span.ofFile((current.isEmpty() ? given : current).get(0));
        ChangeList changes = new Comparison(sides, Optional.ofNullable(toEnv), allowed, place, problems)
                .run(allEnvironments.isGiven());
        return new Result(
                changes.data().isEmpty() && !failed() ? "No changes.\n" : changes.text(), "changes", changes.data());
    }
}
