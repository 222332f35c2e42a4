package dev.plinth.core.expression;

import dev.cel.common.CelAbstractSyntaxTree;
import dev.cel.common.CelValidationException;
import dev.cel.common.ast.CelConstant;
import dev.cel.common.ast.CelExpr;
import dev.cel.common.navigation.CelNavigableExpr;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** A name in CEL with the members that are written out after it, as in {@code Kind['my-name'].output}. Nothing is checked. */
public record NameChain(List<Step> steps) {
    /** {@code start} is the name's offset in the CEL. */
    public record Step(String name, int start) {}

    /** Each that it has, and each start of one. There are none if it does not parse. */
    public static List<NameChain> in(String cel) {
        try {
            CelAbstractSyntaxTree tree = Vocabulary.shared().parse(cel).getAst();
            return CelNavigableExpr.fromExpr(tree.getExpr())
                    .allNodes()
                    .flatMap(node -> endingAt(node.expr(), cel, tree).stream())
                    .distinct()
                    .toList();
        } catch (CelValidationException e) {
            return List.of();
        }
    }

    public List<String> names() {
        return steps.stream().map(Step::name).toList();
    }

    public Step last() {
        return steps.get(steps.size() - 1);
    }

    private static Optional<NameChain> endingAt(CelExpr expr, String cel, CelAbstractSyntaxTree tree) {
        if (expr.getKind() == CelExpr.ExprKind.Kind.IDENT) {
            return Optional.of(new NameChain(List.of(stepAt(expr, cel, tree))));
        }
        return holderOf(expr).flatMap(holder -> endingAt(holder, cel, tree)).flatMap(start -> {
            Step last = stepAt(
                    expr.getKind() == CelExpr.ExprKind.Kind.SELECT
                            ? expr
                            : expr.call().args().get(1),
                    cel,
                    tree);
            boolean computed = expr.getKind() == CelExpr.ExprKind.Kind.CALL
                    && expr.call().args().get(1).constantOrDefault().getKind() != CelConstant.Kind.STRING_VALUE;
            List<Step> steps = new ArrayList<>(start.steps);
            steps.add(last);
            return computed ? Optional.empty() : Optional.of(new NameChain(steps));
        });
    }

    /** The {@code a} of {@code a.b} and of {@code a[b]}. */
    static Optional<CelExpr> holderOf(CelExpr expr) {
        if (expr.getKind() == CelExpr.ExprKind.Kind.SELECT) {
            return Optional.of(expr.select().operand());
        }
        return expr.callOrDefault().function().equals("_[_]")
                ? Optional.of(expr.call().args().get(0))
                : Optional.empty();
    }

    /** Of a name, of the name after a dot, or of a text. CEL places a member at its dot, and counts code points. */
    static Step stepAt(CelExpr expr, String cel, CelAbstractSyntaxTree tree) {
        int at = FormulaWords.offsetOf(cel, tree, expr);
        String name = expr.getKind() == CelExpr.ExprKind.Kind.SELECT
                ? expr.select().field()
                : expr.constantOrDefault().getKind() == CelConstant.Kind.STRING_VALUE
                        ? expr.constant().stringValue()
                        : expr.identOrDefault().name();
        return new Step(name, Math.max(at, cel.indexOf(name, at)));
    }
}
