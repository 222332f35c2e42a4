package dev.plinth.core.syntax;

import dev.plinth.core.diagnostic.Code;
import dev.plinth.core.diagnostic.Diagnostic;
import dev.plinth.core.source.Span;

/** Ends the parsing of a source. */
final class SyntaxException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final transient Diagnostic problem;

    SyntaxException(Code code, Span span, String message, String hint) {
        super(message, null, false, false);
        this.problem = Diagnostic.error(code, span, "", message, hint);
    }

    Diagnostic problem() {
        return problem;
    }
}
