package dev.plinth.core.expression;

/** One output that an expression reads, named as the expression names it. */
public record OutputReference(String kind, String name, String output) {
    @Override
    public String toString() {
        return kind + "/" + name + "." + output;
    }
}
