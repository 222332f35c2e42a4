package dev.plinth.core.diagnostic;

import dev.plinth.core.api.Internal;
import java.util.BitSet;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Masks the user and password of each URL in a text. All output goes by this one rule.
 *
 * <p>No URL parser can do it: a password is often typed unescaped, with a slash or an at sign in it.
 */
@Internal
public final class UrlLogins {
    /** A text that holds this was copied from output, and has lost a login. */
    public static final String MASKED = "://" + Excerpt.MASK + "@";

    private static final String START = "://";

    /** White space, the next URL, or a quote that closes a string. */
    private static final Pattern END = Pattern.compile("\\s|://|[\"'](?=[\\s,:}\\]>]|$)");

    private static final Pattern PATH = Pattern.compile("[/?#]");
    private static final Pattern WITH_PORT = Pattern.compile("[^:@]*+:(?:[0-9]{1,5}|\\$\\{\\w++}|\\$\\(\\w++\\))");
    private static final Pattern CLEARLY_A_HOST = Pattern.compile("localhost:|[^:.]*+\\.");
    private static final Pattern IPV6 = Pattern.compile("\\[[0-9A-Fa-f:.]++](?::[0-9]++)?");

    /** Any at sign but that of a digest. */
    private static final Pattern AT = Pattern.compile("@(?!sha[0-9]{3}:)");

    /** Nor that of a path such as {@code /@scope} or {@code /chart@1.2.3}. */
    private static final Pattern AT_BEFORE_HOST =
            Pattern.compile("(?<!/)@(?!sha[0-9]{3}:|v?[0-9]++(?:\\.[0-9]++){0,2}+(?![\\w.]))");

    private static final Pattern QUERY = Pattern.compile("\\?[\\w.-]++=");

    /** A login in an expression, whose password is only named there. */
    private static final Pattern FROM_OUTPUTS = Pattern.compile("(?:[\\w-]*+|\\$\\{[\\w.()\\[\\]'-]++}):"
            + "\\$\\{(?:urlEscape\\()?[A-Za-z]\\w*+(?:\\.\\w++|\\['[\\w-]++'])++\\)?}");

    private UrlLogins() {}

    public static String mask(String text) {
        if (!text.contains(START)) {
            return text;
        }
        BitSet logins = find(text);
        StringBuilder masked = new StringBuilder();
        int shown = 0;
        for (int login = logins.nextSetBit(0); login >= 0; login = logins.nextSetBit(shown)) {
            masked.append(text, shown, login).append(Excerpt.MASK);
            shown = logins.nextClearBit(login);
        }
        return masked.append(text, shown, text.length()).toString();
    }

    /** A copy of an object of plain data, with each key and text in it masked. */
    public static Map<String, @Nullable Object> maskAll(Map<?, ?> object) {
        Map<String, @Nullable Object> masked = new LinkedHashMap<>();
        object.forEach((key, value) -> masked.put(mask(String.valueOf(key)), maskValue(value)));
        return masked;
    }

    private static @Nullable Object maskValue(@Nullable Object value) {
        if (value instanceof Map<?, ?> object) {
            return maskAll(object);
        }
        if (value instanceof Collection<?> list) {
            return list.stream().map(UrlLogins::maskValue).toList();
        }
        return value instanceof String text ? mask(text) : value;
    }

    /** The chars that belong to a login. A URL ends where the next starts, so the time is linear. */
    static BitSet find(String text) {
        BitSet logins = new BitSet();
        Matcher end = END.matcher(text);
        for (int mark = text.indexOf(START); mark >= 0; mark = text.indexOf(START, mark + 1)) {
            int start = mark + START.length();
            String rest = text.substring(start, end.find(start) ? end.start() : text.length());
            int length = loginLength(rest, text.startsWith("ssh", mark - "ssh".length()));
            if (!FROM_OUTPUTS.matcher(rest).region(0, length).matches()) {
                logins.set(start, start + length);
            }
        }
        return logins;
    }

    /** For what follows the scheme. Where two readings are likely, it takes the one that hides more. */
    private static int loginLength(String rest, boolean ssh) {
        String authority = before(PATH, rest);
        int wellFormed = last(AT, authority);
        String server = authority.substring(wellFormed == 0 ? 0 : wellFormed + 1);
        boolean hasPort =
                WITH_PORT.matcher(server.substring(server.lastIndexOf(',') + 1)).matches();
        boolean ipv6 = IPV6.matcher(server).matches();
        if (server.contains(":") && !hasPort && !ipv6) {
            // That colon starts a password, which goes on past a slash.
            return last(AT, rest);
        }
        boolean clearlyAHost = ipv6 || CLEARLY_A_HOST.matcher(server).lookingAt();
        if (wellFormed == 0) {
            // In ann:12/34@db the port is the start of a password.
            return hasPort && !clearlyAHost ? last(AT_BEFORE_HOST, before(QUERY, rest)) : 0;
        }
        if (authority.lastIndexOf(':', wellFormed) < 0) {
            // A user with no password may be a token, but not in ssh://git@host.
            return ssh ? 0 : wellFormed;
        }
        // In ann:h@n/ter2@db the first at sign is part of the password.
        return clearlyAHost || hasPort
                ? Math.max(wellFormed, last(AT_BEFORE_HOST, before(QUERY, rest)))
                : last(AT, rest);
    }

    private static String before(Pattern pattern, String text) {
        Matcher first = pattern.matcher(text);
        return first.find() ? text.substring(0, first.start()) : text;
    }

    /** Where the last match starts, or 0. */
    private static int last(Pattern pattern, String text) {
        int last = 0;
        for (Matcher match = pattern.matcher(text); match.find(); ) {
            last = match.start();
        }
        return last;
    }
}
