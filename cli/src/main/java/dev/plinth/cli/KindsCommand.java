package dev.plinth.cli;

import dev.plinth.core.kind.Kind;
import dev.plinth.core.syntax.Json;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;

/** {@code plinth kinds}. */
@Command(name = "kinds", description = "List the kinds that can be deployed.")
final class KindsCommand extends ReportingCommand {
    @Override
    Result run() {
        List<Kind> kinds = host().kinds().all();
        int width = kinds.stream().mapToInt(kind -> kind.name().length()).max().orElse(0);
        StringBuilder text = new StringBuilder();
        List<Object> data = new ArrayList<>();
        for (Kind kind : kinds) {
            String summary = new Explanation(kind).summary();
            text.append(kind.name())
                    .append(" ".repeat(width + 2 - kind.name().length()))
                    .append(summary)
                    .append('\n');
            data.add(Json.object("name", kind.name(), "provider", kind.provider(), "description", summary));
        }
        return new Result(text.toString(), "kinds", data);
    }
}
