package dev.plinth.lsp.names;

import dev.plinth.core.expression.Template;
import dev.plinth.core.source.Span;
import dev.plinth.core.syntax.Node;
import dev.plinth.lsp.syntax.Document;
import dev.plinth.lsp.syntax.Site;
import java.util.Optional;
import java.util.stream.Stream;

/** One name in a document. {@code span} is that of the name alone. */
public record Occurrence(Symbol symbol, Span span, Site site, boolean defines) {
    static Stream<Occurrence> in(Document document) {
        return document.sites().flatMap(site -> {
            SiteNames names = new SiteNames(site);
            return Stream.concat(
                    site.key().stream().flatMap(key -> in(site, key, names.ofKey())),
                    site.value() instanceof Node.Scalar text && !text.isNull()
                            ? in(site, text, names.ofValue())
                            : Stream.empty());
        });
    }

    private static Stream<Occurrence> in(Site site, Node.Scalar text, Optional<Reading> how) {
        return how.stream()
                .flatMap(reading -> reading.chainsIn(text.text()).stream()
                        .flatMap(chain -> reading.names().find(chain.names()).stream()
                                .map(meaning -> new Occurrence(
                                        meaning.symbol(),
                                        Template.spanIn(
                                                text,
                                                chain.last().start(),
                                                chain.last().name().length()),
                                        site,
                                        reading.defines()))))
                .filter(Occurrence::isOfTheProject);
    }

    /** A policy's example has manifests and variables of its own. */
    private boolean isOfTheProject() {
        return symbol instanceof Symbol.KindName
                || symbol instanceof Symbol.FieldName
                || site.within(SiteNames.POLICY_TESTS).isEmpty();
    }
}
