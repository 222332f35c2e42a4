package dev.plinth.cli;

import dev.plinth.lsp.Server;
import dev.plinth.lsp.project.Installation;
import java.io.PrintStream;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code plinth lsp}. */
@Command(name = "lsp", description = "Serve an editor, by the Language Server Protocol on standard input and output.")
final class LspCommand extends PlinthCommand {
    @Option(names = "--env", paramLabel = "NAME", description = "Check this environment alone, in place of all.")
    private @Nullable String env;

    @Option(names = "--stdio", hidden = true, description = "Some editors add it. There is no other transport.")
    boolean stdio;

    @Override
    public Integer call() {
        Host host = host();
        PrintStream protocol = System.out;
        // A kind's check that prints would break a message.
        System.setOut(System.err);
        return Server.serve(
                new Installation(host.kinds(), host::loader, host::checkResourceTypes, Optional.ofNullable(env)),
                host.in(),
                protocol);
    }
}
