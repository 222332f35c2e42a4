package dev.plinth.core.git;

import java.io.IOException;

/** Why a repository cannot be used, with what to do about it. */
public final class GitException extends IOException {
    private static final long serialVersionUID = 1L;

    private final String hint;
    private final boolean aboutRef;

    GitException(String message, String hint) {
        this(message, hint, false);
    }

    static GitException ofRef(String message, String hint) {
        return new GitException(message, hint, true);
    }

    private GitException(String message, String hint, boolean aboutRef) {
        super(message);
        this.aboutRef = aboutRef;
        this.hint = hint;
    }

    public String hint() {
        return hint;
    }

    public boolean isAboutRef() {
        return aboutRef;
    }
}
