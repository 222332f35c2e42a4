package dev.plinth.lsp.features;

import static java.util.stream.Collectors.joining;

import dev.plinth.lsp.names.Occurrence;
import dev.plinth.lsp.names.Symbol;
import dev.plinth.lsp.syntax.Site;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.lsp4j.Hover;
import org.eclipse.lsp4j.MarkupContent;
import org.eclipse.lsp4j.MarkupKind;
import org.eclipse.lsp4j.Position;

/** Explains what is under the pointer. It is plain text, so that no user's text becomes a link or an image. */
public record Hovers(Request request) {
    public Optional<Hover> at(Position position) {
        int offset = request.offsetOf(position);
        Optional<Site> site = request.indexed().flatMap(file -> file.parsed().siteAt(offset));
        Optional<Occurrence> name = request.occurrenceAt(position);
        // A name in a value says more than the field that holds it. One in a key is that field.
        String about = name.filter(found -> found.site()
                                .key()
                                .filter(key -> Site.covers(key.span(), offset))
                                .isEmpty()
                        || found.site().member().isEmpty())
                .filter(found -> !(found.defines() && found.symbol() instanceof Symbol.ManifestName))
                .map(found -> describe(found.symbol()))
                .filter(text -> !text.isEmpty())
                .or(() -> site.map(Hovers::describe))
                .orElse("");
        String text = Stream.of(
                        about,
                        Descriptions.lines(site.stream().flatMap(known -> new EffectiveValues(request, known).lines())))
                .filter(part -> !part.isEmpty())
                .collect(joining("\n\n"));
        return Optional.of(new Hover(new MarkupContent(MarkupKind.PLAINTEXT, text)))
                .filter(any -> !text.isEmpty());
    }

    private String describe(Symbol symbol) {
        return Descriptions.lines(Stream.concat(
                Stream.of(Descriptions.of(symbol)),
                symbol instanceof Symbol.Word
                        ? Stream.empty()
                        : request.index().definitionsOf(symbol).stream()
                                .map(place -> (symbol instanceof Symbol.BareName
                                                ? Descriptions.of(place.symbol()) + ", defined at "
                                                : "Defined at ")
                                        + request.placeOf(place.span()))
                                .distinct()));
    }

    /** A key of a map, or of a chart's values, is described by the field that holds it. */
    private static String describe(Site site) {
        return site.outwards()
                .filter(outer -> outer.member().isPresent())
                .findFirst()
                .filter(named -> named.equals(site)
                        || named.field()
                                .filter(field -> field.property().object().isEmpty()
                                        || site.keyText().startsWith("$")
                                        || field.property().isMap())
                                .isPresent())
                .map(named -> Descriptions.lines(Stream.concat(
                        named.member().map(Descriptions::of).stream(), Descriptions.warningsAround(named))))
                .orElse("");
    }
}
