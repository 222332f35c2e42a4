package dev.plinth.cli;

import java.util.List;
import java.util.stream.IntStream;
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
        // An owner before the kind has dots too.
        int end = IntStream.rangeClosed(1, steps.size())
                .filter(length -> !host().kinds()
                        .named(String.join(".", steps.subList(0, length)).replaceFirst("@[^.]*$", ""))
                        .isEmpty())
                .max()
                .orElse(1);
        KindVersion version = KindVersion.named(String.join(".", steps.subList(0, end)), host());
        host().out().print(new Explanation(version, host().kinds()).of(steps.subList(end, steps.size())));
        return 0;
    }
}
