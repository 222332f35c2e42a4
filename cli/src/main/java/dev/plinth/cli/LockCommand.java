package dev.plinth.cli;

import dev.plinth.core.diagnostic.Diagnostics;
import dev.plinth.core.load.library.SharedFolders;
import dev.plinth.core.project.Graph;
import dev.plinth.core.schema.Values;
import dev.plinth.core.syntax.Json;
import dev.plinth.core.version.LockPolicy;
import dev.plinth.runtime.engine.TemporaryFolder;
import dev.plinth.v1.LockFile;
import java.io.IOException;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code plinth lock}. */
@Command(
        name = "lock",
        description =
                "Look up `latest`, channel versions and git libraries, and write them to plinth.lock with their digests.")
final class LockCommand extends ManifestCommand {
    @Option(names = "--update", description = "Look up anew what is locked already.")
    private boolean update;

    @Option(names = "--all", description = "Lock the digests of exact versions too.")
    private boolean all;

    @Option(
            names = "--git",
            paramLabel = "REV",
            description = "Also fetch the libraries that this commit pins, for `diff --git` and --changed-since.")
    private @Nullable String revision;

    @Override
    boolean checksPolicies() {
        return false;
    }

    @Override
    LockPolicy lockPolicy() {
        return update ? LockPolicy.UPDATE : LockPolicy.RESOLVE;
    }

    @Override
    boolean defaultsToHere() {
        return true;
    }

    @Override
    boolean locksExactVersions() {
        return all;
    }

    @Override
    Result run() throws IOException {
        Graph graph = read();
        if (revision != null) {
            try (TemporaryFolder folder = new TemporaryFolder()) {
                new GitSnapshot(revision, paths(), folder.path())
                        .requireLibraries(host(), true)
                        .forEach(problems::add);
            }
        }
        if (failed()) {
            return new Result("", Json.object("versions", List.of(), "libraries", List.of()), true);
        }
        List<VersionRow> locked =
                VersionRow.of(graph).stream().filter(VersionRow::isLocked).toList();
        List<LockFile.Library> pins = host().loader(new Diagnostics())
                .sharedFolders(project())
                .map(SharedFolders::pins)
                .orElse(List.of());
        String text = locked.isEmpty() ? "No version needs a lock.\n" : VersionRow.table(locked);
        return new Result(
                pins.isEmpty() ? text : table(pins) + "\n" + text,
                Json.object(
                        "versions", locked.stream().map(VersionRow::toData).toList(),
                        "libraries", pins.stream().map(Values::toData).toList()),
                true);
    }

    private static String table(List<LockFile.Library> pins) {
        return Table.render(Stream.concat(
                        Stream.of(List.of("LIBRARY", "REF", "COMMIT")),
                        pins.stream().map(pin -> List.of(pin.getGit(), pin.getRef(), pin.getCommit())))
                .toList());
    }
}
