package dev.plinth.core.rules;

/** The quick evaluator has met something that it is not sure of, so protovalidate must decide. */
final class Undecided extends RuntimeException {
    private static final long serialVersionUID = 1L;

    Undecided() {
        super(null, null, false, false);
    }
}
