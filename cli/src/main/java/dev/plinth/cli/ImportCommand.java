package dev.plinth.cli;

import static java.util.stream.Collectors.joining;

import dev.plinth.core.diagnostic.Code;
import dev.plinth.core.diagnostic.Diagnostics;
import dev.plinth.core.diagnostic.Excerpt;
import dev.plinth.core.diagnostic.Refusal;
import dev.plinth.core.diagnostic.Suggestions;
import dev.plinth.core.kind.Kind;
import dev.plinth.core.manifest.AdoptedIds;
import dev.plinth.core.manifest.Manifest;
import dev.plinth.core.project.Graph;
import dev.plinth.core.schema.Property;
import dev.plinth.core.schema.Shape;
import dev.plinth.core.schema.Types;
import dev.plinth.core.schema.ValueType;
import dev.plinth.core.source.Source;
import dev.plinth.core.source.Span;
import dev.plinth.core.syntax.Json;
import dev.plinth.core.syntax.Yaml;
import dev.plinth.deploy.StackSelector;
import dev.plinth.deploy.StateMatch;
import dev.plinth.deploy.backend.Backend;
import dev.plinth.runtime.ImportContext;
import dev.plinth.runtime.KindModule;
import dev.plinth.runtime.Planner;
import dev.plinth.runtime.engine.PulumiCli;
import dev.plinth.runtime.engine.StackState;
import dev.plinth.runtime.operation.ResourceReader;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code plinth import}. */
@Command(
        name = "import",
        description = {
            "Print a manifest that adopts something which exists. It deploys nothing.",
            "With --from-state, print a manifest's file with metadata.adopt filled in from another Pulumi program's state."
        },
        customSynopsis = {"plinth import [OPTIONS] KIND ID", "       plinth import [OPTIONS] --from-state FILE MANIFEST"
        })
final class ImportCommand extends ReportingCommand {
    @Parameters(paramLabel = "ARGUMENT", description = "A kind and the id at its provider; or a manifest's file.")
    private List<String> arguments = List.of();

    @Option(
            names = "--name",
            paramLabel = "NAME",
            description =
                    "The manifest's name, by default the resource's own. With --from-state, which manifest of the file.")
    private @Nullable String name;

    @Option(
            names = "--set",
            paramLabel = "FIELD=TEXT",
            description = "A field of the spec that says where to look or cannot be read, such as awsRegion or repo.")
    private Map<String, String> given = new LinkedHashMap<>();

    @Option(
            names = "--from-state",
            paramLabel = "FILE",
            description = "What `pulumi stack export` printed. Its secrets may stay encrypted.")
    private @Nullable String stateFile;

    @Mixin
    private ProjectOptions options = new ProjectOptions();

    @Override
    Result run() throws IOException {
        if (arguments.size() != (stateFile == null ? 2 : 1)) {
            throw wrongUsage("Give KIND and ID, or --from-state FILE and MANIFEST.");
        }
        if (stateFile == null ? options.env().isPresent() : !given.isEmpty()) {
            throw wrongUsage(stateFile == null ? "--env is for --from-state." : "--set is not for --from-state.");
        }
        return stateFile == null ? fromProvider(arguments.get(0), arguments.get(1)) : fromState(stateFile);
    }

    private Result fromProvider(String written, String id) {
        ProjectKinds known = ProjectKinds.here(host());
        Kind kind = known.withModule(written);
        if (!kind.options().getImporter()) {
            throw new Refusal(kind.name()
                    + " has no importer. Write its manifest, add metadata.adopt, and `plinth preview` shows what differs. These have one: "
                    + host().kinds().all().stream()
                            .filter(other -> other.options().getImporter())
                            .map(host().kinds()::nameOf)
                            .collect(joining(", ")));
        }
        ResourceReader reader = new ResourceReader(new PulumiCli(
                Backend.withTools(host().environment(), host().modules().tools()), host().cancellation()));
        ImportContext context = new ImportContext(id, fieldsOf(kind), host().environment(), reader::read, reader::call);
        String yaml;
        try {
            yaml = Yaml.write(
                    context.toManifest(kind, Optional.ofNullable(name), ((KindModule) kind).importSpec(context)));
        } catch (IOException e) {
            throw new Refusal(Excerpt.quote(id) + " cannot be imported: " + e.getMessage(), e);
        }
        String text = context.notes().stream()
                        .map(note -> "# " + ChangeText.printable(note) + "\n")
                        .collect(joining())
                + known.naming(kind, yaml);
        Diagnostics found = new Diagnostics();
        var unused = host().loader(found).load(Source.of("<stdout>", text));
        found.sorted().forEach(problem -> problems.add(problem.asWarning()));
        return new Result(text, Json.object("manifest", text, "notes", context.notes()), true);
    }

    /** Under their usual spellings. */
    private Map<String, String> fieldsOf(Kind kind) {
        Shape spec = Shape.of(kind.spec().getDescriptorForType());
        List<Property> plain = spec.properties().stream()
                .filter(property -> ValueType.of(property).isSingle() && !property.holds(Types::isSecret))
                .toList();
        Map<String, String> fields = new LinkedHashMap<>();
        given.forEach((field, text) -> fields.put(
                spec.find(field)
                        .filter(plain::contains)
                        .orElseThrow(() -> new Refusal("--set names " + Excerpt.quote(field)
                                + ", which is no plain field of " + kind.name() + ". "
                                + Suggestions.hint(
                                        field,
                                        plain.stream().map(Property::name).toList(),
                                        "It has")))
                        .name(),
                text));
        return fields;
    }

    private Result fromState(String file) {
        Optional<StackState> state = ExportedState.read(file, problems);
        Graph graph = host().loader(problems)
                .inEnvironment(options.env())
                .load(options.project(arguments, problems), arguments, host().in())
                .graph();
        if (state.isEmpty() || problems.hasErrors()) {
            return Result.FAILED;
        }
        Manifest manifest = chosenIn(graph);
        if (!AdoptedIds.of(manifest).isEmpty()) {
            problems.error(
                    Code.ADOPTION,
                    manifest.spanOf(AdoptedIds.PATH),
                    AdoptedIds.PATH.toString(),
                    "this is filled in already",
                    "Remove it first.");
            return Result.FAILED;
        }
        return Planner.plan(graph, problems).stream()
                .filter(plan -> manifest.id().equals(plan.kind() + "/" + plan.name()))
                .findFirst()
                .map(plan -> filledIn(manifest, StateMatch.of(plan, state.get(), host().providers()), file))
                .orElse(Result.FAILED);
    }

    private Manifest chosenIn(Graph graph) {
        List<Manifest> manifests = name == null ? graph.asGiven() : StackSelector.of(List.of(name), graph);
        if (manifests.size() != 1) {
            throw wrongUsage("Say with --name which manifest is meant: "
                    + manifests.stream().map(Manifest::id).collect(joining(", ")));
        }
        return manifests.get(0);
    }

    private Result filledIn(Manifest manifest, StateMatch match, String file) {
        Span place = manifest.spanOf(Manifest.NAME);
        match.doubts()
                .forEach(doubt -> problems.warning(
                        Code.ADOPTION, place, "", doubt, "Check the spec, or add the right id to metadata.adopt."));
        if (match.ids().isEmpty()) {
            problems.error(
                    Code.ADOPTION,
                    place,
                    "",
                    "nothing in " + file + " matches a resource of " + manifest.id(),
                    "Check that it is the right stack.");
            return Result.FAILED;
        }
        List<String> leftOver = match.leftOver().stream().map(Object::toString).toList();
        if (!leftOver.isEmpty()) {
            problems.warning(
                    Code.ADOPTION,
                    Span.ofFile(file),
                    "",
                    manifest.id() + " does not take " + String.join(", ", leftOver),
                    "Once the old stack is retired, nothing manages these unless another manifest adopts them.");
        }
        String text = AdoptLine.addTo(manifest, match.ids());
        return new Result(text, Json.object("manifest", text, "adopt", match.ids(), "leftOver", leftOver), true);
    }
}
