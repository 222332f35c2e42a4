package dev.plinth.cli;

import static java.util.stream.Collectors.joining;

import dev.plinth.core.project.Graph;
import dev.plinth.core.syntax.Json;
import dev.plinth.deploy.Deployer;
import dev.plinth.deploy.Forgetting;
import dev.plinth.deploy.StackResult;
import dev.plinth.runtime.engine.StackId;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code plinth forget}. */
@Command(
        name = "forget",
        description = {
            "Drop the stacks that --only names, and leave their resources alone.",
            "It shows what stays, asks, and keeps a copy of the state. It refuses a stack that another needs."
        })
final class ForgetCommand extends StackCommand {
    @Option(
            names = {"-y", "--yes"},
            description = "Do not ask.")
    private boolean yes;

    private List<String> names = List.of();

    /** All, so that a name can also be that of a stack whose manifest is gone. */
    @Override
    Optional<List<String>> selection(Graph graph) throws IOException {
        names = super.selection(graph)
                .orElseThrow(() -> wrongUsage("Say which stacks to forget, with --only KIND/NAME."));
        return Optional.empty();
    }

    @Override
    Result run(Deployer deployer, Graph graph) throws IOException {
        Forgetting forgetting = deployer.planForget(names);
        if (failed()) {
            return results(List.of());
        }
        if (forgetting.stacks().isEmpty()) {
            return new Result("Nothing is deployed.\n", "results", List.of());
        }
        ask(
                forgetting.stacks().stream()
                        .map(stack -> describe(stack, forgetting.leftBy(stack)))
                        .collect(joining()),
                "Forget this?",
                yes);
        StringBuilder text = new StringBuilder();
        List<Object> results = new ArrayList<>();
        for (StackId stack : forgetting.stacks()) {
            List<Forgetting.Left> left = forgetting.leftBy(stack);
            Path copy = forgetting.forget(stack, host().home().resolve("forgotten"));
            Map<String, @Nullable Object> result =
                    new StackResult(stack, StackResult.Status.FORGOTTEN, List.of(), "").toData();
            result.put(
                    "left",
                    left.stream()
                            .map(one -> Json.object("name", one.name(), "type", one.type(), "id", one.id()))
                            .toList());
            result.put("copy", copy.toString());
            results.add(result);
            text.append("forgotten  " + deployer.label(stack) + "  Its state is kept in " + copy + "\n");
        }
        return new Result(
                text
                        + "Remove each manifest, or give it metadata.adopt: as it is, `up` would create its resources again.\n",
                "results",
                results);
    }

    private static String describe(StackId stack, List<Forgetting.Left> left) {
        return stack.label() + " (" + stack.stack() + ") leaves" + (left.isEmpty() ? " nothing\n" : "\n")
                + Table.render(left.stream()
                        .map(one -> List.of(
                                "  " + ChangeText.printable(one.name()), one.type(), ChangeText.printable(one.id())))
                        .toList());
    }
}
