package dev.plinth.core.diagnostic;

import dev.plinth.core.source.Source;
import dev.plinth.core.source.Span;
import java.util.BitSet;

/**
 * The source line of a problem, with secrets hidden and a long line cut down to the part that matters.
 *
 * @param caret where the problem starts in {@code line}, in code points from 0
 * @param width how many code points to underline
 */
public record Excerpt(String line, int caret, int width) {
    public static final String MASK = "[secret]";
    private static final int REACH = 80;

    public static Excerpt of(Span span) {
        Source source = span.source();
        int lineStart = source.lineStart(span.line());
        int lineEnd = source.lineEnd(span.line());
        int from = span.start() - lineStart > REACH * 3 / 2 ? span.start() - REACH : lineStart;
        int to = lineEnd - span.start() > REACH * 3 / 2 ? span.start() + REACH : lineEnd;
        BitSet hidden = SecretRanges.within(source, lineStart, lineEnd, from, to);

        StringBuilder line = new StringBuilder(from > lineStart ? "..." : "");
        int caret = -1;
        int caretEnd = -1;
        for (int i = from; i < to; i++) {
            boolean masked = hidden.get(i - from);
            boolean continuesMask = masked && i > from && hidden.get(i - from - 1);
            if (i == span.start()) {
                caret = continuesMask ? line.length() - MASK.length() : line.length();
            }
            if (!masked) {
                line.append(printable(source.text().charAt(i)));
            } else if (!continuesMask) {
                line.append(MASK);
            }
            if (i < span.end()) {
                caretEnd = line.length();
            }
        }
        caret = caret < 0 ? line.length() : caret;
        int width = caretEnd > caret ? line.codePointCount(caret, caretEnd) : 1;
        return new Excerpt(line + (to < lineEnd ? "..." : ""), line.codePointCount(0, caret), width);
    }

    /** Quotes user text for a message: on one line, short, and unable to drive a terminal. */
    public static String quote(String text) {
        // Before the cut, which could take the at sign that marks a login.
        String masked = SecretRanges.maskPrivateKey(UrlLogins.mask(text));
        StringBuilder quoted = new StringBuilder("'");
        masked.chars().limit(REACH).forEach(c -> quoted.append(printable((char) c)));
        return quoted + (masked.length() > REACH ? "...'" : "'");
    }

    private static char printable(char c) {
        if (c == '\t' || c == '\n') {
            return ' ';
        }
        return Character.isISOControl(c) || Character.getType(c) == Character.FORMAT ? '?' : c;
    }
}
