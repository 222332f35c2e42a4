package dev.plinth.core.syntax;

import dev.plinth.core.api.Internal;
import dev.plinth.core.diagnostic.Code;
import dev.plinth.core.diagnostic.Diagnostic;
import dev.plinth.core.diagnostic.Excerpt;
import dev.plinth.core.diagnostic.UrlLogins;
import dev.plinth.core.source.Span;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.regex.Pattern;

/** Mistakes that parse as valid text, and so would be misread without a word. */
public final class ScalarMistakes {
    static final String CURLY_MESSAGE = "this is a curly quote";
    static final String CURLY_HINT =
            "Replace it with a straight quote (\" or '). Word processors and chat programs change them.";

    private static final String CURLY_QUOTES = "\u2018\u2019\u201C\u201D\u201E";
    private static final Pattern PLACEHOLDER =
            Pattern.compile("<[A-Za-z][\\w .-]{0,60}>|[^<>\\s]{0,200}<[A-Za-z]+[-_][\\w-]{1,60}>[^<>\\s]{0,200}");

    private static final Pattern FORMULA =
            Pattern.compile("\\$\\{ *+(?:vars[.\\[]|[A-Z][a-z]\\w*+(?:\\.\\w++\\.|\\[['\"]))");

    private ScalarMistakes() {}

    /** The mistake in a key or a value, if there is one. */
    public static Optional<Diagnostic> in(Node.Scalar scalar, Supplier<String> path) {
        String text = scalar.text();
        if (text.isEmpty() || scalar.style() == Node.Style.VERBATIM) {
            return Optional.empty();
        }
        Optional<Diagnostic> marker = ForeignSecrets.in(scalar, path);
        if (marker.isPresent()) {
            return marker;
        }
        Span span = scalar.span();
        if (scalar.style() == Node.Style.PLAIN) {
            char first = text.charAt(0);
            char last = text.charAt(text.length() - 1);
            if (CURLY_QUOTES.indexOf(first) >= 0) {
                return Optional.of(Diagnostic.error(Code.CURLY_QUOTE, span, path.get(), CURLY_MESSAGE, CURLY_HINT));
            }
            if (last == ',') {
                return Optional.of(Diagnostic.error(
                        Code.TRAILING_COMMA,
                        span,
                        path.get(),
                        "this value ends in a comma",
                        "Remove it: YAML lines need none. If it belongs to the value, quote the value."));
            }
            if (isInvisible(first) || isInvisible(last) || text.contains(":\u00A0")) {
                return Optional.of(Diagnostic.error(
                        Code.SYNTAX,
                        span,
                        path.get(),
                        "this holds a no-break space or another invisible character",
                        "Retype it, and its indentation, with ordinary spaces."));
            }
        }
        if (text.equals(Excerpt.MASK) && !scalar.isSealed()) {
            return Optional.of(Diagnostic.error(
                    Code.PLACEHOLDER,
                    span,
                    path.get(),
                    "this is the mask that Plinth prints in place of a secret",
                    "Give the value itself. A secret field also takes {fromEnv: NAME} or {fromFile: PATH}."));
        }
        if (text.contains(UrlLogins.MASKED)) {
            return Optional.of(Diagnostic.error(
                    Code.PLACEHOLDER,
                    span,
                    path.get(),
                    "this URL holds the mask that Plinth prints in place of a login",
                    "Give the login itself, or move the URL to a secret field."));
        }
        if (text.indexOf('<') >= 0 && PLACEHOLDER.matcher(text).matches()) {
            return Optional.of(Diagnostic.error(
                    Code.PLACEHOLDER,
                    span,
                    path.get(),
                    "this placeholder was not filled in",
                    "Replace it with your own value. If the angle brackets are meant, put !!str before it in YAML."));
        }
        return Optional.empty();
    }

    /** A warning for one line that was meant as an expression. A shell or a dashboard may well have its own {@code ${env}}. */
    public static Optional<Diagnostic> unexpanded(Node.Scalar scalar, Supplier<String> path) {
        String text = scalar.text();
        return text.contains("${")
                        && !text.contains("\n")
                        && scalar.style() != Node.Style.VERBATIM
                        && FORMULA.matcher(text).find()
                ? Optional.of(notExpanded(scalar, path))
                : Optional.empty();
    }

    @Internal
    public static Diagnostic notExpanded(Node.Scalar scalar, Supplier<String> path) {
        return Diagnostic.warning(
                Code.EXPRESSION,
                scalar.span(),
                path.get(),
                "this is plain text, so its ${...} is not expanded",
                "Write {$expr: \"...\"} around it. If this very text is meant, put !!str before it.");
    }

    private static boolean isInvisible(char c) {
        return c > 0x7F && (Character.isSpaceChar(c) || Character.getType(c) == Character.FORMAT);
    }
}
