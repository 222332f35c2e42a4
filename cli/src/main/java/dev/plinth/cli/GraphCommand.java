package dev.plinth.cli;

import dev.plinth.core.project.Graph;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code plinth graph}. */
@Command(name = "graph", description = "Show which manifest needs which.")
final class GraphCommand extends ManifestCommand {
    @Option(names = "--as", paramLabel = "STYLE", description = "tree (the default), mermaid or dot.")
    private GraphDrawing.Style style = GraphDrawing.Style.TREE;

    @Override
    boolean needsOnlyOutlines() {
        return true;
    }

    @Override
    Result run() {
        Graph graph = read();
        if (failed()) {
            return new Result("", "nodes", List.of());
        }
        GraphDrawing drawing = new GraphDrawing(graph);
        return new Result(drawing.draw(style), "nodes", drawing.toData());
    }
}
