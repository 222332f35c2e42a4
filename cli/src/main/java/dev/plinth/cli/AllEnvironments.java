package dev.plinth.cli;

import picocli.CommandLine.Option;

/** The option {@code --all-envs}. */
final class AllEnvironments {
    static final String NOT_WITH_ENV = "Give --env or --all-envs, not both.";

    @Option(
            names = "--all-envs",
            description = "Do this in every environment that is not abstract, each with the manifests that it has.")
    private boolean given;

    boolean isGiven() {
        return given;
    }
}
