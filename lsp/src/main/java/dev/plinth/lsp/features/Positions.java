package dev.plinth.lsp.features;

import dev.plinth.core.source.Source;
import dev.plinth.core.source.Span;
import dev.plinth.lsp.project.Checked;
import dev.plinth.lsp.project.OpenFiles;
import org.eclipse.lsp4j.Location;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.Range;

/** Between offsets and the protocol's positions. Both count UTF-16 units. */
public final class Positions {
    private Positions() {}

    /** A position past the end of its line, or of the text, means that end. */
    public static int offsetOf(Position position, Source source) {
        int line = Math.max(0, Math.min(position.getLine(), source.text().length())) + 1;
        return line > source.lineOf(source.text().length())
                ? source.text().length()
                : source.lineStart(line)
                        + Math.max(0, Math.min(position.getCharacter(), source.lineEnd(line) - source.lineStart(line)));
    }

    public static Range rangeOf(Span span) {
        return new Range(at(span.start(), span.source()), at(span.end(), span.source()));
    }

    /** A point takes in the rest of its line, so that an editor has something to mark. */
    static Span visible(Span span) {
        return span.start() < span.end()
                ? span
                : new Span(span.source(), span.start(), span.source().lineEnd(span.line()));
    }

    static Location locationOf(Span span, OpenFiles files) {
        return new Location(files.uriOf(Checked.fileOf(span)), rangeOf(span));
    }

    private static Position at(int offset, Source source) {
        int line = source.lineOf(offset);
        return new Position(line - 1, offset - source.lineStart(line));
    }
}
