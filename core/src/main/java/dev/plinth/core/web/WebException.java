package dev.plinth.core.web;

import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** A download that failed, in words for the user. */
public final class WebException extends IOException {
    private static final long serialVersionUID = 1L;

    private final String hint;

    public WebException(String message, String hint, @Nullable Throwable cause) {
        super(message, cause);
        this.hint = hint;
    }

    public static WebException changed(String what, String expected, String found) {
        return new WebException(
                what + " has another SHA-256: " + found + ", not " + expected,
                "Find out why the content changed before you accept it.",
                null);
    }

    /** What to do about any failure of a download. */
    public static String hint(IOException failure) {
        return failure instanceof WebException known ? known.hint : "Check the address, or point it at a mirror.";
    }
}
