package dev.plinth.core.rules;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** protovalidate's {@code isIp} and {@code isIpPrefix}, for text that cannot be IPv6. */
final class Ipv4 {
    private static final String BYTE = "(25[0-5]|2[0-4][0-9]|1[0-9][0-9]|[1-9]?[0-9])";
    static final String ADDRESS = BYTE + "\\." + BYTE + "\\." + BYTE + "\\." + BYTE;
    private static final Pattern WITH_LENGTH = Pattern.compile(ADDRESS + "(?:/(3[0-2]|[12]?[0-9]))?");

    private Ipv4() {}

    /** The options may hold the version 4, and for a prefix whether its host bits must be zero. */
    static boolean isValid(String text, boolean prefix, List<?> options) {
        if ((text.contains(":") && !options.contains(4L))
                || !List.of(4L, true, false).containsAll(options)) {
            throw new Undecided();
        }
        Matcher parts = WITH_LENGTH.matcher(text);
        if (!parts.matches() || prefix != (parts.group(5) != null)) {
            return false;
        }
        long bits = 0;
        for (int i = 1; i <= 4; i++) {
            bits = (bits << 8) | Integer.parseInt(parts.group(i));
        }
        return !options.contains(true) || bits % (1L << (32 - Integer.parseInt(parts.group(5)))) == 0;
    }
}
