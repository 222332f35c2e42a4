package dev.plinth.core.expression;

import dev.cel.common.CelAbstractSyntaxTree;
import dev.cel.common.ast.CelConstant;
import dev.cel.common.ast.CelExpr;
import dev.cel.common.navigation.CelNavigableExpr;
import dev.plinth.core.source.Span;
import dev.plinth.core.syntax.Node;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** The texts and keys in a formula that its types say nothing about, so that a slip in one would only change its result. */
public final class FormulaWords {
    /** With its range in the formula. */
    public record Word(String text, int start, int length) {
        public Span spanIn(Node.Scalar formula) {
            return Template.spanIn(formula, start, length);
        }

        public Mistake mistake(String message, String hint) {
            return new Mistake(start, length, message, hint);
        }
    }

    /** An {@code ==}, a {@code !=} or an {@code in}, with the texts that are written out in it. */
    record Comparison(List<CelExpr> sides, List<Word> texts) {}

    private final String source;
    private final CelAbstractSyntaxTree tree;
    private final Set<Integer> names;

    /** {@code names} has the start of each name that no loop binds. */
    FormulaWords(String source, CelAbstractSyntaxTree tree, Set<Integer> names) {
        this.source = source;
        this.tree = tree;
        this.names = names;
    }

    /** Those that it compares with a path such as {@code change.action}. */
    public List<Word> comparedWith(String... path) {
        Predicate<CelExpr> isPath =
                side -> pathOf(side).stream().map(Word::text).toList().equals(List.of(path));
        return comparisons()
                .filter(comparison -> comparison.sides().stream().anyMatch(isPath))
                .flatMap(comparison -> comparison.texts().stream())
                .toList();
    }

    /** The keys of each {@code name.a.?b} that it reads, and of each start of one. */
    public List<List<Word>> keysUnder(String name) {
        return nodes().map(this::pathOf)
                .filter(path -> path.size() > 1 && path.get(0).text().equals(name))
                .map(path -> path.subList(1, path.size()))
                .toList();
    }

    Stream<Comparison> comparisons() {
        return nodes().map(CelExpr::callOrDefault)
                .filter(call -> call.function().matches("_[=!]=_|@in"))
                .map(call -> new Comparison(
                        call.args(),
                        call.args().stream()
                                .flatMap(side ->
                                        Stream.concat(Stream.of(side), side.listOrDefault().elements().stream()))
                                .flatMap(this::wordsIn)
                                .filter(word -> !word.text().isEmpty())
                                .toList()));
    }

    /** The regular expressions that are written out. */
    List<Word> patterns() {
        return nodes().map(CelExpr::callOrDefault)
                .filter(call -> call.function().equals("matches"))
                .flatMap(call -> wordsIn(call.args().get(call.args().size() - 1)))
                .toList();
    }

    private Stream<Word> wordsIn(CelExpr literal) {
        return textOf(literal).stream().map(text -> new Word(text, offsetOf(literal), text.length() + 2));
    }

    /** Empty unless it is a name with nothing but keys after it. */
    private List<Word> pathOf(CelExpr expr) {
        if (expr.getKind() == CelExpr.ExprKind.Kind.SELECT) {
            return extended(expr.select().operand(), expr.select().field());
        }
        if (expr.callOrDefault().function().equals("_?._")) {
            return extended(
                    expr.call().args().get(0), textOf(expr.call().args().get(1)).orElseThrow());
        }
        String name = expr.identOrDefault().name();
        return !name.isEmpty() && names.contains(offsetOf(expr))
                ? List.of(new Word(name, offsetOf(expr), name.length()))
                : List.of();
    }

    private List<Word> extended(CelExpr operand, String key) {
        List<Word> path = pathOf(operand);
        if (path.isEmpty()) {
            return path;
        }
        Word last = path.get(path.size() - 1);
        Word next = new Word(key, Math.max(0, source.indexOf(key, last.start() + last.length())), key.length());
        return Stream.concat(path.stream(), Stream.of(next)).toList();
    }

    private static Optional<String> textOf(CelExpr expr) {
        return Optional.of(expr.constantOrDefault())
                .filter(constant -> constant.getKind() == CelConstant.Kind.STRING_VALUE)
                .map(CelConstant::stringValue);
    }

    Stream<CelExpr> nodes() {
        return CelNavigableExpr.fromExpr(tree.getExpr()).allNodes().map(CelNavigableExpr::expr);
    }

    private int offsetOf(CelExpr expr) {
        return offsetOf(source, tree, expr);
    }

    static int offsetOf(String source, CelAbstractSyntaxTree tree, CelExpr expr) {
        return source.offsetByCodePoints(
                0, Math.max(0, tree.getSource().getPositionsMap().getOrDefault(expr.id(), 0)));
    }
}
