package dev.plinth.lsp.names;

import com.google.common.base.Suppliers;
import com.google.common.collect.Streams;
import dev.plinth.core.diagnostic.Diagnostics;
import dev.plinth.core.input.SourceFiles;
import dev.plinth.core.kind.Kinds;
import dev.plinth.core.manifest.Manifest;
import dev.plinth.core.project.Project;
import dev.plinth.core.source.Span;
import dev.plinth.lsp.project.Checked;
import dev.plinth.lsp.syntax.Document;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** The names in a project's files, for one request. They come from the texts, so a manifest with errors has its name too. */
public final class Index {
    private final ProjectFiles files;
    private final Map<Path, IndexedFile> kept;
    private final Map<Path, String> environments;
    private final Supplier<List<IndexedFile>> all = Suppliers.memoize(this::readAll);

    /** Where something is defined. */
    public record Place(Symbol symbol, Span span) {}

    /** {@code kept} holds what earlier requests have parsed. */
    public Index(Checked checked, Map<Path, String> texts, Map<Path, IndexedFile> kept) {
        this.files = new ProjectFiles(checked, new SourceFiles(texts));
        this.kept = kept;
        this.environments = files.environments();
    }

    public Checked checked() {
        return files.checked();
    }

    public Set<Path> ownFiles() {
        return files.own();
    }

    public Document.Sort sortOf(Path real) {
        return files.sortOf(real, environments.keySet());
    }

    /** Nothing if it cannot be read, or is too large. */
    public Optional<IndexedFile> file(Path real) {
        Document.Sort sort = sortOf(real);
        Kinds kinds = checked().kinds();
        return files.texts().read(real, new Diagnostics()).map(source -> {
            IndexedFile known = kept.get(real);
            IndexedFile file =
                    known != null && known.isOf(source, sort, kinds) ? known : new IndexedFile(source, sort, kinds);
            kept.put(real, file);
            return file;
        });
    }

    private List<IndexedFile> readAll() {
        return files.all().stream().flatMap(path -> file(path).stream()).toList();
    }

    /** With the children of instances. It looks only at each document's top, so it is quick. */
    public Stream<Symbol.ManifestName> manifests() {
        return Stream.concat(
                all.get().stream()
                        .flatMap(file -> file.parsed().documents().stream())
                        .filter(document -> document.sort() == Document.Sort.MANIFEST
                                && !document.name().isEmpty())
                        .flatMap(document ->
                                document.kind().map(kind -> new Symbol.ManifestName(kind, document.name())).stream()),
                children().map(Index::nameOf));
    }

    /** Of those that only the settings and the environments define. */
    <S extends Symbol> Stream<S> defined(Class<S> type) {
        return Stream.concat(
                        environmentPlaces().map(Place::symbol),
                        Stream.concat(
                                        Project.SETTINGS.stream()
                                                .map(checked().project().root()::resolve),
                                        environments.keySet().stream())
                                .flatMap(path -> file(path).stream())
                                .flatMap(file -> file.occurrences().stream())
                                .filter(Occurrence::defines)
                                .map(Occurrence::symbol))
                .filter(type::isInstance)
                .map(type::cast);
    }

    /** A child of an instance is defined by the instance's name. */
    public List<Place> definitionsOf(Symbol symbol) {
        return Streams.concat(
                        occurrences().filter(Occurrence::defines).map(found -> new Place(found.symbol(), found.span())),
                        children()
                                .map(child -> new Place(
                                        nameOf(child),
                                        child.spanOf(Manifest.NAME).shown())),
                        environmentPlaces())
                .filter(place -> symbol.refersTo(place.symbol))
                .toList();
    }

    /** With those that define it. */
    public List<Occurrence> occurrencesOf(Symbol symbol) {
        List<Symbol> meant = symbol instanceof Symbol.BareName
                ? definitionsOf(symbol).stream().map(Place::symbol).toList()
                : List.of(symbol);
        return occurrences()
                .filter(found -> meant.stream().anyMatch(found.symbol()::refersTo))
                .toList();
    }

    private Stream<Occurrence> occurrences() {
        return all.get().stream().flatMap(file -> file.occurrences().stream());
    }

    private Stream<Place> environmentPlaces() {
        return environments.entrySet().stream()
                .map(entry -> new Place(
                        new Symbol.EnvironmentName(entry.getValue()),
                        Span.ofFile(entry.getKey().toString())));
    }

    private Stream<Manifest> children() {
        return checked()
                .manifests()
                .filter(manifest -> !manifest.metadata().getOwnedBy().isEmpty());
    }

    private static Symbol.ManifestName nameOf(Manifest manifest) {
        return new Symbol.ManifestName(manifest.kind(), manifest.name());
    }
}
