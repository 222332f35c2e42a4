package dev.plinth.core.expression;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import dev.plinth.core.diagnostic.Code;
import dev.plinth.core.schema.Names;
import dev.plinth.core.source.Limits;
import dev.plinth.core.source.Span;
import dev.plinth.core.syntax.Node;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Cuts an expression's text into plain parts and the CEL in its braces. */
public final class Template {
    /** A brace, or one of CEL's string literals, in which a brace does not count. */
    private static final Pattern BRACE_OR_STRING = Pattern.compile(
            "[{}]|[rR](\"\"\"|'''|[\"'])(?s:.*?)\\1" + "|(\"\"\"|'''|[\"'])(?:\\\\.|(?!\\2)(?s:.))*+\\2");

    /** An output, a string literal, or spaces. */
    private static final Pattern SPELLING = Pattern.compile(
            "\\b([A-Z]\\w*+)(?:\\.(\\w++)|\\[['\"]([\\w.-]++)['\"]])\\.(\\w++)|(['\"])(?:\\\\.|(?!\\5)(?s:.))*+\\5|\\s++");

    private static final Pattern ANCHOR_OR_TAG = Pattern.compile("(?:[&!]\\S*+\\s++)++");

    /** {@code start} is where it begins in the whole text. */
    public record Part(String text, int start, boolean isCel) {}

    private Template() {}

    public static List<Part> split(String text) throws Mistake {
        List<Part> parts = new ArrayList<>();
        int done = 0;
        for (int open = text.indexOf("${"); open >= 0; open = text.indexOf("${", done)) {
            if (open > done && text.charAt(open - 1) == '$') {
                parts.add(new Part(text.substring(done, open) + "{", done, false));
                done = open + 2;
                continue;
            }
            if (open > done) {
                parts.add(new Part(text.substring(done, open), done, false));
            }
            int close = closeOf(text, open);
            parts.add(new Part(text.substring(open + 2, close), open + 2, true));
            done = close + 1;
        }
        if (done < text.length()) {
            parts.add(new Part(text.substring(done), done, false));
        }
        return parts;
    }

    /** Equal for texts that differ only in the spaces of their CEL, or in how they spell an output. */
    static String canonical(String text) throws Mistake {
        return split(text).stream()
                .map(part -> part.isCel()
                        ? "${" + SPELLING.matcher(part.text()).replaceAll(Template::canonical) + "}"
                        : escape(part.text()))
                .collect(joining());
    }

    private static String canonical(MatchResult token) {
        return token.group(4) == null
                ? Matcher.quoteReplacement(token.group().strip())
                : token.group(1) + "." + requireNonNullElse(token.group(2), token.group(3)) + "."
                        + Names.fold(token.group(4));
    }

    /** Plain text as an expression writes it. */
    static String escape(String plain) {
        return plain.replace("${", "$${");
    }

    /** The inverse of {@link #split}, for a text: it never gives a lone formula, which would keep its type. */
    public static String join(List<Part> parts) {
        StringBuilder text = new StringBuilder();
        StringBuilder plain = new StringBuilder();
        for (Part part : parts) {
            if (part.isCel()) {
                // A dollar sign would escape the brace that follows it.
                text.append(escape(plain.toString()).replaceFirst("\\$\\z", "\\${'\\$'}"))
                        .append("${" + part.text() + "}");
                plain.setLength(0);
            } else {
                plain.append(part.text());
            }
        }
        boolean alone = parts.stream().filter(part -> !part.text().isEmpty()).count() == 1 && !text.isEmpty();
        return text + escape(plain.toString()) + (alone ? "${''}" : "");
    }

    /** Where a range of a scalar's text was written. Quoting and folding change only spaces and escapes, so the rest is matched up. */
    public static Span spanIn(Node.Scalar scalar, int start, int length) {
        Span whole = scalar.span();
        String written = whole.source().text().substring(whole.start(), whole.end());
        String text = scalar.text();
        int first = -1;
        Matcher properties = ANCHOR_OR_TAG.matcher(written);
        int cursor = properties.lookingAt() ? properties.end() : 0;
        for (int i = 0; i < Math.min(start + Math.max(length, 1), text.length()); i++) {
            if (text.charAt(i) > ' ' && text.charAt(i) <= '~') {
                cursor = written.indexOf(text.charAt(i), cursor) + 1;
                if (cursor == 0) {
                    return whole;
                }
                first = first < 0 && i >= start ? cursor - 1 : first;
            }
        }
        return new Span(whole.source(), whole.start() + (first < 0 ? cursor : first), whole.start() + cursor);
    }

    private static int closeOf(String text, int open) throws Mistake {
        Matcher token = BRACE_OR_STRING
                .matcher(text)
                .region(open + 1, Math.min(text.length(), open + 3 + Limits.FORMULA_CHARS));
        for (int depth = 0; token.find(); ) {
            depth += token.group().equals("{") ? 1 : token.group().equals("}") ? -1 : 0;
            if (depth == 0) {
                return token.start();
            }
        }
        throw token.regionEnd() < text.length()
                ? new Mistake(
                        Code.LIMIT,
                        open,
                        2,
                        "this ${ is not closed within " + Limits.FORMULA_CHARS + " characters",
                        "Close it, or keep long text in vars.")
                : new Mistake(
                        open,
                        2,
                        "this ${ is never closed",
                        "Check its braces and quotes. For the text ${ itself, write $${.");
    }
}
