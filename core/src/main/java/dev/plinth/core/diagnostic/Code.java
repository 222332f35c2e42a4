package dev.plinth.core.diagnostic;

import java.util.Locale;

/** The stable names of problems. A broken rule's code is instead {@code rule.} and the rule's id. */
public enum Code {
    UNREADABLE,
    ENCODING,
    LIMIT,
    NO_INPUT,
    AMBIGUOUS_INPUT,
    PATH_AS_INPUT,
    SYNTAX,
    TAB_INDENT,
    CURLY_QUOTE,
    TRAILING_COMMA,
    PLACEHOLDER,
    DUPLICATE_KEY,
    DUPLICATE_ITEM,
    UNKNOWN_FIELD,
    MISPLACED_FIELD,
    CONFLICTING_FIELDS,
    WRONG_TYPE,
    NUMBER_RANGE,
    AMBIGUOUS_NUMBER,
    UNKNOWN_VALUE,
    MISSING_FIELD,
    UNKNOWN_KIND,
    WRONG_KIND,
    API_VERSION,
    FOREIGN_DOCUMENT,
    NO_EFFECT,
    DUPLICATE_MANIFEST,
    REFERENCE,
    OUTSIDE_REFERENCE,
    CYCLE,
    SELECTOR,
    PATCHER_OVERLAP,
    LITERAL_SECRET,
    LOCKED,
    VERSION,
    UNLOCKED,
    WRONG_ENVIRONMENT,
    DESTRUCTIVE_CHANGE,
    ORPHANED_STACK,
    DEPLOYMENT_FAILED,
    SECRET_UNAVAILABLE,
    INVALID_CONTENT,
    MODULE_FAILED,
    INVALID_SPEC,
    REFUSED,
    WRONG_TARGET,
    STATE,
    STALE_PLAN,
    DEPENDENT_CHANGE,
    UNSEEN_CHANGE,
    BEHIND_BASE,
    TWO_OWNERS,
    EXPRESSION,
    SECRET_IN_PLAIN_FIELD,
    ADOPTION,
    MOVE,
    NOT_IMPORTED;

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
