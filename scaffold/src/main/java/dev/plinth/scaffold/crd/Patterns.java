package dev.plinth.scaffold.crd;

import com.google.re2j.Pattern;
import com.google.re2j.PatternSyntaxException;

/** What RE2/J, which runs protovalidate's patterns, makes of a CRD's. */
final class Patterns {
    private Patterns() {}

    /** @throws Inexpressible unless it compiles */
    static String checked(String pattern) {
        if (!compiles(pattern)) {
            throw new Inexpressible("RE2/J cannot compile the pattern");
        }
        return pattern;
    }

    /** Whether it surely matches only whole texts. A sign is outside all brackets, and not escaped, if what precedes it compiles. */
    static boolean isAnchored(String pattern) {
        for (int bar = pattern.indexOf('|'); bar >= 0; bar = pattern.indexOf('|', bar + 1)) {
            if (compiles(pattern.substring(0, bar))) {
                return isAnchored(pattern.substring(0, bar)) && isAnchored(pattern.substring(bar + 1));
            }
        }
        return pattern.matches("(?s)\\^(?![*?{])(?!.*(\\(\\?[a-zA-Z]*m|\\\\Q)).*\\$")
                && compiles(pattern.substring(0, pattern.length() - 1));
    }

    private static boolean compiles(String pattern) {
        try {
            var unused = Pattern.compile(pattern);
            return true;
        } catch (PatternSyntaxException e) {
            return false;
        }
    }
}
