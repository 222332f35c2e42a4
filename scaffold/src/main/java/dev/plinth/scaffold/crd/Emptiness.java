package dev.plinth.scaffold.crd;

import static dev.plinth.scaffold.crd.CelText.function;
import static dev.plinth.scaffold.crd.CelText.operands;
import static dev.plinth.scaffold.crd.CelText.outline;

import dev.cel.common.ast.CelConstant;
import dev.cel.common.ast.CelExpr;
import dev.cel.common.ast.CelExpr.ExprKind.Kind;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Finds the lists and maps whose presence cannot matter to an expression while they are empty. */
final class Emptiness {
    private Emptiness() {}

    /** Their outlines: {@code x} in {@code has(x) && size(x) > 0}, {@code !has(x) || x.all(...)} or {@code has(x) ? size(x) : 0}. */
    static Stream<List<Object>> settledBy(CelExpr tree) {
        String operator = function(tree);
        if (operator.equals(CelText.AND) || operator.equals(CelText.OR)) {
            return CelText.terms(tree, operator).flatMap(term -> giving(operator.equals(CelText.OR), term).stream());
        }
        List<CelExpr> parts = operands(tree);
        if (!operator.equals("_?_:_") || !function(parts.get(0)).equals("has")) {
            return Stream.of();
        }
        CelConstant otherwise = parts.get(2).constantOrDefault();
        Optional<List<Object>> settled = otherwise.getKind() == CelConstant.Kind.BOOLEAN_VALUE
                ? giving(otherwise.booleanValue(), parts.get(1))
                : sized(parts.get(1)).filter(any -> otherwise.equals(CelConstant.ofValue(0L)));
        return settled.stream();
    }

    /** The list that makes the term give this result by being empty. */
    private static Optional<List<Object>> giving(boolean result, CelExpr term) {
        List<CelExpr> parts = operands(term);
        return switch (function(term)) {
            case "!_" -> giving(!result, parts.get(0));
            case "all" -> Optional.of(outline(parts.get(0))).filter(any -> result);
            case "exists", "exists_one" -> Optional.of(outline(parts.get(0))).filter(any -> !result);
            case "@in" -> Optional.of(outline(parts.get(1))).filter(any -> !result);
            case "_==_", "_!=_", "_<_", "_<=_", "_>_", "_>=_" ->
                sized(parts.get(0))
                        .filter(any -> parts.get(1).getKind() == Kind.CONSTANT
                                && parts.get(1).constant().getKind() == CelConstant.Kind.INT64_VALUE
                                && holdsForZero(
                                                function(term),
                                                parts.get(1).constant().int64Value())
                                        == result);
            default -> Optional.empty();
        };
    }

    private static boolean holdsForZero(String comparison, long other) {
        if (comparison.equals("_!=_")) {
            return other != 0;
        }
        return comparison.contains(other == 0 ? "=" : other > 0 ? "<" : ">");
    }

    private static Optional<List<Object>> sized(CelExpr tree) {
        return function(tree).equals("size")
                ? operands(tree).stream().findFirst().map(CelText::outline)
                : Optional.empty();
    }
}
