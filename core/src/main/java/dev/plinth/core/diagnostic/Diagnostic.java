package dev.plinth.core.diagnostic;

import com.google.common.base.CharMatcher;
import dev.plinth.core.source.Span;
import java.util.Comparator;

/**
 * One problem with the user's input.
 *
 * @param path the field, such as {@code spec.defaultNodePool.size}; empty for a problem with the text itself
 * @param hint what to do about it, in whole sentences
 */
public record Diagnostic(Severity severity, String code, Span span, String path, String message, String hint) {
    static final Comparator<Diagnostic> BY_POSITION = Comparator.<Diagnostic, String>comparing(
                    problem -> problem.span().shown().source().name())
            .thenComparingInt(problem -> problem.span().shown().start())
            .thenComparing(Diagnostic::path)
            .thenComparing(Diagnostic::code)
            .thenComparing(Diagnostic::message);

    private static final CharMatcher CONTROLS = CharMatcher.javaIsoControl().and(CharMatcher.noneOf("\n\t"));

    /** Cleaned here, so that no format and no caller can show a URL's login or drive a terminal. */
    public Diagnostic {
        path = UrlLogins.mask(path);
        message = CONTROLS.replaceFrom(UnknownText.mask(UrlLogins.mask(message)), '?');
        hint = CONTROLS.replaceFrom(UnknownText.mask(UrlLogins.mask(hint)), '?');
    }

    public static Diagnostic error(Code code, Span span, String path, String message, String hint) {
        return new Diagnostic(Severity.ERROR, code.toString(), span, path, message, hint);
    }

    public static Diagnostic warning(Code code, Span span, String path, String message, String hint) {
        return new Diagnostic(Severity.WARNING, code.toString(), span, path, message, hint);
    }

    public Diagnostic asWarning() {
        return new Diagnostic(Severity.WARNING, code, span, path, message, hint);
    }

    public Diagnostic at(Span other) {
        return new Diagnostic(severity, code, other, path, message, hint);
    }

    /** With the environment that it is about. */
    public Diagnostic in(String environment) {
        return new Diagnostic(severity, code, span, path, "in " + environment + ", " + message, hint);
    }

    public boolean isError() {
        return severity == Severity.ERROR;
    }
}
