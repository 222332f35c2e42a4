package dev.plinth.lsp.features;

import dev.plinth.core.diagnostic.Refusal;
import dev.plinth.core.input.RealPaths;
import dev.plinth.core.manifest.Manifest;
import dev.plinth.core.schema.Names;
import dev.plinth.core.schema.Shape;
import dev.plinth.core.syntax.Node;
import dev.plinth.lsp.names.Index;
import dev.plinth.lsp.names.Occurrence;
import dev.plinth.lsp.names.Symbol;
import dev.plinth.lsp.project.Checked;
import dev.plinth.lsp.syntax.Document;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.PrepareRenameResult;
import org.eclipse.lsp4j.WorkspaceEdit;

/**
 * Renames a manifest so that nothing is redeployed: its references follow, it gets {@code movedFrom}, and each name at a provider
 * that came from its own is written out. The result is loaded and compared first, and refused unless it is only a move.
 */
public final class Rename {
    private final Request request;
    private final Occurrence typed;
    private final Symbol.ManifestName manifest;
    private final List<Occurrence> definitions;

    /** Refuses anything but the name of one of the project's own manifests. */
    public Rename(Request request, Position position) {
        this.request = request;
        this.typed = request.occurrenceAt(position)
                .filter(name ->
                        name.symbol() instanceof Symbol.ManifestName || name.symbol() instanceof Symbol.BareName)
                .orElseThrow(() -> new Refusal(
                        "Only a manifest can be renamed. Put the cursor on its name, or on a reference to it."));
        List<Symbol> meant = request.index().definitionsOf(typed.symbol()).stream()
                .map(Index.Place::symbol)
                .distinct()
                .toList();
        if (meant.size() != 1) {
            throw new Refusal(
                    meant.isEmpty()
                            ? "This project has no such manifest."
                            : "Several manifests have this name. Start from the one that you mean.");
        }
        this.manifest = (Symbol.ManifestName) meant.get(0);
        this.definitions = request.index().occurrencesOf(manifest).stream()
                .filter(Occurrence::defines)
                .toList();
        if (definitions.isEmpty()) {
            throw new Refusal(
                    "This is a child of a blueprint's instance, and has its name from that. Rename the instance.");
        }
        if (definitions.stream()
                .anyMatch(name ->
                        !name.site().document().textAt("metadata.movedFrom").isEmpty())) {
            throw new Refusal(
                    "It has movedFrom already. Once that move is deployed in every environment, remove the line and rename it again.");
        }
    }

    public PrepareRenameResult prepare() {
        return new PrepareRenameResult(Positions.rangeOf(typed.span()), manifest.name());
    }

    public WorkspaceEdit to(String name) {
        if (!Names.WIDE_NAME.matcher(name).matches()) {
            throw new Refusal(
                    "A manifest's name has up to 63 letters, digits and hyphens, with no hyphen at either end.");
        }
        if (name.equals(manifest.name())) {
            return new WorkspaceEdit(Map.of());
        }
        Map<Path, String> texts = request.files().texts();
        MoveCheck check = new MoveCheck(request, request.project().trial(texts));
        Set<Path> own = request.index().ownFiles();
        List<Edit> edits = Stream.concat(
                        namesFor(name, check.before()),
                        definitions.stream().flatMap(definition -> additions(definition, name, check.before())))
                .filter(edit -> own.contains(Checked.fileOf(edit.span())))
                .distinct()
                .toList();
        Path root = RealPaths.of(request.checked().project().root());
        edits.stream()
                .filter(edit -> !Checked.fileOf(edit.span()).startsWith(root))
                .findFirst()
                .ifPresent(linked -> {
                    throw new Refusal("Nothing was renamed, since " + request.placeOf(linked.span())
                            + " lies outside this project, and another may link to it too.");
                });
        texts.putAll(Edit.apply(edits));
        check.require(request.project().trial(texts));
        return Edit.forEditor(edits, request.files());
    }

    /** The names of an instance's children start with its own. */
    private Stream<Edit> namesFor(String name, Checked before) {
        Map<Symbol, String> renamed = new LinkedHashMap<>(Map.of(manifest, name));
        Set<String> owners = new HashSet<>(Set.of(manifest.kind().name() + "/" + manifest.name()));
        before.manifests()
                .sorted(Comparator.comparing(child -> child.name().length()))
                .filter(child -> owners.contains(child.metadata().getOwnedBy())
                        && child.name().startsWith(manifest.name() + "-"))
                .forEachOrdered(child -> {
                    owners.add(child.id());
                    renamed.put(
                            new Symbol.ManifestName(child.kind(), child.name()),
                            name + child.name().substring(manifest.name().length()));
                });
        return renamed.entrySet().stream()
                .flatMap(entry -> request.index().occurrencesOf(entry.getKey()).stream()
                        .map(found -> Edit.ofName(found.span(), entry.getValue(), found.site())));
    }

    private Stream<Edit> additions(Occurrence definition, String name, Checked before) {
        Document document = definition.site().document();
        Node.Mapping metadata =
                (Node.Mapping) definition.site().parent().orElseThrow().value();
        Node.Entry model = metadata.find(definition.site().keyText()).orElseThrow();
        if (metadata.find("movedFrom").or(() -> metadata.find("moved_from")).isPresent()) {
            throw new Refusal(
                    "Its movedFrom names manifests that it has taken in, and cannot say where it came from too.");
        }
        List<Manifest> loaded = before.manifests()
                .filter(other -> other.kind().name().equals(manifest.kind().name())
                        && other.name().equals(manifest.name())
                        && other.spanOf(Manifest.NAME).line()
                                == definition.span().line())
                .toList();
        return Stream.concat(
                Stream.of(Edit.ofEntryAfter(metadata, model, "movedFrom", Edit.literal(model, manifest.name()))),
                loaded.stream()
                        .limit(1)
                        .flatMap(first -> Shape.of(first.spec().getDescriptorForType()).properties().stream()
                                .filter(field -> field.options().getDefaultsToName()
                                        && loaded.stream().noneMatch(each -> field.isSetIn(each.spec())))
                                .filter(field -> !field.nameFrom(first.metadata())
                                        .equals(field.nameFrom(first.metadata().toBuilder()
                                                .setName(name)
                                                .build())))
                                .map(field -> inSpec(
                                        document,
                                        model,
                                        field.name(),
                                        Edit.literal(model, field.nameFrom(first.metadata()))))));
    }

    private static Edit inSpec(Document document, Node.Entry model, String key, String value) {
        Node spec = document.at("spec").orElse(null);
        if (spec instanceof Node.Mapping object) {
            return Edit.ofFirstEntry(object, model, key, value);
        }
        String whole = "{" + Edit.entry(model, key, value) + "}";
        return spec == null
                ? Edit.ofFirstEntry((Node.Mapping) document.manifest(), model, "spec", whole)
                : new Edit(spec.span(), (spec.span().start() == spec.span().end() ? " " : "") + whole);
    }
}
