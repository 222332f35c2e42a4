package dev.plinth.core.source;

import dev.plinth.core.api.Internal;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A text that the user wrote, with what is known about the secrets in it. */
public final class Source {
    private final String name;
    private final String text;
    private final Path directory;
    private final BitSet hidden;
    /** Itself, unless it is a view. That one keeps what is known of the text. */
    private final Source original;

    private final @Nullable Expansion expansion;
    private int unparsedFrom = Integer.MAX_VALUE;
    private int @Nullable [] lineStarts;

    /** Relative paths in the text start at {@code directory}. Line ends become LF. */
    public Source(String name, String text, Path directory) {
        String unmarked = text.startsWith("\uFEFF") ? text.substring(1) : text;
        this.name = name;
        this.text = unmarked.indexOf('\r') < 0
                ? unmarked
                : unmarked.replace("\r\n", "\n").replace('\r', '\n');
        this.directory = directory;
        this.hidden = new BitSet(0);
        this.original = this;
        this.expansion = null;
    }

    private Source(Source viewed, Path directory, Expansion expansion) {
        this.name = viewed.name;
        this.text = viewed.text;
        this.directory = directory;
        this.original = viewed.original;
        this.hidden = viewed.hidden;
        this.expansion = expansion;
    }

    /** The same text as a part of one of a blueprint's children. Paths in that part start at {@code folder}. */
    @Internal
    public Source viewFor(Expansion child, Path folder) {
        return new Source(this, folder, child);
    }

    @Internal
    public Optional<Expansion> expansion() {
        return Optional.ofNullable(expansion);
    }

    /** A text that came from no file, so its relative paths start at the working directory. */
    public static Source of(String name, String text) {
        return new Source(name, text, Path.of(""));
    }

    /** The same text, with the same secrets hidden. */
    public synchronized Source renamed(String other) {
        Source copy = new Source(other, text, directory);
        copy.hidden.or(hidden);
        copy.unparsedFrom = unparsedFrom;
        return copy;
    }

    public String name() {
        return name;
    }

    public String text() {
        return text;
    }

    public Path directory() {
        return directory;
    }

    public Span at(int offset) {
        int start = Math.max(0, Math.min(offset, text.length()));
        return new Span(this, start, start);
    }

    /** Keeps a range out of every quoted line. */
    public void hide(int start, int end) {
        synchronized (original) {
            hidden.set(start, end);
        }
        if (expansion != null) {
            expansion.hide(new Span(this, start, end));
        }
    }

    public boolean isHidden(int offset) {
        synchronized (original) {
            return hidden.get(offset);
        }
    }

    /** Says that from here on the text did not parse, so any value in it may be a secret. */
    public synchronized void distrustFrom(int offset) {
        unparsedFrom = Math.min(unparsedFrom, offset);
    }

    public synchronized boolean isDistrusted(int offset) {
        return offset >= unparsedFrom;
    }

    /** The line that holds an offset, counting from 1. */
    public int lineOf(int offset) {
        int found = Arrays.binarySearch(original.lineStarts(), offset);
        return found >= 0 ? found + 1 : -found - 1;
    }

    public int lineStart(int line) {
        int[] starts = original.lineStarts();
        return starts[Math.min(line, starts.length) - 1];
    }

    public int lineEnd(int line) {
        int[] starts = original.lineStarts();
        return line < starts.length ? starts[line] - 1 : text.length();
    }

    private synchronized int[] lineStarts() {
        if (lineStarts == null) {
            lineStarts = IntStream.rangeClosed(0, text.length())
                    .filter(i -> i == 0 || text.charAt(i - 1) == '\n')
                    .toArray();
        }
        return lineStarts;
    }
}
