package dev.plinth.core.blueprint;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import com.google.common.collect.Sets;
import dev.cel.common.types.CelKind;
import dev.cel.common.types.CelType;
import dev.cel.common.types.SimpleType;
import dev.plinth.core.diagnostic.Code;
import dev.plinth.core.diagnostic.Diagnostics;
import dev.plinth.core.expression.Expression;
import dev.plinth.core.expression.Expressions;
import dev.plinth.core.expression.Mistake;
import dev.plinth.core.expression.Template;
import dev.plinth.core.expression.TypedFormula;
import dev.plinth.core.schema.Property;
import dev.plinth.core.source.Span;
import dev.plinth.core.syntax.Data;
import dev.plinth.core.syntax.Node;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** One {@code {$expr: TEXT}} of a blueprint, checked against the inputs and against the place that it fills. */
final class TemplateValue {
    /** Plain text, or a formula at an offset of the text. */
    private record Piece(Template.Part part, Optional<BlueprintFormula> formula) {}

    private final Node.Scalar text;
    private final Slot slot;
    private final List<Piece> pieces = new ArrayList<>();

    /** {@code tested} are the inputs that the child's {@code when} has asked for. */
    TemplateValue(Node.Scalar text, Slot slot, BlueprintNames names, Set<Property> tested) throws Mistake {
        this.text = text;
        this.slot = slot;
        List<Template.Part> parts = Template.split(text.text());
        for (Template.Part part : parts) {
            try {
                pieces.add(new Piece(
                        part,
                        part.isCel()
                                ? Optional.of(compile(part.text(), parts.size() == 1, names, tested))
                                : Optional.empty()));
            } catch (Mistake e) {
                throw e.after(part.start());
            }
        }
        try {
            slot.check(
                    type(),
                    formulas().anyMatch(BlueprintFormula::readsOutputs),
                    readsSecretOutput(),
                    names.vocabulary().types());
        } catch (Mistake e) {
            throw e.within(text.text().length());
        }
    }

    /** Reading one that may be absent would fail only for the instance that lacks it. */
    static void requireGuards(TypedFormula formula, Set<Property> tested) throws Mistake {
        Set<Property> guarded = Sets.union(tested, testedBy(formula));
        for (TypedFormula.FieldRead read : formula.fieldsRead()) {
            if (GivenInputs.mayBeAbsent(read.field()) && !guarded.contains(read.field())) {
                throw new Mistake(
                        read.start(),
                        read.field().name().length(),
                        "an instance may leave out " + read.field().name() + ", and this would then have no value",
                        "Make the input required, give it a default, or test for it with has(...), here, in a $when around this, or in the child's when.");
            }
        }
    }

    static Set<Property> testedBy(TypedFormula formula) {
        return formula.fieldsRead().stream()
                .filter(TypedFormula.FieldRead::isTest)
                .map(TypedFormula.FieldRead::field)
                .collect(toSet());
    }

    Slot slot() {
        return slot;
    }

    Node.Scalar text() {
        return text;
    }

    CelType type() {
        return lone().map(formula -> formula.typed().type()).orElse(SimpleType.STRING);
    }

    Optional<BlueprintFormula> lone() {
        return pieces.size() == 1 ? pieces.get(0).formula() : Optional.empty();
    }

    Stream<BlueprintFormula> formulas() {
        return pieces.stream().flatMap(piece -> piece.formula().stream());
    }

    boolean readsSecretOutput() {
        return formulas()
                .flatMap(formula -> formula.typed().fieldsRead().stream())
                .anyMatch(read -> read.field().options().getSecret());
    }

    List<Span> causes(Bindings bindings) {
        return formulas().flatMap(formula -> formula.causes(bindings).stream()).toList();
    }

    /** Nothing if the field is left out. {@code causes} are its own. */
    Optional<Node> make(Bindings bindings, List<Span> causes, ChildPositions positions, Diagnostics problems) {
        Node.Scalar placed = text.at(positions.of(text.span(), causes));
        try {
            return lone().isPresent() ? makeLone(placed, bindings, positions) : Optional.of(makeText(placed, bindings));
        } catch (Mistake e) {
            problems.add(e.in(placed, slot.path()));
            return Optional.of(Expressions.unevaluated(placed));
        }
    }

    private static BlueprintFormula compile(String source, boolean lone, BlueprintNames names, Set<Property> tested)
            throws Mistake {
        BlueprintFormula formula = new BlueprintFormula(source, names);
        CelType type = formula.typed().type();
        if (!lone && type.equals(BlueprintNames.SECRET)) {
            throw new Mistake(
                    Code.SECRET_IN_PLAIN_FIELD,
                    0,
                    source.length(),
                    "a secret input cannot be part of a text",
                    "Hand it on by itself, to a secret field.");
        }
        if (!lone && Set.of(CelKind.LIST, CelKind.MAP, CelKind.STRUCT).contains(type.kind())) {
            throw Expression.notText(type.kind() == CelKind.LIST ? "a list" : "an object", source);
        }
        // By itself, an input that is absent leaves the field out.
        if (!lone || !formula.isBareInput()) {
            requireGuards(formula.typed(), tested);
        }
        return formula;
    }

    private Optional<Node> makeLone(Node.Scalar placed, Bindings bindings, ChildPositions positions) throws Mistake {
        BlueprintFormula formula = lone().orElseThrow();
        try {
            BlueprintFormula.Result result = formula.evaluate(bindings);
            if (result.value().isPresent()) {
                return Optional.of(result.value()
                        .get()
                        .toNode(positions.handedOnAt(text.span()), placed.span(), slot.isFreeForm()));
            }
            if (!result.waits()) {
                return Optional.empty();
            }
            Optional<Object> reference = slot.holdsReference() ? formula.toReference(bindings) : Optional.empty();
            return Optional.of(
                    reference.isPresent()
                            ? Data.toNode(reference.get(), placed.span())
                            : Expression.nodeOf(placed.with("${" + formula.toOrdinary(bindings) + "}")));
        } catch (Mistake e) {
            throw e.after(pieces.get(0).part().start());
        }
    }

    private Node makeText(Node.Scalar placed, Bindings bindings) throws Mistake {
        List<Template.Part> parts = new ArrayList<>();
        for (Piece piece : pieces) {
            try {
                parts.add(
                        piece.formula().isEmpty()
                                ? piece.part()
                                : partOf(piece.formula().get(), piece.part(), bindings));
            } catch (Mistake e) {
                throw e.after(piece.part().start());
            }
        }
        return parts.stream().anyMatch(Template.Part::isCel)
                ? Expression.nodeOf(placed.with(Template.join(parts)))
                : placed.with(parts.stream().map(Template.Part::text).collect(joining()));
    }

    private static Template.Part partOf(BlueprintFormula formula, Template.Part written, Bindings bindings)
            throws Mistake {
        BlueprintFormula.Result result = formula.evaluate(bindings);
        Object value = result.value().map(Given::value).orElse(null);
        if (result.waits() || value instanceof Given.Waiting) {
            return new Template.Part(formula.toOrdinary(bindings), written.start(), true);
        }
        if (value instanceof Record) {
            throw Expression.notText("a list, an object or a secret", written.text());
        }
        String text = Expression.asText(value, written.text());
        bindings.cost().charge(text, written.text());
        return new Template.Part(text, written.start(), false);
    }
}
