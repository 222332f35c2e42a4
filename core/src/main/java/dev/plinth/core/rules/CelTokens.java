package dev.plinth.core.rules;

import java.util.Set;

/** The tokens of a CEL expression, with one of look-ahead. */
final class CelTokens {
    private static final Set<String> PAIRS = Set.of("&&", "||", "==", "!=", "<=", ">=");
    private static final String ESCAPED = "\\'\"ntr";
    private static final String UNESCAPED = "\\'\"\n\t\r";

    private final String text;
    private int at;
    private String token = "";

    CelTokens(String text) {
        this.text = text;
        advance();
    }

    /** Empty at the end. A string literal is its opening quote and then its value. */
    String peek() {
        return token;
    }

    String take() {
        String taken = token;
        advance();
        return taken;
    }

    boolean skip(String expected) {
        boolean found = token.equals(expected);
        if (found) {
            advance();
        }
        return found;
    }

    void expect(String expected) {
        if (!skip(expected)) {
            throw new Undecided();
        }
    }

    private void advance() {
        while (at < text.length() && Character.isWhitespace(text.charAt(at))) {
            at++;
        }
        int start = at;
        while (at < text.length() && (Character.isLetterOrDigit(text.charAt(at)) || text.charAt(at) == '_')) {
            at++;
        }
        if (at == start && at < text.length()) {
            char first = text.charAt(at++);
            if (first == '\'' || first == '"') {
                token = "'" + quoted(first);
                return;
            }
            at += at < text.length() && PAIRS.contains(text.substring(start, at + 1)) ? 1 : 0;
        }
        token = text.substring(start, at);
    }

    private String quoted(char quote) {
        StringBuilder value = new StringBuilder();
        for (char c = text.charAt(at++); c != quote; c = text.charAt(at++)) {
            value.append(c == '\\' ? UNESCAPED.charAt(ESCAPED.indexOf(text.charAt(at++))) : c);
        }
        return value.toString();
    }
}
