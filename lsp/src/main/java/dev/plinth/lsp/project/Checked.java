package dev.plinth.lsp.project;

import dev.plinth.core.diagnostic.Diagnostic;
import dev.plinth.core.input.RealPaths;
import dev.plinth.core.kind.Kinds;
import dev.plinth.core.load.Surroundings;
import dev.plinth.core.manifest.Manifest;
import dev.plinth.core.project.Graph;
import dev.plinth.core.project.Project;
import dev.plinth.core.source.Span;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A project as one check found it.
 *
 * @param surroundings those of the last check that got as far as the manifests, so that a half-typed blueprint keeps its kind
 */
public record Checked(
        Project project, Kinds kinds, Optional<Surroundings> surroundings, Graph graph, List<Diagnostic> problems) {
    /** The real path of the file that holds a span. */
    public static Path fileOf(Span span) {
        return RealPaths.of(Path.of(span.source().name()));
    }

    /** The instances of blueprints too. */
    public Stream<Manifest> manifests() {
        return Stream.concat(graph.instances().stream(), graph.asGiven().stream());
    }

    /** With each position in it given from the project's folder. */
    public String shorten(String message) {
        return message.replace(project.root() + "/", "");
    }
}
