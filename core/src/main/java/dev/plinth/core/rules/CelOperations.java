package dev.plinth.core.rules;

import static java.util.Objects.requireNonNull;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;

/** CEL's operators and macros. Where CEL would give an error, these throw. */
final class CelOperations {
    private CelOperations() {}

    static Expression binary(String operator, Expression left, Expression right) {
        return slots -> apply(operator, left.evaluate(slots), right.evaluate(slots));
    }

    private static Object apply(String operator, Object left, Object right) {
        return switch (operator) {
            case "==" -> same(left, right);
            case "!=" -> !same(left, right);
            case "<" -> compare(left, right) < 0;
            case "<=" -> compare(left, right) <= 0;
            case ">" -> compare(left, right) > 0;
            case ">=" -> compare(left, right) >= 0;
            case "in" -> contains(elements(right), left);
            case "[]" ->
                left instanceof List<?> list
                        ? list.get(Math.toIntExact((Long) right))
                        : requireNonNull(((Map<?, ?>) left).get(right));
            case "+" ->
                left instanceof String text
                        ? text.concat((String) right)
                        : (Object) Math.addExact((Long) left, (Long) right);
            // Below zero is an error for unsigned numbers, which cannot be told from signed ones here.
            case "-" -> natural(Math.subtractExact((Long) left, (Long) right));
            case "*" -> Math.multiplyExact((Long) left, (Long) right);
            case "%" -> natural((Long) left) % natural((Long) right);
            default -> throw new Undecided();
        };
    }

    static long natural(long number) {
        if (number < 0) {
            throw new Undecided();
        }
        return number;
    }

    static Object scalar(Object value) {
        if (!(value instanceof String || value instanceof Long || value instanceof Boolean)) {
            throw new Undecided();
        }
        return value;
    }

    private static boolean same(Object left, Object right) {
        if (left instanceof List<?> one && right instanceof List<?> other) {
            one.forEach(CelOperations::scalar);
            other.forEach(CelOperations::scalar);
            return one.equals(other);
        }
        return scalar(left).equals(scalar(right));
    }

    private static boolean contains(Collection<?> items, Object wanted) {
        for (Object item : items) {
            if (same(item, wanted)) {
                return true;
            }
        }
        return false;
    }

    private static int compare(Object left, Object right) {
        return left instanceof Duration time
                ? time.compareTo((Duration) right)
                : Long.compare((Long) left, (Long) right);
    }

    /** A map stands for its keys. */
    static Collection<?> elements(Object value) {
        return value instanceof Map<?, ?> map ? map.keySet() : (List<?>) value;
    }

    static Expression list(List<Expression> items) {
        return slots -> {
            List<Object> list = new ArrayList<>(items.size());
            for (Expression item : items) {
                list.add(item.evaluate(slots));
            }
            return list;
        };
    }

    static Expression macro(String name, Expression range, int slot, Expression body) {
        boolean quantifies = name.equals("all") || name.equals("exists");
        boolean decisive = name.equals("exists");
        return slots -> {
            List<Object> results = new ArrayList<>();
            for (Object item : elements(range.evaluate(slots))) {
                slots[slot] = item;
                if (name.equals("map")) {
                    results.add(body.evaluate(slots));
                } else if (quantifies && body.holds(slots) == decisive) {
                    return decisive;
                } else if (!quantifies && body.holds(slots)) {
                    results.add(item);
                }
            }
            return quantifies ? (Object) !decisive : results;
        };
    }
}
