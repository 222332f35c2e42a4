package dev.plinth.core.expression;

/** The instances of blueprints that a spec may read from. One has no stack, so its output gives way to what the blueprint says of it. */
public interface Instances {
    Instances NONE = new Instances() {
        @Override
        public boolean isBlueprint(String kind) {
            return false;
        }

        @Override
        public String celOf(OutputReference output) {
            throw new IllegalArgumentException(output + " is of no blueprint");
        }
    };

    boolean isBlueprint(String kind);

    /** One operand that reads no instance, and no variable. */
    String celOf(OutputReference output) throws Mistake;
}
