package dev.plinth.cli;

import picocli.AutoComplete;
import picocli.CommandLine;
import picocli.CommandLine.Command;

/** {@code plinth completion}. */
@Command(
        name = "completion",
        description = "Print a script that completes commands and options in bash and zsh.",
        footer = "%nExample:%n  eval \"$(plinth completion)\"")
final class CompletionCommand extends PlinthCommand {
    @CommandLine.Spec
    private CommandLine.Model.CommandSpec self;

    @Override
    public Integer call() {
        host().out().print(AutoComplete.bash("plinth", self.root().commandLine()));
        return 0;
    }
}
