package dev.plinth.cli;

import dev.plinth.core.blueprint.Blueprint;
import dev.plinth.core.diagnostic.Code;
import dev.plinth.core.diagnostic.Diagnostic;
import dev.plinth.core.diagnostic.TextReport;
import dev.plinth.core.explain.KindVersion;
import dev.plinth.core.reference.KindFile;
import dev.plinth.core.source.Source;
import dev.plinth.generator.docs.ExampleWriter;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** {@code plinth example}. */
@Command(name = "example", description = "Print a valid, commented manifest to start from.")
final class ExampleCommand extends PlinthCommand {
    @Parameters(paramLabel = "KIND", description = "A kind, Blueprint or Policy. Add @v2 for that version of a kind.")
    private String kind = "";

    @Override
    public Integer call() {
        host().out()
                .print(DocumentKind.named(kind, host().kinds())
                        .map(DocumentKind::example)
                        .orElseGet(this::ofKind));
        return 0;
    }

    private String ofKind() {
        ProjectKinds known = ProjectKinds.here(host());
        KindVersion version = known.version(kind);
        return known.naming(
                version.kind(),
                version.kind() instanceof Blueprint blueprint
                        ? new ExampleWriter(
                                        blueprint,
                                        version.comments(),
                                        (draft, found) -> known.check(
                                                Source.of(draft.name(), known.naming(blueprint, draft.text())), found))
                                .write(error -> warn(blueprint, error))
                        : KindFile.EXAMPLE.read(version.kind(), version.later()));
    }

    /** It may still be valid in an environment, whose variables the blueprint reads. */
    private void warn(Blueprint blueprint, Diagnostic error) {
        host().err()
                .println(
                        TextReport.plain(
                                List.of(
                                        Diagnostic.warning(
                                                Code.BLUEPRINT,
                                                blueprint.span(),
                                                error.path(),
                                                "the example is not valid as it stands: " + error.message(),
                                                "Give the blueprint's inputs valid examples, and each variable that it reads a value in plinth.yaml."))));
    }
}
