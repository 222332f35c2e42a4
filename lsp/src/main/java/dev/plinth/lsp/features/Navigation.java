package dev.plinth.lsp.features;

import dev.plinth.core.source.Span;
import dev.plinth.lsp.names.Index;
import dev.plinth.lsp.names.Occurrence;
import dev.plinth.lsp.names.Symbol;
import java.util.List;
import java.util.stream.Stream;
import org.eclipse.lsp4j.Location;
import org.eclipse.lsp4j.Position;

/** Goes from a name to its definition, and to its other uses. */
public record Navigation(Request request) {
    public List<Location> definitions(Position position) {
        return locations(request.occurrenceAt(position).stream()
                .flatMap(name -> request.index().definitionsOf(name.symbol()).stream())
                .map(Index.Place::span));
    }

    public List<Location> references(Position position, boolean withDefinitions) {
        return locations(request.occurrenceAt(position).stream()
                .filter(name -> !(name.symbol() instanceof Symbol.Word))
                .flatMap(name -> request.index().occurrencesOf(name.symbol()).stream())
                .filter(found -> withDefinitions || !found.defines())
                .map(Occurrence::span));
    }

    private List<Location> locations(Stream<Span> spans) {
        return spans.map(span -> Positions.locationOf(span, request.files()))
                .distinct()
                .toList();
    }
}
