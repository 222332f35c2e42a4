package dev.plinth.cli;

/** Ends a command with a message and exit status 1, for a problem that has no position in a file. */
final class Refusal extends RuntimeException {
    private static final long serialVersionUID = 1L;

    Refusal(String message) {
        super(message);
    }

    Refusal(String message, Throwable cause) {
        super(message, cause);
    }
}
