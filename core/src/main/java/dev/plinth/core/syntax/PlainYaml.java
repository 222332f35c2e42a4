package dev.plinth.core.syntax;

import dev.plinth.core.source.Limits;
import dev.plinth.core.source.Source;
import dev.plinth.core.source.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Reads the YAML that most manifests are, several times as fast as the full parser and to the same nodes: blocks, and
 * scalars and flow collections that end on their line. On anything else, an error included, it gives no answer.
 */
final class PlainYaml {
    private static final class Unusual extends RuntimeException {
        private static final long serialVersionUID = 1L;

        Unusual() {
            super(null, null, false, false);
        }
    }

    private static final String INDICATORS = "-?:,[]{}#&*!|>'\"%@`";
    private static final int LONGEST_KEY = 256;

    /** Small enough that no document can pass the limit on values. */
    private static final int LONGEST_TEXT = Limits.VALUES_PER_DOCUMENT;

    private final Source source;
    private final String text;
    private int at;

    /** That of the line that {@code at} starts; -1 at the end of a document. */
    private int indent;

    private PlainYaml(Source source) {
        this.source = source;
        this.text = source.text();
    }

    static Optional<List<Node>> parse(Source source) {
        try {
            return Optional.of(new PlainYaml(source).documents());
        } catch (Unusual e) {
            return Optional.empty();
        }
    }

    private List<Node> documents() {
        require(text.length() < LONGEST_TEXT);
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            require(c == '\n' || (c >= ' ' && c <= '~') || (c > '\u00A0' && c < '\u2028'));
        }
        List<Node> documents = new ArrayList<>(1);
        for (startLine(); at < text.length(); ) {
            if (indent >= 0) {
                documents.add(block(0));
                require(indent < 0);
            } else {
                at += "---".length();
                endLine();
            }
        }
        return documents;
    }

    /** From the start of a line, goes on to the next content. */
    private void startLine() {
        while (true) {
            int start = at;
            skipSpaces();
            if (peek(0) == '#') {
                skipComment();
            }
            if (at >= text.length() || peek(0) != '\n') {
                require(at != start || !text.startsWith("...", at));
                indent = at >= text.length() || (at == start && text.startsWith("---", at)) ? -1 : at - start;
                return;
            }
            at++;
        }
    }

    private void endLine() {
        require(isAtLineEnd());
        skipComment();
        at = Math.min(at + 1, text.length());
        startLine();
    }

    private boolean isAtLineEnd() {
        skipSpaces();
        return peek(0) == '\n' || (peek(0) == '#' && peek(-1) == ' ');
    }

    private Node block(int depth) {
        require(depth < Limits.NESTING);
        return isAtDash() ? sequence(depth) : mapping(depth);
    }

    private boolean isAtDash() {
        return peek(0) == '-' && peek(1) == ' ';
    }

    private Node mapping(int depth) {
        int own = indent;
        Span span = new Span(source, at, at);
        List<Node.Entry> entries = new ArrayList<>();
        while (indent == own) {
            Node.Scalar key = key(false);
            entries.add(new Node.Entry(key, isAtLineEnd() ? below(own, depth) : inline(own, depth), false));
        }
        require(indent < own);
        return new Node.Mapping(span, entries);
    }

    /** A list may stand at the indentation of its key. */
    private Node below(int own, int depth) {
        endLine();
        require(indent > own || (indent == own && isAtDash()));
        if (indent > own) {
            return block(depth + 1);
        }
        Span dash = new Span(source, at, at + 1);
        return new Node.Sequence(dash, ((Node.Sequence) sequence(depth + 1)).items());
    }

    private Node inline(int own, int depth) {
        Node value = peek(0) == '|' ? literal(own) : value(false, depth + 1);
        if (text.charAt(value.span().start()) == '|') {
            startLine();
        } else {
            endLine();
        }
        return value;
    }

    private Node sequence(int depth) {
        int own = indent;
        Span span = new Span(source, at, at);
        List<Node> items = new ArrayList<>();
        while (indent == own && isAtDash()) {
            int dash = at++;
            require(!isAtLineEnd());
            int start = at;
            boolean isKey = peek(0) != '[' && peek(0) != '{' && scalar(false) != null && peek(0) == ':';
            at = start;
            if (isKey) {
                indent = own + start - dash;
                items.add(block(depth + 1));
            } else {
                items.add(value(false, depth + 1));
                endLine();
            }
        }
        require(indent <= own);
        return new Node.Sequence(span, items);
    }

    /** Only the usual kind: no indicators, and no blank line at either end. */
    private Node literal(int own) {
        int start = at;
        require(peek(1) == '\n');
        at += 2;
        int first = at;
        require(first < text.length());
        skipSpaces();
        String margin = text.substring(first, at);
        require(margin.length() > own && peek(0) != '\n');
        StringBuilder value = new StringBuilder();
        for (at = first; text.startsWith(margin, at); ) {
            int end = text.indexOf('\n', at);
            require(end > at + margin.length());
            value.append(text, at + margin.length(), end + 1);
            at = end + 1;
        }
        int end = at;
        skipSpaces();
        require(end == text.length() || (peek(0) != '\n' && peek(0) != '#'));
        at = end;
        return new Node.Scalar(new Span(source, start, end), value.toString(), Node.Style.QUOTED);
    }

    private Node.Scalar key(boolean inFlow) {
        Node.Scalar key = scalar(inFlow);
        require(peek(0) == ':'
                && isBlank(peek(1))
                && at - key.span().start() < LONGEST_KEY
                && !key.text().equals("<<"));
        at++;
        return key;
    }

    private Node value(boolean inFlow, int depth) {
        require(depth < Limits.NESTING);
        char opening = peek(0);
        if (opening != '[' && opening != '{') {
            return scalar(inFlow);
        }
        char closing = opening == '[' ? ']' : '}';
        Span span = new Span(source, at, ++at);
        List<Node> items = new ArrayList<>(0);
        List<Node.Entry> entries = new ArrayList<>(0);
        for (skipSpaces(); peek(0) != closing; skipSpaces()) {
            if (!items.isEmpty() || !entries.isEmpty()) {
                require(peek(0) == ',');
                at++;
                skipSpaces();
            }
            if (opening == '[') {
                items.add(value(true, depth + 1));
            } else {
                Node.Scalar key = key(true);
                skipSpaces();
                entries.add(new Node.Entry(key, value(true, depth + 1), false));
            }
        }
        at++;
        return opening == '[' ? new Node.Sequence(span, items) : new Node.Mapping(span, entries);
    }

    private Node.Scalar scalar(boolean inFlow) {
        int start = at;
        char first = peek(0);
        if (first == '"' || first == '\'') {
            for (at++; peek(0) != first; at++) {
                require(peek(0) != '\n' && peek(0) != '\\');
            }
            at++;
            return new Node.Scalar(new Span(source, start, at), text.substring(start + 1, at - 1), Node.Style.QUOTED);
        }
        require(!isBlank(first) && (INDICATORS.indexOf(first) < 0 || (first == '-' && Character.isDigit(peek(1)))));
        int end = at;
        for (char c = first; !endsPlain(c, inFlow); c = peek(0)) {
            at++;
            end = c == ' ' ? end : at;
        }
        at = end;
        return new Node.Scalar(new Span(source, start, end), text.substring(start, end), Node.Style.PLAIN);
    }

    private boolean endsPlain(char c, boolean inFlow) {
        return switch (c) {
            case '\n' -> true;
            case '#' -> peek(-1) == ' ';
            case ':' -> isBlank(peek(1)) || (inFlow && ",[]{}".indexOf(peek(1)) >= 0);
            case ',', '[', ']', '{', '}', '?' -> inFlow;
            default -> false;
        };
    }

    private static boolean isBlank(char c) {
        return c == ' ' || c == '\n';
    }

    /** The end of the text reads as a line break. */
    private char peek(int ahead) {
        return at + ahead < text.length() ? text.charAt(at + ahead) : '\n';
    }

    private void skipSpaces() {
        while (peek(0) == ' ') {
            at++;
        }
    }

    private void skipComment() {
        while (peek(0) != '\n') {
            at++;
        }
    }

    private static void require(boolean usual) {
        if (!usual) {
            throw new Unusual();
        }
    }
}
