package dev.plinth.lsp.features;

import static java.util.stream.Collectors.collectingAndThen;
import static java.util.stream.Collectors.toList;

import build.buf.validate.FieldRules;
import com.google.protobuf.Descriptors.FieldDescriptor;
import dev.plinth.core.explain.KindVersion;
import dev.plinth.core.manifest.Manifest;
import dev.plinth.core.reference.FieldFacts;
import dev.plinth.core.schema.Property;
import dev.plinth.core.schema.Types;
import dev.plinth.core.syntax.Node;
import dev.plinth.core.syntax.Yaml;
import dev.plinth.lsp.names.Index;
import dev.plinth.lsp.names.Namespace;
import dev.plinth.lsp.names.SiteNames;
import dev.plinth.lsp.syntax.Cursor;
import dev.plinth.lsp.syntax.Field;
import dev.plinth.lsp.syntax.Site;
import java.util.List;
import java.util.stream.Stream;

/** The values that a field suggests: its choices, or else its default, its example and the manifests that it can read. */
record ValueOffers(Index index, Cursor cursor) {
    Stream<Offer> all() {
        Site site = cursor.site();
        if (site.memberId().equals("apiVersion")) {
            return site.document().kind().stream()
                    .flatMap(kind -> KindVersion.allOf(kind).stream())
                    .map(KindVersion::apiVersion)
                    .collect(collectingAndThen(
                            toList(), versions -> versions.isEmpty() ? List.of(Manifest.API_VERSION) : versions))
                    .stream()
                    .map(version -> Offer.value(version, ""));
        }
        return site.filled().filter(property -> !property.isList() || site.key().isEmpty()).stream()
                .flatMap(property -> {
                    List<String> choices = choicesOf(property);
                    return choices.isEmpty()
                            ? Stream.concat(samples(), references())
                            : choices.stream()
                                    .map(choice -> offer(
                                            choice,
                                            property,
                                            choice.equals(property.options().getDefault()) ? "default" : ""));
                });
    }

    private static List<String> choicesOf(Property property) {
        FieldDescriptor field = Types.unwrapped(property.element());
        FieldRules rules = property.isList()
                ? property.rules().getRepeated().getItems()
                : property.isMap() ? property.rules().getMap().getValues() : property.rules();
        return switch (field.getJavaType()) {
            case BOOLEAN -> List.of("true", "false");
            case ENUM ->
                Types.currentChoices(field.getEnumType()).stream()
                        .filter(name -> FieldFacts.admits(
                                rules, field.getEnumType().findValueByName(name).getNumber()))
                        .toList();
            default ->
                rules.getString().hasConst()
                        ? List.of(rules.getString().getConst())
                        : rules.getString().getInList();
        };
    }

    private Stream<Offer> samples() {
        return cursor
                .site()
                .field()
                .map(Field::property)
                .filter(property -> property.holdsScalars() && !property.field().isRepeated())
                .stream()
                .flatMap(property -> Stream.of(
                        offer(property.options().getDefault(), property, "default"),
                        offer(property.options().getExample(), property, "example")))
                .filter(offer -> !offer.label().isEmpty());
    }

    private Stream<Offer> references() {
        return new SiteNames(cursor.site())
                .defaultTargets().filter(any -> isPlain()).stream()
                        .flatMap(targets -> targets.names(index).stream()
                                .map(name -> Offer.name(name, targets.find(name).map(Namespace.Meaning::symbol))
                                        .writtenAs("{valueFrom: {name: " + name + "}}")));
    }

    private Offer offer(String value, Property property, String detail) {
        boolean isText = Types.unwrapped(property.element()).getJavaType() == FieldDescriptor.JavaType.STRING;
        return Offer.value(value, detail)
                .writtenAs(isText && isPlain() ? Yaml.write(value).strip() : value);
    }

    private boolean isPlain() {
        return cursor.scalar().style() == Node.Style.PLAIN;
    }
}
