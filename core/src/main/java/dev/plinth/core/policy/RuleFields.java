package dev.plinth.core.policy;

import dev.plinth.core.diagnostic.Code;
import dev.plinth.core.diagnostic.Excerpt;
import dev.plinth.core.diagnostic.Suggestions;
import dev.plinth.core.expression.Mistake;
import dev.plinth.core.kind.Kind;
import dev.plinth.core.schema.FieldPath;
import dev.plinth.core.schema.Property;
import dev.plinth.core.schema.Shape;
import dev.plinth.core.schema.Types;
import dev.plinth.v1.Metadata;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;

/** Checks the paths in a rule's {@code each} and {@code field}. With no kind, only the metadata's fields are known. */
final class RuleFields {
    private static final Pattern PATH =
            Pattern.compile("(kind|(spec|metadata|item)(\\.[\\w-]++|\\[[0-9]{1,6}]|\\[\"[^\"]++\"]){0,20})");

    private RuleFields() {}

    static Optional<Property> listAt(String each, Optional<Kind> kind) throws Mistake {
        Optional<Property> list = each.matches("(spec|metadata)(\\.\\w++){1,20}")
                ? follow(each, kind, each).property()
                : Optional.empty();
        if (!each.matches("(spec|metadata)(\\.\\w++){1,20}")
                || list.filter(field -> !field.field().isRepeated() && !field.holds(Types::isFreeForm))
                        .isPresent()) {
            throw new Mistake(
                    Code.POLICY,
                    0,
                    each.length(),
                    "each must name a list or a map of the manifest",
                    "Write its path, like spec.listeners.");
        }
        return list.filter(field -> field.field().isRepeated());
    }

    static void check(String field, String each, Optional<Kind> kind) throws Mistake {
        boolean inItem = FieldPath.isWithin(field, RuleNames.ITEM);
        if (!PATH.matcher(field).matches() || (inItem && each.isEmpty())) {
            throw new Mistake(
                    Code.POLICY,
                    0,
                    field.length(),
                    "field must be a path in the manifest",
                    "Start it with spec or metadata, or beside each with item.");
        }
        var unused = follow(inItem ? each + "[0]" + field.substring(RuleNames.ITEM.length()) : field, kind, field);
    }

    private static FieldPath follow(String text, Optional<Kind> kind, String written) throws Mistake {
        Function<String, Optional<Shape>> sections = section -> section.equals("metadata")
                ? Optional.of(Shape.of(Metadata.getDescriptor()))
                : kind.map(known -> Shape.of(known.spec().getDescriptorForType()));
        FieldPath path = FieldPath.parse(text).withAliases(sections);
        for (FieldPath step = path; step.parent() != FieldPath.ROOT; step = step.parent()) {
            Optional<Property> above = step.parent().property();
            Optional<Shape> holder = step.parent().shape(sections);
            boolean inValue = above.filter(field -> !field.field().isRepeated() && field.holdsScalars())
                    .isPresent();
            boolean inList =
                    above.filter(Property::isList).isPresent() && !step.name().isEmpty();
            if (step.property().isEmpty() && (holder.isPresent() || inValue || inList)) {
                throw new Mistake(
                        Code.UNKNOWN_FIELD,
                        Math.max(0, written.lastIndexOf(step.name())),
                        step.name().length(),
                        "unknown field " + Excerpt.quote(step.name()),
                        inList
                                ? "That is a list. Name it under each, and start field with item."
                                : Suggestions.hint(
                                        step.name(),
                                        holder.map(Shape::names).orElse(List.of()),
                                        "The fields there are"));
            }
        }
        return path;
    }
}
