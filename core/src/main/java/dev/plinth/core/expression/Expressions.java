package dev.plinth.core.expression;

import dev.plinth.core.diagnostic.Code;
import dev.plinth.core.diagnostic.Diagnostic;
import dev.plinth.core.diagnostic.Diagnostics;
import dev.plinth.core.schema.FieldPath;
import dev.plinth.core.source.Span;
import dev.plinth.core.syntax.Data;
import dev.plinth.core.syntax.Node;
import dev.plinth.core.syntax.ScalarMistakes;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** Replaces the expressions among a spec's nodes: by their values where those are known, and otherwise by deferred scalars. */
public final class Expressions {
    private final Supplier<Scope> scope;
    private final Instances instances;
    private final Diagnostics problems;
    private final List<Expression> found = new ArrayList<>(0);
    private final Map<Node, Expression> deferred = new HashMap<>(0);
    private boolean failed;

    /** The scope is asked for only where there is an expression. */
    public Expressions(Supplier<Scope> scope, Instances instances, Diagnostics problems) {
        this.scope = scope;
        this.instances = instances;
        this.problems = problems;
    }

    /** The same node if it holds none. */
    public Node evaluate(Node node, FieldPath path) {
        int errors = problems.errorCount();
        Node evaluated = replace(
                instances == Instances.NONE ? node : InstanceReferences.asExpressions(node, path, instances, problems),
                path,
                problems,
                (text, here) -> Expression.compile(text, scope.get(), instances, here, problems)
                        .flatMap(expression -> valueOf(expression, here))
                        .orElseGet(() -> unevaluated(text)));
        failed |= problems.errorCount() > errors;
        return evaluated;
    }

    public boolean hasFailed() {
        return failed;
    }

    /** For an environment by itself, whose variables a project may supply: it checks only their syntax. {@code onConstant} hears of each that names no kind. */
    public static Node setAside(Node node, FieldPath path, Diagnostics problems, Consumer<Node> onConstant) {
        Scope empty = new Scope("", "", Variables.NONE, new KindOutputs(Map.of(), false));
        return replace(node, path, problems, (text, here) -> {
            Node aside = unevaluated(text);
            if (!Expression.checkSyntax(text, empty, here, problems)) {
                onConstant.accept(aside);
            }
            return aside;
        });
    }

    /** All that have been compiled. */
    public List<Expression> all() {
        return found;
    }

    /** The one behind a deferred scalar. */
    public Optional<Expression> of(Node node) {
        return Optional.ofNullable(deferred.get(node));
    }

    private Optional<Node> valueOf(Expression expression, FieldPath path) {
        found.add(expression);
        Span span = expression.text().span();
        if (expression.outputs().isEmpty()) {
            return expression
                    .evaluate(Map.of(), false, path, problems)
                    .map(result -> Data.toNode(result.value(), span));
        }
        Node waiting = new Node.Scalar(span, expression.standIn(), Node.Style.DEFERRED);
        deferred.put(waiting, expression);
        return Optional.of(waiting);
    }

    /** Stands for an expression that has no value. No rule sees it. */
    public static Node unevaluated(Node text) {
        return new Node.Scalar(text.span(), "", Node.Style.DEFERRED);
    }

    /** Reports the expressions that are not well-formed, and asks what takes the place of each other one. */
    public static Node replace(
            Node node, FieldPath path, Diagnostics problems, BiFunction<Node.Scalar, FieldPath, Node> replacement) {
        if (!areIn(node)) {
            return node;
        }
        if (node instanceof Node.Sequence) {
            return path.mapInside(node, (item, here) -> replace(item, here, problems, replacement));
        }
        Optional<Node.Scalar> text = Expression.textOf(node);
        if (text.isPresent()) {
            Optional<Diagnostic> slip = text.get().isSealed()
                    ? Optional.of(Diagnostic.error(
                            Code.EXPRESSION,
                            text.get().span(),
                            path.toString(),
                            "an expression cannot be encrypted",
                            "Set it without --secret."))
                    : ScalarMistakes.in(text.get(), path);
            slip.ifPresent(problems::add);
            if (slip.isEmpty()
                    && !text.get().text().contains("${")
                    && text.get().text().matches("\\s*(env|project|vars[.\\[].*|[A-Z]\\w+[.\\[].*\\.\\w+)\\s*")) {
                problems.warning(
                        Code.EXPRESSION,
                        text.get().span(),
                        path.toString(),
                        "this has no ${...}, so it is plain text",
                        "Put ${ and } around the CEL.");
            }
            return slip.isPresent() ? unevaluated(text.get()) : replacement.apply(text.get(), path);
        }
        Node.Mapping object = (Node.Mapping) node;
        for (Node.Entry entry : object.entries()) {
            // With no formula in it, it may be another tool's key, as in a MongoDB query.
            if (Expression.isKey(entry.key())
                    && entry.value() instanceof Node.Scalar written
                    && (written.isNull() || written.text().contains("${"))) {
                problems.error(
                        Code.EXPRESSION,
                        entry.key().span(),
                        path.toString(),
                        written.isNull() ? "this expression has no text" : "$expr must be the only key of its object",
                        "Check the indentation and the quotes. If this very key is meant, put !!str before it.");
                return unevaluated(written);
            }
        }
        return path.mapInside(object, (inner, here) -> replace(inner, here, problems, replacement));
    }

    public static boolean areIn(Node node) {
        if (node instanceof Node.Mapping object) {
            for (Node.Entry entry : object.entries()) {
                if (Expression.isKey(entry.key()) || areIn(entry.value())) {
                    return true;
                }
            }
        }
        return node instanceof Node.Sequence list && list.items().stream().anyMatch(Expressions::areIn);
    }
}
