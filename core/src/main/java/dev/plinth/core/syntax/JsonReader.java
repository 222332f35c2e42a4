package dev.plinth.core.syntax;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import dev.plinth.core.diagnostic.Code;
import dev.plinth.core.source.Source;
import dev.plinth.core.source.Span;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** Builds nodes from Jackson's tokens. JSON is nearly YAML, but not in its tabs, escapes and long keys. */
final class JsonReader {
    private static final JsonFactory FACTORY = JsonFactory.builder()
            .enable(JsonReadFeature.ALLOW_JAVA_COMMENTS)
            .disable(JsonFactory.Feature.CANONICALIZE_FIELD_NAMES)
            .build();

    private final Source source;
    private final ParseLimits limits;

    JsonReader(Source source) {
        this(source, new ParseLimits());
    }

    JsonReader(Source source, ParseLimits limits) {
        this.source = source;
        this.limits = limits;
    }

    /** Several values in a row, as jq prints them, are several documents. */
    void parse(Consumer<Node> documents) {
        try (JsonParser tokens = FACTORY.createParser(source.text().toCharArray())) {
            try {
                while (tokens.nextToken() != null) {
                    limits.startDocument();
                    documents.accept(node(tokens, 0));
                }
            } catch (JsonProcessingException e) {
                throw explain(offset(requireNonNullElse(e.getLocation(), tokens.currentLocation())));
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private Node node(JsonParser tokens, int depth) throws IOException {
        int start = offset(tokens.currentTokenLocation());
        Span opening = new Span(source, start, start + 1);
        limits.spendValue(opening, depth);
        JsonToken token = tokens.currentToken();
        if (token == JsonToken.START_ARRAY) {
            List<Node> items = new ArrayList<>();
            while (tokens.nextToken() != JsonToken.END_ARRAY) {
                items.add(node(tokens, depth + 1));
            }
            return new Node.Sequence(opening, items);
        }
        if (token == JsonToken.START_OBJECT) {
            List<Node.Entry> entries = new ArrayList<>();
            while (tokens.nextToken() != JsonToken.END_OBJECT) {
                Node.Scalar key = (Node.Scalar) node(tokens, depth + 1);
                tokens.nextToken();
                entries.add(new Node.Entry(key, node(tokens, depth + 1), false));
            }
            return new Node.Mapping(opening, entries);
        }
        String text = tokens.getText();
        return token == JsonToken.VALUE_STRING || token == JsonToken.FIELD_NAME
                ? new Node.Scalar(new Span(source, start, endOfString(start)), text, Node.Style.QUOTED)
                : new Node.Scalar(new Span(source, start, start + text.length()), text, Node.Style.PLAIN);
    }

    private int endOfString(int start) {
        int at = start + 1;
        while (source.text().charAt(at) != '"') {
            at += source.text().charAt(at) == '\\' ? 2 : 1;
        }
        return at + 1;
    }

    private int offset(JsonLocation location) {
        return (int)
                Math.max(0, Math.min(location.getCharOffset(), source.text().length()));
    }

    /** Jackson's own words are never shown: they may quote a secret. */
    private SyntaxException explain(int at) {
        String text = source.text();
        if (at >= text.length()) {
            return new SyntaxException(
                    Code.SYNTAX,
                    source.at(text.stripTrailing().length()),
                    "the JSON ends too soon",
                    "Add the missing quote or bracket.");
        }
        int previous = at - 1;
        while (previous > 0 && Character.isWhitespace(text.charAt(previous))) {
            previous--;
        }
        char found = text.charAt(at);
        if (previous >= 0 && text.charAt(previous) == ',' && (found == '}' || found == ']')) {
            return new SyntaxException(
                    Code.TRAILING_COMMA,
                    source.at(previous),
                    "this comma has nothing after it",
                    "Remove it: JSON allows no trailing comma.");
        }
        if (found == '`') {
            return YamlAdvice.codeFence(source.at(at));
        }
        if (found == '\u201C' || found == '\u201D' || found == '\u2018') {
            return YamlAdvice.curlyQuote(source.at(at));
        }
        return new SyntaxException(
                Code.SYNTAX,
                source.at(at),
                "this is not valid JSON",
                "Check for a missing comma or bracket. Keys and text need double quotes, and a backslash is written twice.");
    }
}
