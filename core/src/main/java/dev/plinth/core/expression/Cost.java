package dev.plinth.core.expression;

import com.google.common.collect.Streams;
import dev.cel.common.CelAbstractSyntaxTree;
import dev.cel.common.ast.CelExpr;
import dev.cel.common.navigation.CelNavigableExpr;
import dev.cel.common.values.CelByteString;
import dev.cel.runtime.CelEvaluationListener;
import dev.plinth.core.source.Limits;
import java.util.Collection;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Ends an evaluation that makes too much. CEL itself limits only the turns of loops, and a few turns can double a text often enough. */
public final class Cost implements CelEvaluationListener {
    /** An item takes much more memory than a character. */
    private static final int ITEM = 8;

    /** How many of them cost as much as making a character. */
    private static final int COMPARISONS = 20;

    private Map<Long, CelExpr> callByLastArgument = Map.of();
    private final Map<Long, Object> results = new HashMap<>();
    private long left = Limits.EXPRESSION_COST;

    /** Call this before each evaluation. They share the one allowance. */
    Cost watching(CelAbstractSyntaxTree tree) {
        return watching(callsIn(tree));
    }

    Cost watching(Map<Long, CelExpr> calls) {
        callByLastArgument = calls;
        return this;
    }

    /** By the id of each one's last argument. */
    static Map<Long, CelExpr> callsIn(CelAbstractSyntaxTree tree) {
        Map<Long, CelExpr> calls = new HashMap<>();
        CelNavigableExpr.fromExpr(tree.getExpr())
                .allNodes()
                .map(CelNavigableExpr::expr)
                .filter(expr -> expr.getKind() == CelExpr.ExprKind.Kind.CALL)
                .forEach(expr -> Streams.findLast(
                                Stream.concat(expr.call().target().stream(), expr.call().args().stream()))
                        .ifPresent(last -> calls.put(last.id(), expr)));
        return calls;
    }

    boolean isSpent() {
        return left < 0;
    }

    @Override
    public void callback(CelExpr expr, Object result) {
        results.put(expr.id(), result);
        // Reading a name makes nothing, and a loop reads its own result at each turn.
        if (expr.getKind() != CelExpr.ExprKind.Kind.IDENT
                && expr.getKind() != CelExpr.ExprKind.Kind.SELECT
                && !extendsLoopResult(expr)) {
            charge(result);
        }
        CelExpr call = callByLastArgument.get(expr.id());
        if (call != null) {
            spend(foreseen(call.call()));
        }
    }

    /** For a text that is made outside CEL, from this formula's value. */
    public void charge(String text, String formula) throws Mistake {
        left -= text.length();
        if (isSpent()) {
            throw CelMessages.tooCostly(formula);
        }
    }

    /** For the result of a whole formula. */
    void charge(@Nullable Object value) {
        if (value instanceof LazyData) {
            spend(1);
        } else if (value instanceof String text) {
            spend(text.length() + 1L);
        } else if (value instanceof CelByteString bytes) {
            spend(bytes.size() + 1L);
        } else if (value instanceof Map<?, ?> map) {
            charge(map.keySet());
            charge(map.values());
        } else if (value instanceof Collection<?> items) {
            spend(1L + (long) ITEM * items.size());
            items.forEach(this::charge);
        } else {
            spend(1);
        }
    }

    /** What such a step adds has been charged by itself. No user can write the accumulator's name. */
    private static boolean extendsLoopResult(CelExpr expr) {
        if (expr.getKind() == CelExpr.ExprKind.Kind.CALL) {
            for (CelExpr argument : expr.call().args()) {
                if (argument.getKind() == CelExpr.ExprKind.Kind.IDENT
                        && argument.ident().name().startsWith("@")) {
                    return true;
                }
            }
        }
        return false;
    }

    /** These functions make, or compare, far more than they are given, so they pay before they run. */
    private long foreseen(CelExpr.CelCall call) {
        Object first =
                call.args().isEmpty() ? "" : results.get(call.args().get(0).id());
        Object target =
                call.target().map(receiver -> results.get(receiver.id())).orElse("");
        return switch (call.function()) {
            case "lists.range" ->
                first instanceof Long count ? Math.max(0, Math.min(count, Integer.MAX_VALUE)) * ITEM : 0;
            case "join" -> sizeOf(target) * sizeOf(first);
            case "indexOf", "lastIndexOf", "contains" -> sizeOf(target) * sizeOf(first) / COMPARISONS;
            case "distinct" -> sizeOf(target) * sizeOf(target) / COMPARISONS;
            case "replace" ->
                (sizeOf(target) / Math.max(1, sizeOf(first)) + 1)
                        * sizeOf(results.get(call.args().get(1).id()));
            default -> 0;
        };
    }

    private static long sizeOf(@Nullable Object value) {
        if (value instanceof Collection<?> items) {
            return items.size();
        }
        return value instanceof String text ? text.length() : 0;
    }

    private void spend(long amount) {
        left -= amount;
        if (isSpent()) {
            throw new IllegalStateException("the expression costs too much");
        }
    }
}
