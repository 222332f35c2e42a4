package dev.plinth.core.source;

import dev.plinth.core.api.Internal;
import java.util.List;
import java.util.stream.Stream;

/** A range of a source, in chars. */
public record Span(Source source, int start, int end) {
    /** The position of a problem with a whole file, or with one that could not be read. */
    public static Span ofFile(String name) {
        return Source.of(name, "").at(0);
    }

    public int line() {
        return source.lineOf(start);
    }

    /** The column in code points, counting from 1. */
    public int column() {
        return source.text().codePointCount(source.lineStart(line()), start) + 1;
    }

    /** The file's name, unable to drive a terminal or to start a line. */
    public String file() {
        return source.name().replaceAll("[\\p{Cc}\\p{Cf}\\p{Zl}\\p{Zp}]", "?");
    }

    /** Where to show it: in a blueprint's child, at the instance's input that caused it. */
    public Span shown() {
        return source.expansion().map(child -> child.causeOf(this).shown()).orElse(this);
    }

    /** The lines of blueprints that lie between this and where it is {@link #shown}, the innermost first. */
    @Internal
    public List<Expansion.Step> trail() {
        return source.expansion()
                .map(child -> Stream.concat(Stream.of(child.stepOf(this)), child.causeOf(this).trail().stream())
                        .toList())
                .orElse(List.of());
    }

    /** The same range of another source with this text. */
    @Internal
    public Span in(Source other) {
        return new Span(other, start, end);
    }

    @Override
    public String toString() {
        Span shown = shown();
        return shown.file() + ":" + shown.line() + ":" + shown.column();
    }
}
