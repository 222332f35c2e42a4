package dev.plinth.lsp.features;

import static java.util.stream.Collectors.toSet;

import com.google.common.base.CharMatcher;
import dev.plinth.core.expression.Expression;
import dev.plinth.core.reference.FieldFacts;
import dev.plinth.core.schema.Property;
import dev.plinth.core.source.Limits;
import dev.plinth.core.source.Source;
import dev.plinth.core.source.Span;
import dev.plinth.core.syntax.Node;
import dev.plinth.lsp.names.Namespace;
import dev.plinth.lsp.names.Reading;
import dev.plinth.lsp.names.SiteNames;
import dev.plinth.lsp.syntax.Cursor;
import dev.plinth.lsp.syntax.Field;
import dev.plinth.lsp.syntax.Member;
import dev.plinth.lsp.syntax.Site;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.eclipse.lsp4j.CompletionItem;
import org.eclipse.lsp4j.CompletionItemKind;
import org.eclipse.lsp4j.Position;

/** Offers what may be typed at the cursor: a key, a value, or a name inside a value. */
public final class Completions {
    private static final CharMatcher IN_KEY =
            CharMatcher.anyOf("_-$").or(CharMatcher.forPredicate(Character::isLetterOrDigit));
    private static final CharMatcher IN_VALUE =
            CharMatcher.whitespace().or(CharMatcher.anyOf(",[]{}\"':")).negate();
    private static final Pattern BEFORE_BLOCK_KEY = Pattern.compile("[ ]*+(?:-[ ]++)*+");

    private final Request request;
    private final Source source;
    private final int offset;

    public Completions(Request request, Position position) {
        this.request = request;
        this.source = request.file().source();
        this.offset = request.offsetOf(position);
    }

    public List<CompletionItem> all() {
        return source.text().length() > Limits.FILE_BYTES
                ? List.of()
                : Cursor.at(
                                source,
                                offset,
                                request.index().sortOf(request.file().real()),
                                request.checked().kinds())
                        .filter(Completions::mayBeOurs)
                        .map(this::at)
                        .orElse(List.of());
    }

    private static boolean mayBeOurs(Cursor cursor) {
        String apiVersion = cursor.site().document().textAt("apiVersion");
        return cursor.site().document().isOurs() || apiVersion.isEmpty() || Cursor.isIn(apiVersion);
    }

    private List<CompletionItem> at(Cursor cursor) {
        Site site = cursor.site();
        Span key = wordOf(IN_KEY);
        if (cursor.isInKey()) {
            boolean needsColon = cursor.scalar().style() == Node.Style.PLAIN
                    && !CharMatcher.whitespace()
                            .or(IN_KEY)
                            .trimLeadingFrom(source.text().substring(offset, source.lineEnd(key.line())))
                            .startsWith(":");
            return items(keysOf(site.parent().orElseThrow(), needsColon), key, cursor);
        }
        Optional<Reading> reading = new SiteNames(site).ofValue().filter(names -> !names.defines());
        if (reading.isPresent() && reading.get().syntax() != Reading.Syntax.NAME) {
            return new NameCompletions(request.index(), source, offset, cursor).in(reading.get());
        }
        if (reading.isPresent()) {
            Namespace names = reading.get().names();
            return items(
                    names.names(request.index()).stream()
                            .map(name -> Offer.name(name, names.find(name).map(Namespace.Meaning::symbol))),
                    wordOf(IN_VALUE),
                    cursor);
        }
        // A word that stands alone under a key is read as its value, but is more likely the first key of an object.
        boolean startsLine = BEFORE_BLOCK_KEY
                        .matcher(source.text().substring(source.lineStart(key.line()), key.start()))
                        .matches()
                && cursor.typed().length() == key.end() - key.start();
        return Stream.concat(
                        items(startsLine ? keysOf(site, true) : Stream.empty(), key, cursor).stream(),
                        items(new ValueOffers(request.index(), cursor).all(), wordOf(IN_VALUE), cursor).stream())
                .toList();
    }

    /** Those that it lacks, the required ones first. */
    private static Stream<Offer> keysOf(Site object, boolean withColon) {
        Set<String> present = object.value() instanceof Node.Mapping written
                ? written.entries().stream()
                        .filter(entry -> !entry.merged())
                        .flatMap(entry -> object.form().find(entry.name()).stream())
                        .map(Member::name)
                        .collect(toSet())
                : Set.of();
        boolean isEmpty = !(object.value() instanceof Node.Mapping written)
                || written.entries().size() == 1;
        Stream<Offer> expression = object.parent().flatMap(Site::spec).filter(any -> isEmpty).stream()
                .map(any -> new Offer(
                        Expression.KEY,
                        Expression.KEY,
                        CompletionItemKind.Keyword,
                        "",
                        "An expression, as in \"shop.${vars.domain}\".",
                        3));
        return Stream.concat(
                        object.form().members().stream()
                                .filter(member -> !present.contains(member.name()))
                                .flatMap(Completions::offerOf),
                        expression)
                .map(offer -> withColon ? offer.writtenAs(offer.text() + ": ") : offer);
    }

    private static Stream<Offer> offerOf(Member member) {
        Optional<Property> property = member.field().map(Field::property);
        boolean isRequired = property.filter(Property::isRequired).isPresent();
        return property.filter(field -> field.isDeprecated()
                                || !field.options().getNoEffect().isEmpty())
                        .isPresent()
                ? Stream.empty()
                : Stream.of(new Offer(
                        member.name(),
                        member.name(),
                        CompletionItemKind.Property,
                        property.map(FieldFacts::type).orElse("") + (isRequired ? ", required" : ""),
                        Descriptions.of(member),
                        isRequired ? 0 : 1));
    }

    private Span wordOf(CharMatcher characters) {
        int start = source.lineStart(source.lineOf(offset));
        return new Span(
                source,
                start
                        + characters
                                .trimTrailingFrom(source.text().substring(start, offset))
                                .length(),
                offset);
    }

    private List<CompletionItem> items(Stream<Offer> offers, Span word, Cursor cursor) {
        boolean needsQuotes = source.name().endsWith(".json") && cursor.scalar().style() == Node.Style.PLAIN;
        return offers.map(offer -> (needsQuotes ? offer.inJson() : offer).replacing(word, offer.label()))
                .toList();
    }
}
