package dev.plinth.lsp.project;

import dev.plinth.core.diagnostic.Diagnostics;
import dev.plinth.core.kind.Kinds;
import dev.plinth.core.load.ProjectLoader;
import dev.plinth.core.project.Graph;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Function;

/**
 * What the command lends to the server.
 *
 * @param loaders gives one that uses no network
 * @param finalCheck what {@code validate} checks after a load
 * @param env the only environment to check
 */
public record Installation(
        Kinds kinds,
        Function<Diagnostics, ProjectLoader> loaders,
        BiConsumer<Graph, Diagnostics> finalCheck,
        Optional<String> env) {
    ProjectLoader loader(Map<Path, String> texts, Diagnostics problems) {
        return loaders.apply(problems).withSources(texts).inEnvironment(env).inEveryEnvironment(env.isEmpty());
    }

    Installation inEveryEnvironment() {
        return new Installation(kinds, loaders, finalCheck, Optional.empty());
    }
}
