package dev.plinth.cli;

import dev.plinth.core.reference.KindFile;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** {@code plinth example}. */
@Command(name = "example", description = "Print a valid, commented manifest to start from.")
final class ExampleCommand extends PlinthCommand {
    @Parameters(paramLabel = "KIND", description = "Add @v2 for that version.")
    private String kind = "";

    @Override
    public Integer call() {
        KindVersion version = KindVersion.named(kind, host());
        host().out().print(host().naming(version.kind(), version.read(KindFile.EXAMPLE)));
        return 0;
    }
}
