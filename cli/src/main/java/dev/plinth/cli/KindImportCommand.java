package dev.plinth.cli;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import dev.plinth.core.diagnostic.Code;
import dev.plinth.core.diagnostic.Excerpt;
import dev.plinth.core.diagnostic.Refusal;
import dev.plinth.core.diagnostic.Suggestions;
import dev.plinth.core.kind.Kind;
import dev.plinth.core.schema.Names;
import dev.plinth.core.source.Span;
import dev.plinth.core.syntax.Json;
import dev.plinth.scaffold.crd.CrdFile;
import dev.plinth.scaffold.folder.KindFolder;
import dev.plinth.scaffold.imports.FactsFiles;
import dev.plinth.scaffold.imports.Import;
import dev.plinth.scaffold.imports.Importable;
import dev.plinth.scaffold.schema.SchemaFile;
import dev.plinth.scaffold.schema.SchemaProvider;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code plinth kind import}. */
@Command(
        name = "import",
        description = {
            "Write a working kind for each resource of a Pulumi provider's schema, or for each CustomResourceDefinition.",
            "Nothing is overwritten. For a kind that is there already, it says what the file adds or changes."
        },
        footer =
                "%nExample:%n  pulumi package get-schema random > random.json%n  plinth kind import kinds --schema random.json")
final class KindImportCommand extends ReportingCommand {
    @Parameters(paramLabel = "DIR", description = "A folder from `plinth kind init`.")
    private Path root = Path.of(".");

    @Option(names = "--schema", paramLabel = "FILE", description = "A Pulumi package schema.")
    private @Nullable Path schema;

    @Option(names = "--crd", paramLabel = "FILE", description = "A file with CustomResourceDefinitions.")
    private @Nullable Path crd;

    @Option(
            names = "--resource",
            paramLabel = "TOKEN",
            description = "Only this resource, or the definition of this name. Repeatable. Default: all.")
    private List<String> resources = new ArrayList<>();

    @Option(
            names = "--plugin-version",
            paramLabel = "VERSION",
            description = "The provider's, for a schema that states none.")
    private String version = "";

    @Option(
            names = "--update-facts",
            description =
                    "Take the file's facts and plugin version for the kinds that are there. Their protos and modules stay.")
    private boolean updateFacts;

    @Option(
            names = "--bindings-only",
            description = "Write no kind, only the facts from which Java bindings are generated.")
    private boolean bindingsOnly;

    @Override
    Result run() throws IOException, InterruptedException {
        if ((schema == null) == (crd == null)) {
            throw wrongUsage("Give either --schema or --crd.");
        }
        if (crd != null && (bindingsOnly || !version.isEmpty())) {
            throw wrongUsage("--bindings-only and --plugin-version are for --schema.");
        }
        KindFolder folder = bindingsOnly ? KindFolder.openForFacts(root) : KindFolder.open(root);
        Path file = requireNonNull(schema == null ? crd : schema);
        String source = String.valueOf(file.getFileName());
        Optional<SchemaProvider> provider = schema == null
                ? Optional.empty()
                : SchemaFile.read(file, version, problems).map(read -> new SchemaProvider(read, folder));
        List<? extends Importable> all = schema == null
                ? CrdFile.read(file, problems)
                : provider.map(SchemaProvider::resources).orElse(List.of());
        if (failed()) {
            return Result.FAILED;
        }
        checkChoice(all, file);
        List<Kind> builtIn = KindCommand.builtIn(host()).all();
        List<String> ofProvider = List.of();
        if (provider.isPresent()) {
            ofProvider = provider.get().keepFacts(new FactsFiles(folder, source), updateFacts, problems);
            if (!bindingsOnly) {
                provider.get().writeCommon(builtIn.stream().map(Kind::provider).collect(toSet()), problems);
            }
        }
        Import run = new Import(
                folder,
                source,
                builtIn.stream()
                        .flatMap(kind -> Stream.concat(Stream.of(kind.name()), kind.aliases().stream()))
                        .toList(),
                problems);
        Predicate<Importable> chosen = each -> resources.isEmpty() || resources.contains(each.id());
        List<Import.Outcome> outcomes =
                bindingsOnly ? run.runForFacts(all, chosen, updateFacts) : run.run(all, chosen, updateFacts);
        if (!bindingsOnly && outcomes.stream().anyMatch(outcome -> outcome.status() == Import.Status.WRITTEN)) {
            generate(folder);
        }
        Predicate<Import.Outcome> skipped = outcome -> outcome.status() == Import.Status.SKIPPED;
        return new Result(
                text(ofProvider, outcomes),
                Json.object(
                        "provider",
                        Map.of("differences", ofProvider),
                        "kinds",
                        outcomes.stream().map(KindImportCommand::json).toList()),
                resources.isEmpty()
                        ? !outcomes.stream().allMatch(skipped)
                        : outcomes.stream().noneMatch(skipped));
    }

    private void checkChoice(List<? extends Importable> all, Path file) {
        List<String> ids = all.stream().map(Importable::id).toList();
        for (String wanted : resources) {
            if (!ids.contains(wanted)) {
                List<String> alike = ids.stream()
                        .filter(id -> Names.fold(id).endsWith(":" + Names.fold(wanted.replaceFirst(".*:", ""))))
                        .toList();
                throw new Refusal(file + " has no " + Excerpt.quote(wanted) + ". "
                        + Suggestions.hint(alike.isEmpty() ? wanted : alike.get(0), ids, "It has"));
            }
        }
    }

    /** That writes the examples and the tests. What was written is still reported if it fails. */
    private void generate(KindFolder folder) throws IOException, InterruptedException {
        try {
            KindCommand.buildOf(host(), folder).generate();
        } catch (Refusal e) {
            problems.error(
                    Code.REFUSED,
                    Span.ofFile(root.toString()),
                    "",
                    "the kinds are written, but " + e.getMessage(),
                    "Once that is mended, `plinth kind build` writes their examples and tests.");
        }
    }

    private String text(List<String> ofProvider, List<Import.Outcome> outcomes) {
        List<String> lines = new ArrayList<>();
        if (!ofProvider.isEmpty()) {
            lines.add("For the provider, the file:");
            ofProvider.forEach(difference -> lines.add("  " + difference));
        }
        for (Import.Outcome outcome : outcomes) {
            String what = outcome.kind().isEmpty() ? outcome.id() : outcome.kind();
            if (outcome.status() == Import.Status.WRITTEN) {
                lines.add("Wrote " + what + " in " + outcome.file());
            } else if (outcome.status() == Import.Status.SKIPPED) {
                lines.add("Skipped " + what);
            } else if (!outcome.differences().isEmpty()) {
                lines.add("Kept " + what + " in " + outcome.file() + ". The file:");
                outcome.differences().forEach(difference -> lines.add("  " + difference));
            }
        }
        boolean differs = !ofProvider.isEmpty()
                || outcomes.stream().anyMatch(outcome -> !outcome.differences().isEmpty());
        lines.add(Stream.of(Import.Status.values())
                        .map(status -> outcomes.stream()
                                        .filter(outcome -> outcome.status() == status)
                                        .count() + " " + word(status))
                        .collect(joining(", ", "", "."))
                + (differs
                        ? updateFacts
                                ? " The facts are now the file's; bring the protos in line."
                                : " Edit the protos, and take the new facts with --update-facts."
                        : ""));
        // Names from the file must not drive a terminal.
        return lines.stream().map(line -> line.replaceAll("\\p{C}", "?") + "\n").collect(joining());
    }

    private static Object json(Import.Outcome outcome) {
        return Json.object(
                "source",
                outcome.id(),
                "kind",
                outcome.kind(),
                "file",
                outcome.file(),
                "status",
                word(outcome.status()),
                "differences",
                outcome.differences());
    }

    private static String word(Import.Status status) {
        return status.name().toLowerCase(Locale.ROOT);
    }
}
