package dev.plinth.core.blueprint;

import com.google.common.collect.ImmutableSet;
import dev.cel.common.types.CelKind;
import dev.plinth.core.diagnostic.Code;
import dev.plinth.core.diagnostic.Diagnostics;
import dev.plinth.core.expression.Mistake;
import dev.plinth.core.schema.FieldPath;
import dev.plinth.core.schema.Property;
import dev.plinth.core.source.Span;
import dev.plinth.core.syntax.Node;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** CEL that is a whole value of a blueprint, with no braces around it. It decides what there is, so it must be known offline. */
record BareFormula(Node.Scalar text, FieldPath path, BlueprintFormula formula) {
    /** What one must give. */
    enum Result {
        FLAG("true or false", CelKind.BOOL, CelKind.BOOL),
        TEXT("text", CelKind.STRING, CelKind.STRING),
        ITEMS("a list or a map", CelKind.LIST, CelKind.MAP);

        private final String words;
        private final ImmutableSet<CelKind> kinds;

        Result(String words, CelKind one, CelKind other) {
            this.words = words;
            this.kinds = ImmutableSet.of(one, other, CelKind.DYN);
        }
    }

    /** Nothing after an error. {@code tested} are the inputs that are known to be there. */
    static Optional<BareFormula> compile(
            Node written,
            FieldPath path,
            Result wanted,
            BlueprintNames names,
            Set<Property> tested,
            Diagnostics problems) {
        Node.Scalar text =
                written instanceof Node.Scalar scalar ? scalar : new Node.Scalar(written.span(), "", Node.Style.PLAIN);
        try {
            if (text.isNull()) {
                throw new Mistake(
                        0,
                        0,
                        path.name() + " must be CEL",
                        "Write it with no $expr, and in quotes if it starts with ! or {.");
            }
            BlueprintFormula formula = new BlueprintFormula(text.text(), names);
            if (formula.readsOutputs()) {
                throw waits(text);
            }
            if (!wanted.kinds.contains(formula.typed().type().kind())) {
                throw new Mistake(
                        Code.WRONG_TYPE,
                        0,
                        text.text().length(),
                        path.name() + " must give " + wanted.words,
                        "Check the types of the inputs that it reads.");
            }
            TemplateValue.requireGuards(formula.typed(), tested);
            return Optional.of(new BareFormula(text, path, formula));
        } catch (Mistake e) {
            problems.add(e.in(text, path));
            return Optional.empty();
        }
    }

    /** The inputs that it asks for with {@code has}. */
    Set<Property> tested() {
        return TemplateValue.testedBy(formula.typed());
    }

    /** False after an error too. */
    boolean holds(Bindings bindings, Supplier<ChildPositions> positions, Diagnostics problems) {
        return decide(bindings, positions, value -> as(Boolean.class, value), problems)
                .orElse(false);
    }

    /** Nothing after an error. {@code typed} gives nothing for a value of another type. */
    <T> Optional<T> decide(
            Bindings bindings,
            Supplier<ChildPositions> positions,
            Function<@Nullable Object, Optional<T>> typed,
            Diagnostics problems) {
        try {
            BlueprintFormula.Result result = formula.evaluate(bindings);
            Object value = result.value().map(Given::value).orElse(null);
            if (result.waits() || value instanceof Given.Waiting) {
                throw waits(text);
            }
            return Optional.of(typed.apply(value)
                    .orElseThrow(() -> new Mistake(
                            Code.WRONG_TYPE,
                            0,
                            text.text().length(),
                            path.name() + " gives a value of the wrong type",
                            "Check the values that it reads.")));
        } catch (Mistake e) {
            problems.add(e.in(text.at(spanIn(positions.get(), bindings)), path));
            return Optional.empty();
        }
    }

    Span spanIn(ChildPositions positions, Bindings bindings) {
        return positions.of(text.span(), formula.causes(bindings));
    }

    static <T> Optional<T> as(Class<T> type, @Nullable Object value) {
        return Optional.ofNullable(value).filter(type::isInstance).map(type::cast);
    }

    private static Mistake waits(Node.Scalar text) {
        return new Mistake(
                Code.REFERENCE,
                0,
                text.text().length(),
                "this decides which manifests or fields there are, so it cannot wait for an output",
                "Let it read only values that are known before anything is deployed.");
    }
}
