package dev.plinth.core.git;

import java.io.IOException;

/** Why a repository cannot be used, with what to do about it. */
public final class GitException extends IOException {
    private static final long serialVersionUID = 1L;

    private final String hint;

    GitException(String message, String hint) {
        super(message);
        this.hint = hint;
    }

    public String hint() {
        return hint;
    }
}
