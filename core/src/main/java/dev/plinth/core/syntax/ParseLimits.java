package dev.plinth.core.syntax;

import dev.plinth.core.diagnostic.Code;
import dev.plinth.core.source.Limits;
import dev.plinth.core.source.Span;

/** Holds one file's parser to the limits. */
final class ParseLimits {
    private final int mostValues;
    private int values;
    private long aliasedValues;
    private long aliasedChars;

    ParseLimits() {
        this(Limits.VALUES_PER_DOCUMENT);
    }

    ParseLimits(int mostValues) {
        this.mostValues = mostValues;
    }

    void startDocument() {
        values = 0;
    }

    void spendValue(Span at, int depth) {
        checkDepth(at, depth);
        if (++values > mostValues) {
            throw new SyntaxException(
                    Code.LIMIT,
                    at,
                    "the document holds more than " + mostValues + " values",
                    "Split it into smaller documents.");
        }
    }

    /** Charges for everything that an alias stands for. The walk stops as soon as a limit is passed. */
    void spendAlias(Span at, Node value, int depth) {
        checkDepth(at, depth);
        if (++aliasedValues > Limits.ALIASED_VALUES_PER_FILE || aliasedChars > Limits.FILE_BYTES) {
            throw new SyntaxException(
                    Code.LIMIT,
                    at,
                    "aliases expand to more than " + Limits.ALIASED_VALUES_PER_FILE + " values or "
                            + Limits.FILE_MEGABYTES + " MB",
                    "Use fewer aliases, and none that holds many others.");
        }
        if (value instanceof Node.Scalar scalar) {
            aliasedChars += scalar.text().length();
        } else if (value instanceof Node.Sequence sequence) {
            sequence.items().forEach(item -> spendAlias(at, item, depth + 1));
        } else if (value instanceof Node.Mapping mapping) {
            for (Node.Entry entry : mapping.entries()) {
                aliasedChars += entry.name().length();
                spendAlias(at, entry.value(), depth + 1);
            }
        }
    }

    private static void checkDepth(Span at, int depth) {
        if (depth > Limits.NESTING) {
            throw new SyntaxException(
                    Code.LIMIT, at, "values are nested more than " + Limits.NESTING + " deep", "Flatten the document.");
        }
    }
}
