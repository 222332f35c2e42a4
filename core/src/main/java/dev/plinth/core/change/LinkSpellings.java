package dev.plinth.core.change;

import dev.plinth.core.kind.Kind;
import dev.plinth.core.kind.KindNames;
import dev.plinth.core.manifest.Link;
import dev.plinth.core.manifest.Manifest;
import dev.plinth.core.project.Graph;
import dev.plinth.core.schema.FieldPath;
import dev.plinth.core.schema.Property;
import dev.plinth.core.schema.Shape;
import dev.plinth.core.syntax.Data;
import dev.plinth.v1.ValueFrom;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A link that only takes another name of its target's kind or output, or the source of that output's text, has not changed. */
final class LinkSpellings {
    private LinkSpellings() {}

    /** The manifest's earlier data, with such links as they are written now. */
    static @Nullable Object followedIn(@Nullable Object before, Manifest manifest, Graph graph) {
        Object data = before;
        for (Link link : manifest.links()) {
            Optional<Manifest> target =
                    Optional.ofNullable(graph.targets(manifest).get(link));
            Kind kind = target.map(Manifest::kind)
                    .or(() -> graph.kindMeantBy(link, manifest))
                    .orElse(null);
            if (kind != null && link.type() == Link.Type.VALUE) {
                data = link.isInExpression() ? inExpression(data, link, kind) : inReference(data, link, kind, target);
            }
        }
        return data;
    }

    private static @Nullable Object inReference(
            @Nullable Object data, Link link, Kind kind, Optional<Manifest> target) {
        FieldPath path = FieldPath.parse(link.path());
        Map<String, @Nullable Object> earlier = Data.mapAt(path.valueIn(data));
        String fieldPath = Data.textAt(earlier, "fieldPath");
        if (fieldPath.isEmpty() || !KindNames.fits(Data.textAt(earlier, "kind"), kind)) {
            return data;
        }
        earlier.put("kind", link.target().getKind());
        Link old = new Link(
                link.type(),
                link.path(),
                ValueFrom.newBuilder().setFieldPath(fieldPath).build());
        if (sourceOf(old, kind, target).equals(sourceOf(link, kind, target))) {
            earlier.put("fieldPath", link.target().getFieldPath());
        }
        return path.replaceIn(data, earlier);
    }

    /** An output that repeats a field stands for that field, and one that is left to the manifest's name stands for the name. */
    private static List<Object> sourceOf(Link link, Kind kind, Optional<Manifest> target) {
        List<Object> meaning = meaningOf(link, kind);
        if (meaning.size() != 2 || !link.readsOutput()) {
            return meaning;
        }
        return link.fieldsIn(kind)
                .get(1)
                .flatMap(output -> Shape.of(kind.spec().getDescriptorForType())
                        .find(output.options().getRepeats()))
                .map(field -> field.options().getDefaultsToName()
                                && target.filter(other -> !field.isSetIn(other.spec()))
                                        .isPresent()
                        ? List.<Object>of("metadata", "name")
                        : List.<Object>of("spec", field.name()))
                .orElse(meaning);
    }

    private static List<Object> meaningOf(Link link, Kind kind) {
        List<Object> steps = link.steps();
        List<Optional<Property>> fields = link.fieldsIn(kind);
        return IntStream.range(0, steps.size())
                .mapToObj(i -> fields.get(i).<Object>map(Property::name).orElse(steps.get(i)))
                .toList();
    }

    private static @Nullable Object inExpression(@Nullable Object data, Link link, Kind kind) {
        FieldPath path = FieldPath.parse(link.path());
        Property output = link.fieldsIn(kind).get(1).orElse(null);
        if (output == null || !(path.valueIn(data) instanceof String written)) {
            return data;
        }
        String name = Pattern.quote(link.target().getName());
        String mention = "\\b"
                + anyOf(Stream.concat(KindNames.of(kind).stream(), Stream.of(KindNames.inExpressions(kind)))) + "(\\."
                + name + "|\\[['\"]" + name + "['\"]])\\." + anyOf(output.spellings().stream()) + "\\b";
        return path.replaceIn(
                data,
                written.replaceAll(
                        mention,
                        Matcher.quoteReplacement(link.target().getKind()) + "$1."
                                + link.steps().get(1)));
    }

    private static String anyOf(Stream<String> names) {
        return names.map(Pattern::quote).collect(Collectors.joining("|", "(?:", ")"));
    }
}
