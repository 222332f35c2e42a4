package dev.plinth.core.policy;

/** When a rule is asked, which decides what follows if it needs a value that is not known. */
public enum Stage {
    /** A later stage will ask again, so it is a note. */
    EARLY,
    /** None will, so it counts as a violation. */
    LAST
}
