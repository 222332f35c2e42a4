package dev.plinth.scaffold.crd;

/** Says why a rule cannot be given the same meaning in a proto. */
final class Inexpressible extends RuntimeException {
    private static final long serialVersionUID = 1;

    Inexpressible(String reason) {
        super(reason, null, false, false);
    }

    String reason() {
        return String.valueOf(getMessage());
    }
}
