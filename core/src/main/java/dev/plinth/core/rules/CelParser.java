package dev.plinth.core.rules;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Compiles the part of CEL that rules commonly use. The generator has type-checked each expression already. */
final class CelParser {
    static final int SLOTS = 6;

    private static final Set<String> RELATIONS = Set.of("==", "!=", "<", "<=", ">", ">=", "in");
    private static final Set<String> MACROS = Set.of("all", "exists", "filter", "map");

    private final CelTokens tokens;
    private final List<String> variables = new ArrayList<>(List.of("this", "rules"));

    private CelParser(String text) {
        this.tokens = new CelTokens(text);
    }

    /** What it cannot read gives an expression that leaves the decision to protovalidate. */
    static Expression compile(String text) {
        try {
            CelParser parser = new CelParser(text);
            Expression whole = parser.conditional();
            parser.tokens.expect("");
            return whole;
        } catch (Undecided | IndexOutOfBoundsException | NumberFormatException beyondUs) {
            return slots -> {
                throw new Undecided();
            };
        }
    }

    private Expression conditional() {
        Expression condition = either();
        if (!tokens.skip("?")) {
            return condition;
        }
        Expression yes = either();
        tokens.expect(":");
        Expression no = conditional();
        return slots -> (condition.holds(slots) ? yes : no).evaluate(slots);
    }

    private Expression either() {
        Expression left = both();
        if (!tokens.skip("||")) {
            return left;
        }
        Expression right = either();
        return slots -> left.holds(slots) || right.holds(slots);
    }

    private Expression both() {
        Expression left = relation();
        if (!tokens.skip("&&")) {
            return left;
        }
        Expression right = both();
        return slots -> left.holds(slots) && right.holds(slots);
    }

    private Expression relation() {
        Expression left = sum();
        while (RELATIONS.contains(tokens.peek())) {
            left = CelOperations.binary(tokens.take(), left, sum());
        }
        return left;
    }

    private Expression sum() {
        Expression left = product();
        while (tokens.peek().equals("+") || tokens.peek().equals("-")) {
            left = CelOperations.binary(tokens.take(), left, product());
        }
        return left;
    }

    private Expression product() {
        Expression left = unary();
        while (tokens.peek().equals("*") || tokens.peek().equals("%")) {
            left = CelOperations.binary(tokens.take(), left, unary());
        }
        return left;
    }

    private Expression unary() {
        if (tokens.skip("!")) {
            Expression operand = unary();
            return slots -> !operand.holds(slots);
        }
        Expression value = primary();
        while (true) {
            if (tokens.skip("[")) {
                value = CelOperations.binary("[]", value, conditional());
                tokens.expect("]");
            } else if (tokens.skip(".")) {
                value = member(value, name());
            } else {
                return value;
            }
        }
    }

    private Expression member(Expression target, String name) {
        if (!tokens.skip("(")) {
            return new Selection(target, name);
        }
        if (!MACROS.contains(name)) {
            List<Expression> arguments = items(")");
            arguments.add(0, target);
            return CelFunctions.call(name, arguments);
        }
        int slot = variables.size();
        variables.add(name());
        tokens.expect(",");
        Expression body = conditional();
        tokens.expect(")");
        variables.remove(slot);
        return CelOperations.macro(name, target, slot, body);
    }

    private Expression primary() {
        if (tokens.skip("(")) {
            Expression inner = conditional();
            tokens.expect(")");
            return inner;
        }
        if (tokens.skip("[")) {
            return CelOperations.list(items("]"));
        }
        if (tokens.peek().startsWith("'")) {
            return new Expression.Constant(tokens.take().substring(1));
        }
        if (Character.isDigit(tokens.peek().charAt(0))) {
            String digits = tokens.take();
            return new Expression.Constant(
                    Long.parseLong(digits.endsWith("u") ? digits.substring(0, digits.length() - 1) : digits));
        }
        String name = name();
        if (name.equals("true") || name.equals("false")) {
            return new Expression.Constant(name.equals("true"));
        }
        if (tokens.skip("(")) {
            return CelFunctions.call(name, items(")"));
        }
        int slot = variables.lastIndexOf(name);
        if (slot < 0) {
            throw new Undecided();
        }
        return slots -> slots[slot];
    }

    private List<Expression> items(String closing) {
        List<Expression> items = new ArrayList<>();
        while (!tokens.skip(closing)) {
            if (!items.isEmpty()) {
                tokens.expect(",");
            }
            items.add(conditional());
        }
        return items;
    }

    private String name() {
        if (!Character.isJavaIdentifierStart(tokens.peek().charAt(0))) {
            throw new Undecided();
        }
        return tokens.take();
    }
}
