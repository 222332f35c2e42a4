package dev.plinth.core.rules;

/** A compiled CEL expression. Values are text, booleans, {@code Long}, lists, maps and messages. */
interface Expression {
    /** The slots hold {@code this}, {@code rules} and the variables of macros. */
    Object evaluate(Object[] slots);

    default boolean holds(Object[] slots) {
        return (Boolean) evaluate(slots);
    }

    /** A literal. */
    record Constant(Object value) implements Expression {
        @Override
        public Object evaluate(Object[] slots) {
            return value;
        }
    }
}
