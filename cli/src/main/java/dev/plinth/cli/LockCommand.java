package dev.plinth.cli;

import dev.plinth.core.project.Graph;
import dev.plinth.core.version.LockPolicy;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code plinth lock}. */
@Command(
        name = "lock",
        description = "Look up `latest` and channel versions, and write them to plinth.lock with their digests.")
final class LockCommand extends ManifestCommand {
    @Option(names = "--update", description = "Look up anew what is locked already.")
    private boolean update;

    @Option(names = "--all", description = "Lock the digests of exact versions too.")
    private boolean all;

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
    Result run() {
        Graph graph = read();
        List<VersionRow> locked = failed()
                ? List.of()
                : VersionRow.of(graph).stream().filter(VersionRow::isLocked).toList();
        String text = locked.isEmpty() ? "No version needs a lock.\n" : VersionRow.table(locked);
        return new Result(
                failed() ? "" : text,
                "versions",
                locked.stream().map(VersionRow::toData).toList());
    }
}
