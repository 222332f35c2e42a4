package dev.plinth.core.syntax;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;

import dev.plinth.core.source.Source;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** Wherever the quick reader answers, the full parser must give the very same nodes and positions. */
class PlainYamlTest {
    private static final String SAMPLE = """
            # A comment.
            ---
            apiVersion: plinth.dev/v1   # and another
            "quoted key": 'text: with # marks'
            spec:
              url: https://example.org/a#b?c
              list:
              - a b
              - -1
              - name: x
                inner: {a: [1, "two", {b: c}], d: e f, g: []}
                deep:
                    - [x, y]
                    -   k: é
                        l: ~

              text: |
                first
                  second: # not a comment
              last: {}
            ---
            - one: 1
            """;

    private static final List<String> PIECES = List.of(
            " ",
            "  ",
            "\n",
            "\n  ",
            "\n    ",
            ":",
            ": ",
            "- ",
            "-",
            "#",
            " #",
            ",",
            "[",
            "]",
            "{",
            "}",
            "'",
            "\"",
            "''",
            "\\",
            "|",
            "|\n",
            ">",
            "?",
            "? ",
            "&a ",
            "*a",
            "!",
            "%",
            "<<",
            "---",
            "\n---\n",
            "\n...\n",
            "\t",
            "a",
            "a: ",
            "\u00A0",
            "\u0085",
            "\uD83D\uDE00",
            "@",
            "`");

    /** Says whether the quick reader answered. */
    private static boolean agrees(String text) {
        Source source = Source.of("a.yaml", text);
        Optional<List<Node>> quick = PlainYaml.parse(source);
        quick.ifPresent(documents -> {
            List<Node> full = new ArrayList<>();
            assertThatCode(() -> new YamlParser(source).parse(full::add))
                    .as(text)
                    .doesNotThrowAnyException();
            full.removeIf(Node::isNull);
            assertThat(documents).as(text).isEqualTo(full);
        });
        return quick.isPresent();
    }

    @Test
    void readsOrdinaryYaml() {
        assertThat(agrees(SAMPLE)).isTrue();
    }

    @Test
    void agreesOrStandsAsideAfterAnyFewEdits() {
        Random random = new Random(20);
        int answered = 0;
        for (int trial = 0; trial < 30_000; trial++) {
            StringBuilder text = new StringBuilder(SAMPLE);
            for (int edits = 1 + random.nextInt(3); edits > 0; edits--) {
                int at = random.nextInt(text.length() + 1);
                int cut = random.nextInt(20) == 0 ? 400 : random.nextInt(4);
                text.replace(
                        at,
                        Math.min(text.length(), at + cut),
                        random.nextInt(4) == 0 ? "" : PIECES.get(random.nextInt(PIECES.size())));
            }
            answered += agrees(text.toString()) ? 1 : 0;
        }
        assertThat(answered).isGreaterThan(3_000);
    }
}
