package dev.plinth.lsp.syntax;

import static java.util.stream.Collectors.joining;

import com.google.common.base.CharMatcher;
import dev.plinth.core.kind.Kinds;
import dev.plinth.core.source.Source;
import dev.plinth.core.source.Span;
import dev.plinth.core.syntax.Node;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The place in a document where someone is typing. Such a text seldom parses, so a mark is put at the cursor, and the text
 * is mended until the parser takes it.
 *
 * @param site the value that has the mark, in its key or in its text. Positions in it are those of the mended text
 * @param typed what that key or text has before the cursor
 */
public record Cursor(Site site, boolean isInKey, Node.Scalar scalar, String typed) {
    private static final String MARK = "cursor_of_plinth";
    private static final int MOST_BROKEN_LINES = 8;
    private static final Pattern QUOTED =
            Pattern.compile("(?<![^\\s\\[{,:])(?:\"(?:\\\\.|[^\"\\\\])*+(\")?|'(?:''|[^'])*+(')?)");

    public static Optional<Cursor> at(Source source, int offset, Document.Sort sort, Kinds kinds) {
        String text = source.text();
        Span document = ParsedFile.documentAround(source, offset);
        int line = source.lineOf(offset);
        int lineStart = source.lineStart(line);
        int lineEnd = source.lineEnd(line);
        if (lineStart < document.start() || lineEnd > document.end()) {
            return Optional.empty();
        }
        String above = text.substring(document.start(), lineStart);
        List<String> lines = mendings(text.substring(lineStart, offset) + MARK, text.substring(offset, lineEnd));
        return Stream.of(text.substring(lineEnd, document.end()), "")
                .flatMap(below -> parse(above, lines, below).stream())
                .findFirst()
                .stream()
                .flatMap(root -> Document.in(root, sort, kinds).stream())
                .flatMap(Document::sites)
                .flatMap(Cursor::in)
                .max(Comparator.comparing(cursor ->
                        cursor.site.outwards().anyMatch(site -> site.member().isPresent())));
    }

    /** Whether the text here has any of what is typed, so that it does not say yet what it will. */
    public static boolean isIn(String text) {
        return text.contains(MARK);
    }

    private static Stream<Cursor> in(Site site) {
        return Stream.concat(
                        site.key().stream(),
                        site.value() instanceof Node.Scalar text ? Stream.of(text) : Stream.empty())
                .filter(scalar -> isIn(scalar.text()))
                .map(scalar -> new Cursor(
                        site,
                        !scalar.equals(site.value()),
                        scalar,
                        scalar.text().substring(0, scalar.text().indexOf(MARK))));
    }

    /** The line as it is; with what it has opened closed; without its end; and as a key. */
    private static List<String> mendings(String before, String after) {
        return Stream.of(before + after, closed(before + after), closed(before), closed(before) + ":")
                .distinct()
                .toList();
    }

    private static String closed(String line) {
        String quote = QUOTED.matcher(line)
                .results()
                .filter(text -> text.group(1) == null && text.group(2) == null)
                .map(text -> text.group().substring(0, 1))
                .collect(joining());
        Deque<String> closers = new ArrayDeque<>();
        for (char c : QUOTED.matcher(line).replaceAll("").toCharArray()) {
            if (c == '{' || c == '[') {
                closers.push(c == '{' ? "}" : "]");
            } else if (c == '}' || c == ']') {
                closers.poll();
            }
        }
        return line + quote + String.join("", closers);
    }

    /** Where no mending of the cursor's line is enough, another line is at fault, and is left out. */
    private static Optional<Node> parse(String above, List<String> lines, String below) {
        Set<Integer> leftOut = new HashSet<>();
        int own = CharMatcher.is('\n').countIn(above) + 1;
        for (int round = 0; round <= MOST_BROKEN_LINES; round++) {
            int furthest = 0;
            for (String line : lines) {
                List<Node> roots = new ArrayList<>();
                Optional<Span> fault = ParsedFile.parse(without(leftOut, above + line + below), roots::add);
                if (fault.isEmpty()) {
                    return roots.stream().findFirst();
                }
                furthest = Math.max(furthest, fault.get().line());
            }
            // The parser may notice a fault only on the lines after it.
            while (furthest == own || leftOut.contains(furthest)) {
                furthest--;
            }
            if (furthest < 1) {
                break;
            }
            leftOut.add(furthest);
        }
        return Optional.empty();
    }

    private static Source without(Set<Integer> lines, String text) {
        Source whole = Source.of("typed.yaml", text);
        String rest = text;
        for (int line : lines) {
            rest = ParsedFile.blank(rest, whole.lineStart(line), whole.lineEnd(line));
        }
        return Source.of(whole.name(), rest);
    }
}
