package dev.plinth.cli;

import java.util.concurrent.Callable;
import picocli.CommandLine;

/** A subcommand. */
abstract class PlinthCommand implements Callable<Integer> {
    @CommandLine.Spec
    private CommandLine.Model.CommandSpec spec;

    final Host host() {
        return ((Plinth) spec.root().userObject()).host();
    }

    /** Ends the command with its usage and exit status 2. */
    final CommandLine.ParameterException wrongUsage(String message) {
        return new CommandLine.ParameterException(spec.commandLine(), message);
    }
}
