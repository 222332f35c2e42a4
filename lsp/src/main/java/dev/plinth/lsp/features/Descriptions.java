package dev.plinth.lsp.features;

import static java.util.stream.Collectors.joining;

import dev.plinth.core.explain.KindVersion;
import dev.plinth.core.reference.FieldFacts;
import dev.plinth.core.schema.Property;
import dev.plinth.lsp.names.Symbol;
import dev.plinth.lsp.syntax.Field;
import dev.plinth.lsp.syntax.Member;
import dev.plinth.lsp.syntax.Site;
import dev.plinth.v1.Destruction;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** Says in plain text what a name or a field is. */
final class Descriptions {
    private Descriptions() {}

    static String of(Symbol symbol) {
        if (symbol instanceof Symbol.KindName name) {
            KindVersion version = KindVersion.firstOf(name.kind());
            return name.kind().name() + "\n" + Field.commentOn(version.spec(), Optional.of(version));
        }
        if (symbol instanceof Symbol.FieldName name) {
            return of(name.field());
        }
        if (symbol instanceof Symbol.ManifestName manifest) {
            return manifest.kind().name() + "/" + manifest.name();
        }
        if (symbol instanceof Symbol.Child child) {
            return "The " + child.kind() + " of each " + child.blueprint() + ".";
        }
        return symbol instanceof Symbol.Word word ? word.description() : "";
    }

    static String of(Member member) {
        return member.field().map(Descriptions::of).orElse(member.about());
    }

    /** What a change destroys has lines of its own. */
    static String of(Field field) {
        Property property = field.property();
        List<String> effects = property.options().getDestroysList().stream()
                .map(mark -> FieldFacts.effect(mark, property))
                .toList();
        String notes = FieldFacts.notesWithValues(property).stream()
                .filter(note -> !effects.contains(note))
                .collect(joining("; "));
        return lines(Stream.concat(
                Stream.of(property.name() + ": " + FieldFacts.type(property), field.description(), notes),
                property.options().getDestroysList().stream().map(mark -> warning(mark, property))));
    }

    /** What the objects around a field say of a change to it. */
    static Stream<String> warningsAround(Site site) {
        Optional<Property> own = site.field().map(Field::property);
        return site.outwards()
                .filter(outer -> outer.key().isPresent())
                .flatMap(outer -> outer.field().stream())
                .map(Field::property)
                .filter(outer -> !own.equals(Optional.of(outer)))
                .flatMap(outer -> outer.options().getDestroysList().stream()
                        .filter(mark -> mark.getField().isEmpty()
                                ? mark.getWhen() != Destruction.When.REMOVED
                                : site.outwards()
                                        .anyMatch(inner -> inner.field()
                                                .filter(field -> field.property()
                                                        .spellings()
                                                        .contains(mark.getField()))
                                                .isPresent()))
                        .map(mark -> "In " + outer.name() + ": " + warning(mark, outer)));
    }

    static String lines(Stream<String> lines) {
        return lines.filter(line -> !line.isBlank()).collect(joining("\n"));
    }

    private static String warning(Destruction mark, Property marked) {
        String effect = FieldFacts.effect(mark, marked);
        return (effect.substring(0, 1).toUpperCase(Locale.ROOT) + effect.substring(1) + ". " + mark.getInstead())
                .strip();
    }
}
