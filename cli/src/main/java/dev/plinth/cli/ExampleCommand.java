package dev.plinth.cli;

import dev.plinth.core.reference.KindFile;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** {@code plinth example}. */
@Command(name = "example", description = "Print a valid, commented manifest to start from.")
final class ExampleCommand extends PlinthCommand {
    @Parameters(paramLabel = "KIND")
    private String kind = "";

    @Override
    public Integer call() {
        host().out().print(KindFile.EXAMPLE.read(host().kind(kind)));
        return 0;
    }
}
