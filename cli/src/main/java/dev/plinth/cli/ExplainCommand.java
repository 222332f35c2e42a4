package dev.plinth.cli;

import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** {@code plinth explain}. */
@Command(name = "explain", description = "Describe a kind or one of its fields.")
final class ExplainCommand extends PlinthCommand {
    @Parameters(
            paramLabel = "KIND[.field]",
            description = "A field of the spec, such as KIND.csi, or one under metadata, providerConfig or outputs.")
    private String subject = "";

    @Override
    public Integer call() {
        List<String> steps = List.of(subject.replaceAll("\\[[0-9]*]", "").split("\\.", -1));
        host().out().print(new Explanation(host().kind(steps.get(0))).of(steps.subList(1, steps.size())));
        return 0;
    }
}
