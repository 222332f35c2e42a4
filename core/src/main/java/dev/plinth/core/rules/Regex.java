package dev.plinth.core.rules;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** An RE2 pattern. The JDK's much faster engine runs it where the two cannot differ, and RE2 everywhere else. */
final class Regex {
    private static final Map<String, Regex> KNOWN = new ConcurrentHashMap<>();
    private static final int MOST_KNOWN = 1_000;

    /** The JDK recurses for each repetition of a group, and backtracks. */
    private static final int LONGEST_TEXT = 256;

    private static final int MOST_STEPS = 20_000;

    /** Regions, versions and label keys recur all through a project. Threads may overwrite each other here, to no harm. */
    private final @Nullable String[] matched = new String[256];

    private final String source;
    private final @Nullable Pattern quick;
    private volatile com.google.re2j.@Nullable Pattern exact;

    private Regex(String source) {
        this.source = source;
        this.quick = meansTheSame(source) ? Pattern.compile(source) : null;
    }

    static Regex of(String source) {
        Regex known = KNOWN.get(source);
        return known != null
                ? known
                : KNOWN.size() < MOST_KNOWN ? KNOWN.computeIfAbsent(source, Regex::new) : new Regex(source);
    }

    boolean isFoundIn(String text) {
        int slot = text.hashCode() & (matched.length - 1);
        if (text.equals(matched[slot])) {
            return true;
        }
        boolean found = search(text);
        if (found && text.length() <= LONGEST_TEXT) {
            matched[slot] = text;
        }
        return found;
    }

    private boolean search(String text) {
        if (quick == null || text.length() > LONGEST_TEXT || !isPrintableAscii(text)) {
            return isFoundExactly(text);
        }
        try {
            return quick.matcher(new Metered(text)).find();
        } catch (Undecided backtracking) {
            return isFoundExactly(text);
        }
    }

    private boolean isFoundExactly(String text) {
        com.google.re2j.Pattern pattern = exact;
        if (pattern == null) {
            pattern = com.google.re2j.Pattern.compile(source);
            exact = pattern;
        }
        return pattern.matcher(text).find();
    }

    static boolean isPrintableAscii(String text) {
        for (int i = 0; i < text.length(); i++) {
            if (text.charAt(i) < ' ' || text.charAt(i) > '~') {
                return false;
            }
        }
        return true;
    }

    /** Rules out nested and named classes, intersections, the escapes that differ, and counts that are not plain. */
    private static boolean meansTheSame(String source) {
        boolean inClass = false;
        for (int i = 0; i < source.length(); i++) {
            char c = source.charAt(i);
            char next = i + 1 < source.length() ? source.charAt(i + 1) : ' ';
            if (c == '\\') {
                if (Character.isLetterOrDigit(next) && "dDwWsS".indexOf(next) < 0) {
                    return false;
                }
                i++;
            } else if (inClass) {
                if (c == '[' || (c == '&' && next == '&')) {
                    return false;
                }
                inClass = c != ']';
            } else if (c == '[') {
                inClass = true;
                if (next == ']' || source.startsWith("^]", i + 1)) {
                    return false;
                }
            } else if ((c == '{' && !Character.isDigit(next))
                    || (c == '(' && next == '?' && !source.startsWith("(?:", i) && !source.startsWith("(?i)", i))) {
                return false;
            }
        }
        return isPrintableAscii(source);
    }

    /** Text that may be read only so often. */
    private static final class Metered implements CharSequence {
        private final String text;
        private int steps;

        Metered(String text) {
            this.text = text;
        }

        @Override
        public char charAt(int index) {
            if (++steps > MOST_STEPS) {
                throw new Undecided();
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
