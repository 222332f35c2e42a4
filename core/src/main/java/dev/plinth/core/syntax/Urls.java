package dev.plinth.core.syntax;

import com.google.common.net.PercentEscaper;

/** Text inside a URL. */
public final class Urls {
    private static final PercentEscaper ALL_BUT_UNRESERVED = new PercentEscaper("-._~", false);

    private Urls() {}

    /** Safe as a user, a password, one step of a path or a query's value. */
    public static String escape(String part) {
        return ALL_BUT_UNRESERVED.escape(part);
    }
}
