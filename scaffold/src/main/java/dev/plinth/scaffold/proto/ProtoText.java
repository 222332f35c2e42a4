package dev.plinth.scaffold.proto;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.protobuf.TextFormat;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** The pieces of a proto's text. Other people's words go in only through {@link #comment} and {@link #quoted}. */
final class ProtoText {
    private static final Pattern LINE = Pattern.compile("\\S.{0,108}(?= |$)|\\S+");

    private ProtoText() {}

    static List<String> comment(String text) {
        // buf would obey these words in a comment.
        String plain = text.replaceAll("(?U)[\\s\\p{C}]+", " ").replace("buf:lint:", "buf lint ");
        return LINE.matcher(plain).results().map(line -> "// " + line.group()).toList();
    }

    static String quoted(String text) {
        return "\"" + TextFormat.escapeBytes(text.getBytes(UTF_8)).replace("\\'", "'") + "\"";
    }

    static List<String> block(String opening, List<String> body, String closing) {
        List<String> lines = new ArrayList<>(List.of(opening));
        body.forEach(line -> lines.add(line.isEmpty() ? "" : "  " + line));
        lines.add(closing);
        return lines;
    }

    /** In brackets: on one line if it has one item, else an item to a line. */
    static List<String> list(String start, List<List<String>> items) {
        if (items.size() < 2) {
            List<String> lines = endingIn(items.isEmpty() ? List.of("") : items.get(0), "]");
            lines.set(0, start + "[" + lines.get(0));
            return lines;
        }
        List<String> body = new ArrayList<>();
        for (int i = 0; i < items.size(); i++) {
            body.addAll(endingIn(items.get(i), i + 1 < items.size() ? "," : ""));
        }
        return block(start + "[", body, "]");
    }

    static List<String> endingIn(List<String> lines, String end) {
        List<String> ended = new ArrayList<>(lines);
        ended.set(lines.size() - 1, lines.get(lines.size() - 1) + end);
        return ended;
    }

    /** With an empty line between those that are not empty. */
    static List<String> paragraphs(List<List<String>> parts) {
        List<String> lines = new ArrayList<>();
        for (List<String> part : parts) {
            if (!part.isEmpty() && !lines.isEmpty()) {
                lines.add("");
            }
            lines.addAll(part);
        }
        return lines;
    }
}
