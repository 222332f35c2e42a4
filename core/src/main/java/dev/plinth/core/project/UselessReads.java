package dev.plinth.core.project;

import dev.cel.common.CelException;
import dev.plinth.core.diagnostic.Diagnostics;
import dev.plinth.core.diagnostic.Excerpt;
import dev.plinth.core.diagnostic.Suggestions;
import dev.plinth.core.expression.Expression;
import dev.plinth.core.expression.OutputReference;
import dev.plinth.core.manifest.DeferredValue;
import dev.plinth.core.manifest.Link;
import dev.plinth.core.manifest.Manifest;
import dev.plinth.core.rules.ClaimExpressions;
import dev.plinth.core.schema.Property;
import dev.plinth.core.schema.Shape;
import dev.plinth.v1.Emptiness;
import dev.plinth.v1.ReferenceTarget;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/** Refuses a reference whose source's spec shows that it would read nothing, or the wrong name. */
record UselessReads(Manifest owner, Diagnostics problems) {
    void check(Link link, ManifestClaims source) {
        if (link.type() != Link.Type.VALUE) {
            return;
        }
        if (link.readsOutput()) {
            link.fieldsIn(source.manifest().kind()).stream()
                    .flatMap(Optional::stream)
                    .forEach(output -> checkOutput(link, output, source));
        } else if (link.steps().equals(List.of("metadata", "name"))) {
            link.takenBy(owner)
                    .ifPresent(field -> checkName(link, field.options().getRefersTo(), source.manifest()));
        }
    }

    private void checkOutput(Link link, Property output, ManifestClaims source) {
        try {
            if (output.options().hasEmpty() && !isCompared(output, link)) {
                checkEmptiness(link, output, source);
            }
            if (!output.options().getKeys().isEmpty()) {
                checkKeys(link, output, source);
            }
        } catch (CelException e) {
            problems.add(link.error(
                    owner,
                    "an option of " + source.manifest().kind().outputs().getName() + " could not be evaluated",
                    "This is a fault in the kind's .proto. Report it to its author, with this input."));
        }
    }

    private void checkEmptiness(Link link, Property output, ManifestClaims source) throws CelException {
        Emptiness empty = output.options().getEmpty();
        if (!source.mentionsStandIn(empty.getWhen())
                && ClaimExpressions.holds(
                        empty.getWhen(),
                        Map.of("spec", source.spec()),
                        source.manifest().name())) {
            problems.add(link.error(owner, describe(output, source.manifest()) + " will be empty", empty.getInstead()));
        }
    }

    private void checkKeys(Link link, Property output, ManifestClaims source) throws CelException {
        String cel = output.options().getKeys();
        if (source.mentionsStandIn(cel)) {
            return;
        }
        List<String> keys =
                ClaimExpressions.values(
                                cel,
                                Map.of("spec", source.spec()),
                                source.manifest().name())
                        .stream()
                        .map(String::valueOf)
                        .toList();
        keysReadBy(link).stream()
                .filter(key -> !keys.contains(key))
                .forEach(key -> problems.add(link.error(
                        owner,
                        describe(output, source.manifest()) + " will have no key " + Excerpt.quote(key),
                        Suggestions.hint(key, keys, "It has"))));
    }

    private List<String> keysReadBy(Link link) {
        List<Object> steps = link.steps();
        OutputReference read = new OutputReference(
                link.target().getKind(), link.target().getName(), steps.get(1).toString());
        return expressionOf(link)
                .map(expression -> expression.keysOf(read))
                .orElseGet(() ->
                        steps.stream().skip(2).limit(1).map(String::valueOf).toList());
    }

    private Optional<Expression> expressionOf(Link link) {
        return owner.computed().of(link).flatMap(DeferredValue::expression);
    }

    private static String describe(Property output, Manifest source) {
        return output.field().getName() + " of " + source.id() + " (at " + source.spanOf(Manifest.NAME) + ")";
    }

    /** An expression that compares the output is ready for an empty one. */
    private boolean isCompared(Property output, Link link) {
        return expressionOf(link)
                .filter(expression -> Pattern.compile("\\.(" + String.join("|", output.spellings()) + ")\\s*[!=]=")
                        .matcher(expression.text().text())
                        .find())
                .isPresent();
    }

    /** The field wants the name at the cloud, which is the manifest's only by default. */
    private void checkName(Link link, ReferenceTarget wanted, Manifest source) {
        if (!source.kind().options().getWideName()
                || !wanted.getKind().equals(source.kind().name())) {
            return;
        }
        Shape.of(source.kind().outputs())
                .find(wanted.getOutput())
                .flatMap(output -> Shape.of(source.spec().getDescriptorForType())
                        .find(output.options().getRepeats()))
                .filter(field -> KnownValues.textOf(field, source.spec(), source)
                        .filter(name -> !name.getValue().equals(source.name()))
                        .isPresent())
                .ifPresent(field -> problems.add(link.error(
                        owner,
                        "metadata.name gives " + Excerpt.quote(source.name()) + ", but " + source.id() + " has another "
                                + field.name() + ", at "
                                + source.spanOf(ManifestClaims.placeOf(Manifest.SPEC.field(field), source)),
                        "Remove fieldPath, or write status.outputs." + wanted.getOutput() + ".")));
    }
}
