package dev.plinth.cli;

import java.util.List;
import java.util.stream.IntStream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** {@code plinth explain}. */
@Command(name = "explain", description = "Describe a kind, Blueprint or Policy, or one of its fields.")
final class ExplainCommand extends PlinthCommand {
    @Parameters(
            paramLabel = "KIND[.field]",
            description = "A field of the spec, such as KIND.csi, or one under metadata, providerConfig or outputs.")
    private String subject = "";

    @Override
    public Integer call() {
        List<String> steps = List.of(subject.replaceAll("\\[[0-9]*]", "").split("\\.", -1));
        ProjectKinds known = ProjectKinds.here(host());
        // An owner before the kind has dots too.
        int end = IntStream.rangeClosed(1, steps.size())
                .filter(length ->
                        known.knows(String.join(".", steps.subList(0, length)).replaceFirst("@[^.]*$", "")))
                .max()
                .orElse(1);
        String name = String.join(".", steps.subList(0, end));
        Explanation explanation = DocumentKind.named(name, host().kinds())
                .map(Explanation::new)
                .orElseGet(() -> new Explanation(known.version(name), known.kinds()));
        host().out().print(explanation.of(steps.subList(end, steps.size())));
        return 0;
    }
}
