package dev.plinth.core.expression;

import dev.cel.common.CelAbstractSyntaxTree;
import dev.cel.common.CelValidationException;
import dev.cel.runtime.CelEvaluationException;
import dev.cel.runtime.CelVariableResolver;
import dev.plinth.core.schema.ValueType;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The CEL in one pair of braces, checked. A mistake's range is counted from its start. */
final class Formula {
    private final String source;
    private final Scope scope;
    private final Mentions mentions;
    private final CelAbstractSyntaxTree checked;
    private final ValueType type;

    Formula(String source, Scope scope) throws Mistake {
        this.source = source;
        this.scope = scope;
        CelMessages messages = new CelMessages(source, scope);
        CelAbstractSyntaxTree parsed = parse(source, scope);
        this.mentions = new Mentions(source, parsed, scope);
        try {
            this.checked = scope.cel(mentions.kinds()).check(parsed).getAst();
        } catch (CelValidationException e) {
            throw messages.ofTypes(e.getErrors().get(0));
        }
        try {
            this.type = CelValues.valueTypeOf(checked.getResultType());
        } catch (Mistake e) {
            throw e.within(source.length());
        }
    }

    static CelAbstractSyntaxTree parse(String source, Scope scope) throws Mistake {
        CelMessages messages = new CelMessages(source, scope);
        messages.refuseSlips();
        try {
            return scope.cel(Set.of()).parse(source).getAst();
        } catch (CelValidationException e) {
            throw messages.ofSyntax(e.getErrors().get(0));
        }
    }

    Mentions mentions() {
        return mentions;
    }

    ValueType type() {
        return type;
    }

    boolean readsOutputs() {
        return !mentions.outputs().isEmpty();
    }

    /** As plain data. With {@code secret}, a failure says nothing about the values. */
    @Nullable
    Object evaluate(Map<OutputReference, Object> outputs, boolean secret, Cost cost) throws Mistake {
        Map<String, Map<String, Map<String, Object>>> byKind = new HashMap<>();
        for (OutputReference read : mentions.outputs().keySet()) {
            Object value = outputs.get(read);
            byKind.computeIfAbsent(read.kind(), any -> new HashMap<>())
                    .computeIfAbsent(read.name(), any -> new HashMap<>())
                    .put(
                            read.output(),
                            scope.outputs()
                                    .of(read)
                                    .map(output -> CelValues.toCel(value, output))
                                    .orElseGet(() -> CelValues.toCel(value)));
        }
        CelVariableResolver names = name -> Optional.<Object>ofNullable(byKind.get(name))
                .or(() -> Optional.ofNullable(scope.values().get(name)));
        try {
            Object result = scope.cel(mentions.kinds()).createProgram(checked).trace(names, cost.watching(checked));
            cost.charge(result);
            return CelValues.toData(result, 0);
        } catch (CelEvaluationException | IllegalStateException e) {
            throw new CelMessages(source, scope).ofFailure(e, cost.isSpent(), secret);
        } catch (Mistake e) {
            throw e.within(source.length());
        }
    }
}
