package dev.plinth.core.kind;

import org.jspecify.annotations.Nullable;

/**
 * Says how the fields of a later version's spec become those of the kind's first version. A field that is not mentioned goes to
 * the one with the same name or alias, and is an error if there is none. Paths start inside the spec, as in {@code pools[0].size}.
 */
public interface Conversion {
    /** The value goes to another field as it is written, also if it is a secret, a reference or an expression. */
    void move(String from, String to);

    /**
     * A field gets a value that was worked out from others. Nothing happens if none of those is set.
     *
     * @param value text, a number, a boolean, an enum value, or a list or a map of those; null leaves the field unset
     * @param from the fields that it was made from. Its errors point at the first that is written, and none may wait for an output
     */
    void set(String to, @Nullable Object value, String... from);

    /** Reports a value that the first version cannot express. */
    void refuse(String path, String message, String hint);
}
