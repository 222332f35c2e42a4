package dev.plinth.scaffold.crd;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Text that a pattern may match. Whoever uses it checks it against the real rule. */
final class Texts {
    static final List<String> USUAL = List.of(
            "example",
            "other",
            "example.org",
            "Example",
            "example.org/name",
            "https://example.org",
            "/example",
            "10s",
            "1",
            "192.0.2.1",
            "192.0.2.0/24",
            "2001:db8::1",
            "2030-01-01",
            "2030-01-01T00:00:00Z",
            "00000000-0000-4000-8000-000000000000",
            "ZXhhbXBsZQ==",
            "a");

    private static final int ATTEMPTS = 20;
    private static final int LONGEST = 300;
    /** Java's matcher backtracks, so a pattern could keep it busy for ever. */
    private static final int MOST_READS = 20_000_000;

    private final Pattern pattern;
    private final List<Character> alphabet = new ArrayList<>();
    private final Random random = new Random(0);
    private int reads;

    private Texts(Pattern pattern) {
        this.pattern = pattern;
        ("a1A-._ " + pattern.pattern()).chars().distinct().forEach(each -> alphabet.add((char) each));
    }

    static Stream<String> matching(String pattern, long shortest) {
        try {
            Texts texts = new Texts(Pattern.compile(pattern.replace("(?P<", "(?<")
                    .replace("[:alnum:]", "a-zA-Z0-9")
                    .replace("[:alpha:]", "a-zA-Z")
                    .replace("[:digit:]", "0-9")));
            return IntStream.range(0, ATTEMPTS).boxed().flatMap(any -> texts.grow(shortest).stream());
        } catch (PatternSyntaxException e) {
            return Stream.of();
        }
    }

    /** Adds one character at a time, among those after which the matcher still wants more. */
    private Optional<String> grow(long shortest) {
        String text = "";
        try {
            while (text.length() < LONGEST) {
                Collections.shuffle(alphabet, random);
                String longer = text;
                for (char next : alphabet) {
                    Matcher matcher = pattern.matcher(new Counted(text + next));
                    boolean matches = matcher.matches();
                    if (matches && text.length() + 1 >= shortest) {
                        return Optional.of(text + next);
                    }
                    longer = matches || matcher.hitEnd() ? text + next : longer;
                }
                if (longer.equals(text)) {
                    break;
                }
                text = longer;
            }
            return Optional.empty();
        } catch (Inexpressible e) {
            return Optional.empty();
        }
    }

    private final class Counted implements CharSequence {
        private final String text;

        Counted(String text) {
            this.text = text;
        }

        @Override
        public char charAt(int index) {
            if (++reads > MOST_READS) {
                throw new Inexpressible("the pattern takes too long");
            }
            return text.charAt(index);
        }

        @Override
        public int length() {
            return text.length();
        }

        @Override
        public CharSequence subSequence(int start, int end) {
            return text.subSequence(start, end);
        }

        @Override
        public String toString() {
            return text;
        }
    }
}
